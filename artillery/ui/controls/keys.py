"""Keys and gamepad buttons, which are known by name, such as `Space` or `Pad a`."""

import re
import sys
from difflib import get_close_matches
from enum import Enum, StrEnum, auto

from pyglet.window import key

from levels.files import BadInput, choose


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
FULL_SCREEN_CHORDS = {"Enter": key.MOD_ALT, "F": key.MOD_CTRL | key.MOD_COMMAND}
ALT_KEYS = {"Lalt", "Ralt", "Loption", "Roption"}
RESERVED = ("Escape", FULL_SCREEN_KEY, *FUSE_KEYS, *GROUP_KEYS)

_NAMES = {key.RETURN: "Enter", key.NUM_ENTER: "Enter", key.LSHIFT: "Shift", key.RSHIFT: "Shift"}
_NAMELESS = re.compile(r"[0-9]{1,10}|User key\([0-9a-f]{1,8}\)")
"""What `key_name` calls a key that pyglet has no name for."""

_BUTTON_CAPS = {
    **{name: name.capitalize() for name in ("a", "b", "x", "y", "back", "start", "guide")},
    **{name: name.capitalize() for name in ("left", "right", "up", "down")},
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
BUTTONS = tuple(PAD + button for button in _BUTTON_CAPS)

_X11_ROWS = {10: "1234567890-=", 23: "\tqwertyuiop[]", 38: "asdfghjkl;'`", 51: "\\zxcvbnm,./", 94: "<"}
_MAC_ROWS = {0: "asdfhgzxcv", 11: "bqweryt123465=97-80]ou[ip", 37: "lj'k;\\,/nm.", 50: "`"}


def _by_code(rows: dict[int, str]) -> dict[int, int]:
    caps = {first + offset: cap for first, row in rows.items() for offset, cap in enumerate(row)}
    return {code: key.TAB if cap == "\t" else ord(cap) for code, cap in caps.items()}


X11_QWERTY, MAC_QWERTY = _by_code(_X11_ROWS), _by_code(_MAC_ROWS)
"""The symbol that each of the platform's key codes has on a US keyboard."""


def steady_symbol(by_cap: int, by_place: int) -> int:
    """Latin letters are what their caps say. Other printing keys are known by their place instead.

    So the top row gives digits on AZERTY, Russian letters work, and Shift does not rename a held key.
    """
    return by_cap if key.A <= by_cap <= key.Z else by_place


def full_screen_keys() -> str:
    """As players know them. macOS keeps F11 for showing the desktop."""
    return "Control+Command+F" if sys.platform == "darwin" else f"{FULL_SCREEN_KEY} or Alt+Enter"


def key_name(symbol: int) -> str:
    return _NAMES.get(symbol) or key.symbol_string(symbol).strip("_").replace("_", " ").capitalize()


def spelt_key(typed: str) -> str:
    """A key's name from a file, as `key_name` gives it."""
    name = " ".join(typed.replace("_", " ").split()).capitalize()
    constants = (each for each in dir(key) if each.isupper() and not each.startswith(("MOD_", "MOTION_")))
    known = {key_name(getattr(key, each)) for each in constants}
    if name in RESERVED:
        raise BadInput(f"{name} has a job that cannot be changed")
    if name in known or _NAMELESS.fullmatch(name):
        return name
    close = get_close_matches(name[:80], known, n=1)
    hint = f"did you mean '{close[0]}'?" if close else "try a letter, or a name such as 'Space'"
    raise BadInput(f"unknown key {typed[:80]!r}; {hint}")


def spelt_button(typed: str) -> str:
    """Empty for none."""
    return typed and choose(typed, BUTTONS, "button")


def button_label(name: str) -> str:
    return _BUTTON_CAPS.get(name.removeprefix(PAD), name)
