"""Which key and which gamepad button each action has."""

from artillery.ui.controls.keys import PAD, RESERVED, Action, button_label
from levels.files import BadInput

Changes = dict[Action, str]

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
"""Each action's key and gamepad button. Those with no button are in a menu."""


class Bindings:
    """The defaults, with a player's changes, which it edits in place."""

    def __init__(self, keys: Changes, buttons: Changes) -> None:
        self._changes = keys, buttons
        self.gamepad_in_use = False

    def name(self, action: Action, on_pad: bool) -> str:
        return self._changes[on_pad].get(action, DEFAULTS[action][on_pad])

    def label(self, action: Action) -> str:
        """The key or the button, whichever the player last touched."""
        name = self.name(action, self.gamepad_in_use)
        return button_label(name) if self.gamepad_in_use else name

    def action(self, name: str) -> Action | None:
        on_pad = name.startswith(PAD)
        return next((action for action in Action if self.name(action, on_pad) == name), None)

    def rebind(self, action: Action, name: str) -> None:
        """An action that had this key or button takes the old one in exchange."""
        on_pad, other = name.startswith(PAD), self.action(name)
        old = self.name(action, on_pad)
        if name in RESERVED:
            raise BadInput(f"{name} has a job that cannot be changed.")
        if other is Action.PAUSE and not old:
            raise BadInput("That would leave a gamepad with no way to pause.")
        if other:
            self._changes[on_pad][other] = old
        self._changes[on_pad][action] = name

    def reset(self) -> None:
        for changes in self._changes:
            changes.clear()
