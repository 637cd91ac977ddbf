"""Starts OpenGL with no display. That has to be asked for before arcade is first imported."""

import os
import sys

import pyglet

from artillery.replay.reader import Replay
from artillery.ui.libraries import opening_graphics


def draw_turn(replay: Replay, turn: int, kind: str, overlays: bool) -> bytes:
    pyglet.options.audio = ("silent",)
    if sys.platform == "linux":  # elsewhere there is always a desktop, on which the window stays hidden
        os.environ["ARCADE_HEADLESS"] = "1"
    with opening_graphics("draw"):
        from artillery.ui.inspector.export import render

        return render(replay, turn, kind, overlays)
