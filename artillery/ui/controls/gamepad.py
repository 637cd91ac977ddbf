"""Makes gamepads look like more keys. Every pad does the same, so one can be passed round."""

from collections.abc import Callable
from contextlib import suppress

import pyglet
from pyglet.math import Vec2

from artillery.ui.controls.keys import BUTTONS

THRESHOLD = 0.5
"""How far a stick or trigger moves before it counts as held."""


class Gamepads:
    def __init__(self, press: Callable[[str], None], release: Callable[[str], None]) -> None:
        self._press, self._release = press, release
        self._held: dict[str, set[str]] = {}

    def listen(self) -> None:
        # pyglet raises where the system has no input devices, or will not let us open one.
        with suppress(OSError, pyglet.input.DeviceException):
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for pad in self._manager.get_controllers():
                self.on_connect(pad)

    def on_connect(self, pad: pyglet.input.Controller) -> None:
        with suppress(pyglet.input.DeviceException):
            pad.open()
            pad.push_handlers(self)

    def on_disconnect(self, _pad: object) -> None:
        for part in self._held:
            self._hold(part, set())

    def on_button_press(self, _pad: object, button: str) -> None:
        self._hold(button, {f"Pad {button}"}.intersection(BUTTONS))

    def on_button_release(self, _pad: object, button: str) -> None:
        self._hold(button, set())

    def on_trigger_motion(self, _pad: object, trigger: str, depth: float) -> None:
        self._hold(trigger, {f"Pad {trigger}"} if depth > THRESHOLD else set())

    def on_dpad_motion(self, _pad: object, lean: Vec2) -> None:
        self._hold("cross", _directions("Pad", lean))

    def on_stick_motion(self, _pad: object, stick: str, lean: Vec2) -> None:
        self._hold(f"{stick} lean", _directions("Pad" if stick == "leftstick" else "Pad look", lean))

    def _hold(self, part: str, names: set[str]) -> None:
        before, self._held[part] = self._held.get(part, set()), names
        for name in before - names:
            self._release(name)
        for name in names - before:
            self._press(name)


def _directions(prefix: str, lean: Vec2) -> set[str]:
    ways = {"left": -lean.x, "right": lean.x, "up": lean.y, "down": -lean.y}
    return {f"{prefix} {way}" for way, amount in ways.items() if amount > THRESHOLD}
