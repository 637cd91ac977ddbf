"""The bitmap as kernels see it: the materials, with this tick's or this trial's edits laid over them.

A trial never writes to the bitmap. It leaves its craters in `edits` and drops them when it is done, while
real play bakes them in after each tick. Both ask `painted` about each pixel, so they cannot disagree.
"""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from terrain.grid import grown, spread, whole
from terrain.jit import inlined, inner, kernel
from terrain.materials import CELL, Bitmap, Box, Material
from terrain.records import Record, Rows

MAX_STROKES = 256
MAX_SPECK = 40
_ALL_BITS = 2**32 - 1
_FAR_CELLS = 9
"""Clearance is not measured beyond this."""


class Brush(IntEnum):
    DIG = 0
    BURN = 1
    BUILD = 2


class Stroke(Record):
    """The pixels within `radius` of the segment from (x, y) to (x + dx, y + dy)."""

    x: float
    y: float
    dx: float
    dy: float
    radius: float
    brush: int
    left: int
    top: int
    right: int
    bottom: int


class Pixel(Record):
    x: int
    y: int


class Edits(Record):
    count: int
    built: bool
    strokes: Annotated[Rows[Stroke], MAX_STROKES]
    speck: Annotated[Rows[Pixel], MAX_SPECK]
    """Room to work in, since kernels cannot allocate."""


class Land(NamedTuple):
    materials: Bitmap
    clearance: Bitmap
    """For each cell, how many px any pixel of it can go in any direction and meet nothing solid."""
    zones: Bitmap
    edits: Edits

    def scratch(self) -> "Land":
        """The same bitmap, with its own copy of the edits."""
        return self._replace(edits=self.edits.copy())


def new_land(materials: Bitmap, zones: Bitmap) -> Land:
    land = Land(materials, np.zeros_like(zones), zones, Edits.zeroed())
    measure_clearance(land, whole(materials))
    return land


def measure_clearance(land: Land, changed: Box) -> None:
    """Bring the clearance up to date round a box. Too little only costs speed, so craters can wait."""
    cells = Box(*(edge // CELL for edge in changed))
    written, read = (
        grown(cells, margin, margin, land.clearance) for margin in (_FAR_CELLS + 1, 2 * _FAR_CELLS + 1)
    )
    pixels = land.materials[Box(*(edge * CELL for edge in read)).slices]
    pixels = np.pad(pixels, [(0, -side % CELL) for side in pixels.shape])
    hardest = pixels.reshape(-1, CELL, pixels.shape[1]).max(axis=1)
    near = np.maximum.reduce([hardest[:, offset::CELL] for offset in range(CELL)]) >= Material.TRUNK.value
    clear = np.zeros(near.shape, np.uint8)
    for _ in range(_FAR_CELLS - 1):
        near = spread(near, left=1, right=1, up=1, down=1)
        clear += ~near * np.uint8(CELL)
    land.clearance[written.slices] = clear[
        written.top - read.top : written.bottom - read.top,
        written.left - read.left : written.right - read.left,
    ]


def bake(land: Land) -> list[Box]:
    """Write the edits into the bitmap, and say where."""
    strokes = (land.edits.strokes[index] for index in range(land.edits.count))
    boxes = [Box(int(s.left), int(s.top), int(s.right), int(s.bottom)) for s in strokes]
    built = land.edits.built
    _bake(land)
    if built:
        for box in boxes:
            measure_clearance(land, box)
    return boxes


@kernel
def _bake(land: Land) -> None:
    for index in range(land.edits.count):
        stroke = land.edits.strokes[index]
        for y in range(stroke.top, stroke.bottom):
            for x in range(stroke.left, stroke.right):
                land.materials[y, x] = painted(stroke, x, y, land.materials[y, x])
    drop_edits(land, 0)


@inner
def drop_edits(land: Land, keep: int) -> None:
    """Forget all but the first few strokes."""
    edits = land.edits
    edits.count, edits.built = keep, False
    for index in range(keep):
        edits.built |= edits.strokes[index].brush == Brush.BUILD


@inner
def paint(land: Land, brush: Brush, x: float, y: float, dx: float, dy: float, radius: float) -> None:
    height, width = land.materials.shape
    left, right = max(int(min(x, x + dx) - radius) - 1, 0), min(int(max(x, x + dx) + radius) + 2, width)
    top, bottom = max(int(min(y, y + dy) - radius) - 1, 0), min(int(max(y, y + dy) + radius) + 2, height)
    edits = land.edits
    if left >= right or top >= bottom or edits.count == MAX_STROKES:
        return
    stroke = edits.strokes[edits.count]
    stroke.x, stroke.y, stroke.dx, stroke.dy, stroke.radius = x, y, dx, dy, radius
    stroke.left, stroke.top, stroke.right, stroke.bottom = left, top, right, bottom
    stroke.brush = brush
    edits.count += 1
    if brush == Brush.BUILD:
        edits.built = True


@inner
def painted(stroke: Stroke, x: int, y: int, material: int) -> int:
    """What a pixel of this material becomes under the stroke."""
    off_x, off_y = x + 0.5 - stroke.x, y + 0.5 - stroke.y
    length_squared = stroke.dx * stroke.dx + stroke.dy * stroke.dy
    if length_squared > 0.0:
        along = min(max((off_x * stroke.dx + off_y * stroke.dy) / length_squared, 0.0), 1.0)
        off_x, off_y = off_x - along * stroke.dx, off_y - along * stroke.dy
    if off_x * off_x + off_y * off_y > stroke.radius * stroke.radius:
        return material
    if stroke.brush == Brush.BUILD:
        return Material.WOOD.value if material < Material.SAND else material
    hardest = Material.WOOD if stroke.brush == Brush.DIG else Material.TRUNK
    return Material.AIR.value if Material.TRUNK <= material <= hardest else material


@inlined
def material_at(land: Land, x: int, y: int) -> int:
    """Beyond the map there is only air."""
    height, width = land.materials.shape
    # Unsigned, so that one test serves for both ends and Numba has no negative index to allow for.
    row, column = np.uint64(y & _ALL_BITS), np.uint64(x & _ALL_BITS)
    if row >= np.uint64(height) or column >= np.uint64(width):
        return Material.AIR.value
    material = int(land.materials[row, column])
    if material == Material.AIR and not land.edits.built:
        return material
    return _edited(land.edits, x, y, material)


@inner
def _edited(edits: Edits, x: int, y: int, material: int) -> int:
    for index in range(edits.count):
        stroke = edits.strokes[index]
        if stroke.left <= x < stroke.right and stroke.top <= y < stroke.bottom:
            material = painted(stroke, x, y, material)
    return material


@inlined
def in_crater(land: Land, x: int, y: int, radius: int) -> bool:
    """Is all of a disc inside one of the holes that the edits dig?"""
    for index in range(land.edits.count):
        stroke = land.edits.strokes[index]
        off_x, off_y, room = x + 0.5 - stroke.x, y + 0.5 - stroke.y, stroke.radius - radius
        if stroke.brush == Brush.DIG and room > 0.0 and off_x * off_x + off_y * off_y < room * room:
            return True
    return False


@inlined
def _cell(raster: Bitmap, x: int, y: int) -> int:
    rows, columns = raster.shape
    return int(raster[min(max(y, 0) // CELL, rows - 1), min(max(x, 0) // CELL, columns - 1)])


@inlined
def clearance_at(land: Land, x: int, y: int) -> int:
    return 0 if land.edits.built else _cell(land.clearance, x, y)


@inner
def zone_at(land: Land, x: float, y: float) -> int:
    return _cell(land.zones, int(x), int(y))
