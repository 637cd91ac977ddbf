"""What happens to a file that is dropped on the window."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from artillery.replay.format import SUFFIX
from artillery.ui.screens.confirm import leave
from artillery.ui.screens.setup import Setup
from artillery.ui.screens.title import Battle
from levels.level import TerrainSpec

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow


def open_dropped(window: "GameWindow", path: Path) -> None:
    """A replay is shown. A level, picture or map folder becomes the next match's map."""
    leave(window, partial(_open, window, path))


def _open(window: "GameWindow", path: Path) -> None:
    if path.suffix.lower() == SUFFIX:
        window.watch(path)
        return
    setup = Setup(window)
    if path.suffix.lower() == ".toml":
        setup.change("level", str(path))
    else:
        setup.change("level", None)
        setup.change("terrain", TerrainSpec(picture=str(path)))
    if isinstance(window.screens[0], Battle):
        window.show(*window.screens[:2], setup)
    else:
        window.notice.show(f"{path.name} will be the map in Set up a match.")
