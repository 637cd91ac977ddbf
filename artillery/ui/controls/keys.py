"""What each key and gamepad button means. Both are known by name, such as `Space` or `Pad a`."""

import re
from difflib import get_close_matches
from enum import Enum, StrEnum, auto

from pyglet.window import key

from levels.files import BadInput


class Action(StrEnum):
    """What a key does in a match."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    FINE_AIM = auto()
    FIRE = auto()
    LONG_JUMP = auto()
    HIGH_JUMP = auto()
    WEAPONS = auto()
    NEXT_FUSE = auto()
    BOUNCE = auto()
    LOOK_LEFT = auto()
    LOOK_RIGHT = auto()
    LOOK_UP = auto()
    LOOK_DOWN = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    FAST_FORWARD = auto()
    INSTANT_REPLAY = auto()
    REASONS = auto()
    SHOW_KEYS = auto()
    PAUSE = auto()

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Menu(Enum):
    """What a key does in a menu. These cannot be rebound, so no choice of keys can lock a player out."""

    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)
    CHOOSE = "choose"
    BACK = "back"


DEFAULTS = {
    Action.LEFT: ("Left", "Pad left"),
    Action.RIGHT: ("Right", "Pad right"),
    Action.UP: ("Up", "Pad up"),
    Action.DOWN: ("Down", "Pad down"),
    Action.FINE_AIM: ("Shift", "Pad lefttrigger"),
    Action.FIRE: ("Space", "Pad x"),
    Action.LONG_JUMP: ("Enter", "Pad a"),
    Action.HIGH_JUMP: ("Backspace", "Pad b"),
    Action.WEAPONS: ("Tab", "Pad y"),
    Action.NEXT_FUSE: ("N", "Pad leftstick"),
    Action.BOUNCE: ("B", "Pad rightstick"),
    Action.LOOK_LEFT: ("A", "Pad look left"),
    Action.LOOK_RIGHT: ("D", "Pad look right"),
    Action.LOOK_UP: ("W", "Pad look up"),
    Action.LOOK_DOWN: ("S", "Pad look down"),
    Action.ZOOM_IN: ("E", "Pad rightshoulder"),
    Action.ZOOM_OUT: ("Q", "Pad leftshoulder"),
    Action.FAST_FORWARD: ("F", "Pad righttrigger"),
    Action.INSTANT_REPLAY: ("I", ""),
    Action.REASONS: ("O", ""),
    Action.SHOW_KEYS: ("H", "Pad back"),
    Action.PAUSE: ("P", "Pad start"),
}
"""Each action's key, which a player may change, and its gamepad button. Those with none are in a menu."""

MENU = {
    name: meaning
    for meaning, names in {
        Menu.LEFT: ("Left", "Pad left"),
        Menu.RIGHT: ("Right", "Pad right"),
        Menu.UP: ("Up", "Pad up"),
        Menu.DOWN: ("Down", "Pad down"),
        Menu.CHOOSE: ("Enter", "Space", "Pad a"),
        Menu.BACK: ("Escape", "Pad b"),
    }.items()
    for name in names
}
PAD = "Pad "
FUSE_KEYS = ("1", "2", "3", "4", "5")
GROUP_KEYS = tuple(f"F{number}" for number in range(1, 11))
FULL_SCREEN_KEY = "F11"
RESERVED = ("Escape", FULL_SCREEN_KEY, *FUSE_KEYS, *GROUP_KEYS)

_NAMES = {key.RETURN: "Enter", key.NUM_ENTER: "Enter", key.LSHIFT: "Shift", key.RSHIFT: "Shift"}
_NAMELESS = re.compile(r"[0-9]{1,10}|User key\([0-9a-f]{1,8}\)")
"""What `key_name` calls a key that pyglet has no name for."""

_BUTTON_CAPS = {
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "leftstick": "L3",
    "rightstick": "R3",
    "look left": "R←",
    "look right": "R→",
    "look up": "R↑",
    "look down": "R↓",
}

_X11_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 52: "zxcvbnm,./"}
X11_QWERTY = {first + offset: ord(cap) for first, row in _X11_ROWS.items() for offset, cap in enumerate(row)}
"""The symbol that each of X11's key codes has on a US keyboard."""
X11_TAB = 23


def steady_symbol(symbol: int, x11_code: int) -> int:
    """Latin letters are what their caps say. Other printing keys are known by their place instead.

    So the top row gives digits on AZERTY, Russian letters work, and Shift does not rename a held key.
    """
    if key.A <= symbol <= key.Z:
        return symbol
    return key.TAB if x11_code == X11_TAB else X11_QWERTY.get(x11_code, symbol)


def key_name(symbol: int) -> str:
    return _NAMES.get(symbol) or key.symbol_string(symbol).strip("_").replace("_", " ").capitalize()


def _checked_key(typed: str) -> str:
    name = " ".join(typed.replace("_", " ").split()).capitalize()
    constants = (each for each in dir(key) if each.isupper() and not each.startswith(("MOD_", "MOTION_")))
    known = {key_name(getattr(key, each)) for each in constants}
    if name in RESERVED:
        raise ValueError(f"{name} has a job that cannot be changed")
    if name in known or _NAMELESS.fullmatch(name):
        return name
    close = get_close_matches(name[:80], known, n=1)
    hint = f"did you mean '{close[0]}'?" if close else "try a letter, or a name such as 'Space'"
    raise ValueError(f"unknown key {typed[:80]!r}; {hint}")


def checked_keys(changes: dict[Action, str]) -> dict[Action, str]:
    """Keys from a file, spelt as we spell them. Each action must be left with one of its own."""
    checked, owners = dict[Action, str](), dict[str, Action]()
    for action in Action:
        try:
            if action in changes:
                checked[action] = _checked_key(changes[action])
        except ValueError as error:
            raise BadInput(f"keys.{action}: {error}") from None
        name = Bindings(checked).key(action)
        if owners.setdefault(name, action) is not action:
            raise BadInput(
                f"keys: {owners[name]} and {action} both have {name}; give one of them another key"
            )
    return checked


def button_label(action: Action) -> str:
    button = DEFAULTS[action][1].removeprefix(PAD)
    return _BUTTON_CAPS.get(button, button.capitalize())


class Bindings:
    """The default keys, with a player's changes, which it edits in place."""

    def __init__(self, changes: dict[Action, str]) -> None:
        self._changes = changes
        self.gamepad_in_use = False

    def key(self, action: Action) -> str:
        return self._changes.get(action, DEFAULTS[action][0])

    def label(self, action: Action) -> str:
        """The key or the button, whichever the player last touched."""
        return button_label(action) if self.gamepad_in_use else self.key(action)

    def action(self, name: str) -> Action | None:
        return next((action for action in Action if name in (self.key(action), DEFAULTS[action][1])), None)

    def rebind(self, action: Action, name: str) -> None:
        """An action that had this key takes the old one in exchange."""
        if other := self.action(name):
            self._changes[other] = self.key(action)
        self._changes[action] = name
