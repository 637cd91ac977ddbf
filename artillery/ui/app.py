"""The ways to open the window. Nothing graphical is imported until one of them is called."""

import gc
import importlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pyglet

from artillery.replay.reader import Replay
from artillery.rules.controller import Cast
from artillery.rules.options import MatchOptions
from artillery.ui.live.link import Link
from levels.files import BadInput

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

WITHOUT_A_WINDOW = "Bots can play without one: ./run match"
APT_LINE = "sudo apt-get install libgl1 libgl1-mesa-dri libx11-6 libxrender1 libfontconfig1 libfreetype6"


def open_title(cast: Cast) -> None:
    with game_window(cast) as window:
        window.show_title()
        window.run_until_closed()


def open_match(options: MatchOptions, cast: Cast) -> None:
    with game_window(cast) as window:
        window.play(options, from_terminal=True)
        window.run_until_closed()


def open_replay(path: Path, turn: int | None, cast: Cast) -> None:
    replay = Replay.open(path)
    replay.turn(1 if turn is None else turn)
    with game_window(cast) as window:
        window.watch(replay, turn)
        window.run_until_closed()


def open_saved(path: Path, cast: Cast) -> None:
    with game_window(cast) as window:
        window.resume(path, from_terminal=True)
        window.run_until_closed()


@contextmanager
def game_window(cast: Cast, settings: Path | None = None) -> Iterator["GameWindow"]:
    # The worker starts first, and loads the rules while the window is opening.
    with closing(Link(cast)) as link, closing(_new_window(cast, link, settings)) as window:
        gc.freeze()  # or a full collection, walking all that is loaded by now, would drop frames
        yield window


def _new_window(cast: Cast, link: Link, settings: Path | None) -> "GameWindow":
    pyglet.options.debug_gl = False  # it doubles the cost of every call
    try:
        arcade = importlib.import_module("arcade")
        from artillery.ui.window import GameWindow
    except (
        ImportError,
        AttributeError,
    ) as error:  # the second is how pyglet finds that libXrender is missing
        raise BadInput(
            f"cannot open a window: {str(error).rstrip('.')}. On Debian: {APT_LINE}\n{WITHOUT_A_WINDOW}"
        ) from None
    try:
        return GameWindow(cast, link, settings)
    except (arcade.NoOpenGLException, pyglet.gl.ContextException, pyglet.window.WindowException):
        raise BadInput(f"cannot open a window: it needs OpenGL 3.3. {WITHOUT_A_WINDOW}") from None
    except Exception as error:
        # Its class can be imported only where there is X11.
        if type(error).__name__ != "NoSuchDisplayException":
            raise
        raise BadInput(f"cannot open a window: there is no display. {WITHOUT_A_WINDOW}") from None
