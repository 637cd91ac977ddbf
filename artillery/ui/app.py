"""The ways to open the window. Nothing graphical is imported until one of them is called."""

import gc
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from artillery.replay.reader import Replay
from artillery.rules.controller import Cast
from artillery.rules.options import MatchOptions
from artillery.ui.libraries import opening_graphics
from artillery.ui.live.link import Link

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow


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
    command = "uv run artillery-game" if sys.platform == "win32" else "./run"
    with opening_graphics("open a window", f"Bots can play without one: `{command} match`."):
        from artillery.ui.window import GameWindow

        return GameWindow(cast, link, settings)
