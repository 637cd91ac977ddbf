"""A picture of a map, made on another thread so that menus stay lively."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

from arcade.gl import Texture2D
from PIL import Image

from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import wrap
from artillery.ui.gfx.canvas import CENTRE, Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.screens.widgets import WELL
from levels.files import BadInput
from levels.level import Level, TerrainSpec, load_level

if TYPE_CHECKING:
    from levels.maps import Map

LARGEST = (1280, 800)

Subject = tuple[TerrainSpec | str, bool]
"""A terrain or a level's name, and whether to show its zones."""

_THREAD = ThreadPoolExecutor(1)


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
    def __init__(self) -> None:
        self.shown: Subject | None = None
        self.problem = ""
        self._texture: Texture2D | None = None
        self._job: tuple[Subject, Future[Image.Image]] | None = None

    @property
    def drawing(self) -> bool:
        return self._job is not None

    def draw(self, canvas: Canvas, rect: Rect, source: TerrainSpec | str, zones: bool = False) -> None:
        """Keeps the last picture, dimmed, until the one that is wanted is ready."""
        self._collect(canvas)
        stale = self.shown != (source, zones)
        if stale and self._job is None:
            self._job = (source, zones), _THREAD.submit(_render, source, zones)
        canvas.panel(marks.plate(WELL, 6), rect.inset(-6))
        if self._texture:
            canvas.picture(self._texture, rect.fitted(*self._texture.size))
        if stale:
            canvas.fill(rect, WELL, 0.35)
        lines = wrap("Drawing…" if stale else self.problem, 17, rect.width - 40)
        for row, line in enumerate(lines):
            canvas.text(
                line, rect.x, rect.y + 24 * (row - len(lines) // 2), 17, p.PAPER, CENTRE, outlined=True
            )

    def _collect(self, canvas: Canvas) -> None:
        if self._job and self._job[1].done():
            (self.shown, future), self._job = self._job, None
            try:
                self._texture, self.problem = canvas.upload(future.result()), ""
            except BadInput as error:
                self._texture, self.problem = None, str(error)
