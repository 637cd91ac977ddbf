"""Tints that lie over the map: the zones, and the danger of the places in reach."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from artillery.rules.trace import Spot
from artillery.ui.art import palette as p
from artillery.ui.gfx.canvas import CENTRE, Canvas
from artillery.ui.gfx.rect import Rect
from terrain.grid import Mask
from terrain.materials import CELL, Bitmap, Zone

ZONE_COLOURS = {
    Zone.BEACH: p.GOLD,
    Zone.FOREST: (60, 230, 110),
    Zone.CAVE: (200, 130, 255),
    Zone.RIVER: p.CYAN,
}
ZONE_OPACITY = 0.3
LEAST_NAMED_AREA = 3000
MOST_NAMING_CELLS = 320
"""Names are placed on a raster that is no longer than this."""

SCALE = ((70, 130, 255), (250, 240, 170), (255, 50, 40))
"""From good to bad, in colours that the colour-blind can tell apart."""
WORST_DANGER = 40
"""In points. The scale is the same on every turn, so that turns can be compared."""
HEAT_CELL, HEAT_REACH, HEAT_OPACITY = 5, 5, 140
MOST_HEAT_CELLS = 1024


def graded(badness: float) -> p.Colour:
    """From 0 to 1."""
    along = min(max(badness, 0), 1) * 2
    return p.mix(SCALE[0], SCALE[1], along) if along < 1 else p.mix(SCALE[1], SCALE[2], along - 1)


def _middles(cells: Mask, cell: int) -> Iterator[tuple[float, float]]:
    """A point well inside each patch that is large enough to name."""
    from scipy import ndimage  # slow to load, and the title does not need it

    patches, _ = ndimage.label(cells)
    boxes, areas = ndimage.find_objects(patches), np.bincount(patches[cells]) * cell**2
    for number in np.flatnonzero(areas > LEAST_NAMED_AREA):
        box = boxes[number - 1]
        inside = np.argwhere(patches[box] == number) + np.array([side.start for side in box])
        y, x = (inside[np.abs(inside - inside.mean(axis=0)).sum(axis=1).argmin()] + 0.5) * cell
        yield x, y


class ZoneMap:
    def __init__(self, canvas: Canvas, zones: Bitmap) -> None:
        self.zones = zones
        tints = np.zeros((len(Zone), 4), np.uint8)
        for zone, colour in ZONE_COLOURS.items():
            tints[zone] = np.multiply((*colour, 255), ZONE_OPACITY)
        self._texture = canvas.upload(Image.fromarray(tints.view(np.uint32).take(zones, 0).view(np.uint8)))
        step = math.ceil(max(zones.shape) / MOST_NAMING_CELLS)
        coarse = zones[::step, ::step].copy()
        self._labels = [
            (zone, at) for zone in ZONE_COLOURS for at in _middles(coarse == zone.value, step * CELL)
        ]

    def draw(self, canvas: Canvas, thin: float) -> None:
        canvas.picture(self._texture, Rect(0, 0, self.zones.shape[1] * CELL, self.zones.shape[0] * CELL))
        for zone, (x, y) in self._labels:
            canvas.text(zone.label, x, y, 15 * thin, ZONE_COLOURS[zone], CENTRE, outlined=True)


class DangerMap:
    """It covers only the places that the bot judged."""

    def __init__(self, canvas: Canvas, spots: list[Spot]) -> None:
        self.spots = spots
        places = np.array([(spot.x, spot.y) for spot in spots], float)
        cell = max(HEAT_CELL, np.ptp(places, axis=0).max() / MOST_HEAT_CELLS)
        corner = places.min(axis=0) - 2 * HEAT_REACH * cell
        cells = (places - corner) / cell
        width, height = (cells.max(axis=0) + 2 * HEAT_REACH).astype(int).tolist()
        image = Image.new("RGBA", (width, height))
        pen = ImageDraw.Draw(image)
        for radius in range(HEAT_REACH, 0, -2):  # ever smaller, so that each point shows its nearest place
            for spot, at in zip(spots, cells.tolist(), strict=True):
                pen.circle(at, radius, (*graded(sum(spot.dangers) / WORST_DANGER), HEAT_OPACITY))
        self._texture = canvas.upload(image.convert("RGBa").filter(ImageFilter.GaussianBlur(1.2)))
        self._rect = Rect(corner[0], corner[1], width * cell, height * cell)

    def draw(self, canvas: Canvas) -> None:
        canvas.picture(self._texture, self._rect)
