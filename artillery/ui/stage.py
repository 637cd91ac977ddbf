"""What a scene needs from the window."""

from dataclasses import dataclass

from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.gfx.tiles import TilePainter
from artillery.ui.settings import Settings
from artillery.ui.sound.mixer import Mixer

SMALLEST = (1200, 720)


@dataclass
class Stage:
    canvas: Canvas
    tiles: TilePainter
    mixer: Mixer
    settings: Settings

    @property
    def unit(self) -> float:
        """Pixels for each screen unit. The screen is at least `SMALLEST` units across and down."""
        width, height = self.canvas.pixels
        return min(width / SMALLEST[0], height / SMALLEST[1])

    def look_at_screen(self) -> None:
        self.canvas.look(self.unit)

    def look_at_hud(self) -> None:
        self.canvas.look(self.hud_unit)

    @property
    def hud_unit(self) -> float:
        return self.unit * self.settings.interface_scale / 100

    @property
    def hud_view(self) -> Rect:
        width, height = self.canvas.pixels
        return Rect(0, 0, width / self.hud_unit, height / self.hud_unit)
