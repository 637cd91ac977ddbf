"""Makes macOS's keys and scrolling like those of the other platforms."""

import math
from typing import Any

from pyglet.window import key

from artillery.ui.controls.keys import MAC_QWERTY, steady_symbol

SCROLL_EVENT = 22
"""NSEventTypeScrollWheel."""
TRACKPAD_NOTCH = 4
"""A trackpad reports 1 for about ten points of scrolling, which is too little to count as a notch."""


def mend_view(view: Any) -> None:
    """`view` is `pyglet.window.cocoa.pyglet_view`, whose handlers read each NSEvent through these two."""
    symbol_of, delta_of = view.getSymbol, view.getMouseDelta

    def symbol(event: Any) -> int:
        """pyglet goes by the character, and gives None for any that is not ASCII."""
        code = event.keyCode()
        by_place = view.keymap.get(code) or MAC_QWERTY.get(code) or key.user_key(code)
        return steady_symbol(symbol_of(event) or 0, by_place)

    def delta(event: Any) -> tuple[float, float]:
        across, up = delta_of(event)
        if event.type() != SCROLL_EVENT or not up:
            return across, up
        if event.momentumPhase():  # the fingers have left, and a setting would spin on
            return 0, 0
        if event.hasPreciseScrollingDeltas():
            return across, up / TRACKPAD_NOTCH
        return across, math.copysign(1, up)  # a wheel's notch is 0.1 or more, by how fast it turns

    view.getSymbol, view.getMouseDelta = symbol, delta
