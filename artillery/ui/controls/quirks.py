"""What arcade and pyglet get wrong about input. These override private methods, so they are kept together."""

import sys
from functools import wraps
from typing import Any

import arcade

from artillery.ui.controls.cocoa import mend_view
from artillery.ui.controls.keys import X11_QWERTY, steady_symbol

if sys.platform == "darwin":
    from pyglet.window.cocoa import pyglet_view

    mend_view(pyglet_view)
elif sys.platform == "win32":
    from pyglet.libs.win32.winkey import keymap

    # pyglet looks keys up by codes that follow the layout. Negative ones are free, and here stand for places.
    keymap.update({-place: symbol for place, symbol in X11_QWERTY.items()})


class MendedWindow(arcade.Window):
    def _create(self) -> None:
        self._file_drops = True  # arcade does not pass this option on to pyglet
        self.pressed_keys: set[int] = set()  # see on_deactivate: going full screen makes a new window
        super()._create()

    if sys.platform == "win32":

        @wraps(arcade.Window._event_key)  # which says what messages it takes
        def _event_key(self, message: int, code: int, details: int) -> Any:
            """The rule of `steady_symbol`. X11's key codes are Windows' scan codes plus 8."""
            place = (details >> 16 & 0x1FF) + 8
            by_place = place in X11_QWERTY and not ord("A") <= code <= ord("Z")
            return super()._event_key(message, -place if by_place else code, details)

    # pyglet uses the rest on X11 only.

    def on_deactivate(self) -> None:
        """A key released elsewhere would stay in this set, and its next press be taken for a repeat."""
        self.pressed_keys.clear()

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """A key's symbol changes with the layout and with Shift."""
        text, symbol = super()._event_text_symbol(event)
        symbol = symbol or 0
        return text, steady_symbol(symbol, X11_QWERTY.get(event.xkey.keycode, symbol))

    def _event_drag_enter(self, event: Any) -> None:
        """pyglet raises on a drag that offers few formats. Ask for files: a source with none says so."""
        self._xdnd_source, self._xdnd_version = event.xclient.data.l[0], event.xclient.data.l[1] >> 24
        self._xdnd_format = self._xdnd_atoms["text/uri-list"]
