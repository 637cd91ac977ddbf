"""Which zone each cell is in. Distances here are in cells, and no rule looks further than REACH."""

from collections.abc import Iterable, Sequence

import numpy as np
from PIL import Image, ImageDraw

from terrain.grid import Mask, grown, in_cells, spread
from terrain.materials import CELL, Bitmap, Box, Material, Tree, Zone

Outline = tuple[Zone, Sequence[tuple[float, float]]]

BANK = 4
STANDING = 4
"""How far above the ground a zone reaches, enough for a body's centre on any slope."""
HEADROOM = 22
"""A roof higher than this leaves the ground open to shots from the side."""
EAVES = 2
"""A roof must reach this far to both sides to shelter anyone."""
REACH = (BANK, HEADROOM + 1)
SHADE = 10
"""How far the forest reaches beyond a crown, in px."""


def derive(materials: Bitmap, trees: Iterable[Tree], zones: Bitmap, cells: Box) -> None:
    """Work out the zones of a box of cells from the terrain round it."""
    seen = grown(cells, *REACH, zones)
    contents = _contents(materials, seen)
    land = contents >= 1 << Material.SAND
    firm = contents >= 1 << Material.SOIL
    sand = land & ~firm

    overhead = np.zeros_like(land)
    overhead[1:] = spread(land, down=HEADROOM)[:-1]
    roofed = ~spread(~overhead, left=EAVES, right=EAVES)
    hollow = contents & ((1 << Material.SAND) - 1) > 0
    floor = land.copy()
    floor[1:] &= ~land[:-1]

    found = np.zeros_like(contents)
    found[spread(sand, left=1, right=1, up=STANDING) & spread(hollow, down=1)] = Zone.BEACH
    found[under_trees(trees, seen)] = Zone.FOREST
    found[roofed & hollow & spread(floor & roofed, up=HEADROOM)] = Zone.CAVE
    found[_by_water(contents)] = Zone.RIVER
    zones[cells.slices] = found[_relative(cells, seen).slices]


def by_water(materials: Bitmap, zones: Bitmap, cells: Box) -> Mask:
    """Which of a box of cells are in a river or on its banks."""
    seen = grown(cells, *REACH, zones)
    return _by_water(_contents(materials, seen))[_relative(cells, seen).slices]


def _by_water(contents: Bitmap) -> Mask:
    return spread(contents & (1 << Material.WATER) > 0, left=BANK, right=BANK, up=STANDING, down=1)


def grove(tree: Tree) -> Box:
    """The cells that a tree makes forest: from the top of its crown to the ground downhill of it."""
    reach = tree.crown + SHADE
    top = tree.y - tree.height - tree.crown
    return in_cells(Box(tree.x - reach, top, tree.x + reach + 1, tree.y + tree.crown // 2))


def under_trees(trees: Iterable[Tree], cells: Box) -> Mask:
    shaded = np.zeros((cells.bottom - cells.top, cells.right - cells.left), np.uint8)
    for tree in trees:
        shaded[grown(_relative(grove(tree), cells), 0, 0, shaded).slices] = 1
    return shaded > 0


def outlined(outlines: Iterable[Outline], zones: Bitmap) -> None:
    """Mark every cell that an outline touches."""
    canvas = Image.new("L", zones.shape[::-1])
    for zone, points in sorted(outlines, key=lambda outline: outline[0]):
        ImageDraw.Draw(canvas).polygon([(x // CELL, y // CELL) for x, y in points], fill=int(zone))
    zones[:] = np.asarray(canvas)


def _contents(materials: Bitmap, cells: Box) -> Bitmap:
    """For each cell, one bit for each material in it."""
    pixels = materials[Box(*(edge * CELL for edge in cells)).slices]
    bits = np.zeros(((cells.bottom - cells.top) * CELL, (cells.right - cells.left) * CELL), np.uint8)
    np.left_shift(np.uint8(1), pixels, out=bits[: pixels.shape[0], : pixels.shape[1]])
    rows = np.bitwise_or.reduce(bits.reshape(-1, CELL, bits.shape[1]), axis=1)
    contents: Bitmap = np.bitwise_or.reduce([rows[:, offset::CELL] for offset in range(CELL)])
    return contents


def _relative(box: Box, origin: Box) -> Box:
    return Box(box.left - origin.left, box.top - origin.top, box.right - origin.left, box.bottom - origin.top)
