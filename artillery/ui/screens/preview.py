"""A picture of a map, made on another thread so that menus stay lively."""

from functools import partial
from typing import TYPE_CHECKING

from arcade.gl import Texture2D
from PIL import Image

from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import wrap
from artillery.ui.chores import Chores
from artillery.ui.gfx.canvas import CENTRE, Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.screens.widgets import WELL
from levels.level import Level, TerrainSpec, load_level

if TYPE_CHECKING:
    from levels.maps import Map

LARGEST = (1280, 800)

Subject = tuple[TerrainSpec | str, bool]
"""A terrain or a level's name, and whether to show its zones."""


def build(source: TerrainSpec | str) -> "Map":
    # The generator's libraries are slow to load, so they wait until a map is wanted.
    from levels.maps import build_map

    return build_map(load_level(source) if isinstance(source, str) else Level(terrain=source))


def _render(source: TerrainSpec | str, zones: bool) -> Image.Image:
    from levels.paint import picture

    image = picture(build(source), zones)
    image.thumbnail(LARGEST)
    return image.convert("RGBA")


class Preview:
    def __init__(self, canvas: Canvas, chores: Chores) -> None:
        self._canvas, self._chores = canvas, chores
        self._shown: Subject | None = None
        self._drawing: Subject | None = None
        self._texture: Texture2D | None = None
        self._problem = ""

    def draw(self, rect: Rect, source: TerrainSpec | str, zones: bool = False) -> None:
        """Keeps the last picture, dimmed, until the one that is wanted is ready."""
        canvas, stale = self._canvas, self._shown != (source, zones)
        if stale and self._drawing is None:
            self._drawing = source, zones
            self._chores.start(partial(_render, source, zones), self._show, partial(self._show, None))
        canvas.panel(marks.plate(WELL, 6), rect.inset(-6))
        if self._texture:
            canvas.picture(self._texture, rect.fitted(*self._texture.size))
        if stale:
            canvas.fill(rect, WELL, 0.35)
        lines = wrap("Drawing…" if stale else self._problem, 17, rect.width - 40)
        for row, line in enumerate(lines):
            canvas.text(
                line, rect.x, rect.y + 24 * (row - len(lines) // 2), 17, p.PAPER, CENTRE, outlined=True
            )

    def problem_with(self, source: TerrainSpec | str) -> str:
        """As far as is known yet."""
        return self._problem if self._shown and self._shown[0] == source else ""

    def _show(self, image: Image.Image | None, problem: str = "") -> None:
        self._texture, self._problem = self._canvas.upload(image) if image else None, problem
        self._shown, self._drawing = self._drawing, None
