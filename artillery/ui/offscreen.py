"""Starts OpenGL with no display. That has to be asked for before arcade is first imported."""

import os
import sys

import pyglet

from artillery.replay.reader import Replay
from artillery.ui.app import APT_LINE
from levels.files import BadInput


def draw_turn(replay: Replay, turn: int, kind: str, overlays: bool) -> bytes:
    pyglet.options.debug_gl, pyglet.options.audio = False, ("silent",)
    if sys.platform == "linux":  # elsewhere there is always a desktop, on which the window stays hidden
        os.environ["ARCADE_HEADLESS"] = "1"
    try:
        from artillery.ui.inspector.export import render
    except ImportError as error:
        raise BadInput(f"cannot draw: {error} On Debian: {APT_LINE} libegl1") from None
    return render(replay, turn, kind, overlays)
