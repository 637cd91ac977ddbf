"""Small operations on points, boxes and masks that the rest of the land shares."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from terrain.materials import CELL, Bitmap, Box, Material

Mask = NDArray[np.bool_]
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]


def lengths(dx: Floats, dy: Floats) -> Floats:
    found: Floats = np.sqrt(dx * dx + dy * dy)
    return found


def distances(places: NDArray[Any], to: ArrayLike) -> Floats:
    """From each (x, y) to a point. Given several points, there is a column for each."""
    (x, y), (to_x, to_y) = places.T, np.transpose(to)
    return lengths(np.subtract.outer(x, to_x), np.subtract.outer(y, to_y))


def whole(bitmap: Bitmap) -> Box:
    return Box(0, 0, bitmap.shape[1], bitmap.shape[0])


def grown(box: Box, across: int, down: int, within: Bitmap) -> Box:
    """A box with a margin, cut to a bitmap. It is empty if it lies outside."""
    height, width = within.shape
    left, right = (min(max(x, 0), width) for x in (box.left - across, box.right + across))
    top, bottom = (min(max(y, 0), height) for y in (box.top - down, box.bottom + down))
    return Box(left, top, right, bottom)


def overlap(one: Box, other: Box) -> bool:
    return (
        one.left < other.right
        and other.left < one.right
        and one.top < other.bottom
        and other.top < one.bottom
    )


def in_cells(box: Box) -> Box:
    """The cells that a box of pixels touches."""
    return Box(box.left // CELL, box.top // CELL, -(-box.right // CELL), -(-box.bottom // CELL))


def spread(mask: Mask, *, left: int = 0, right: int = 0, up: int = 0, down: int = 0) -> Mask:
    """Smear a mask so many steps each way. The stride doubles, so a long smear costs little more."""
    mask = mask.copy()
    for view, steps in ((mask, down), (mask[::-1], up), (mask.T, right), (mask.T[::-1], left)):
        done = 0
        while done < steps:
            stride = min(done + 1, steps - done)
            view[stride:] |= view[:-stride]
            done += stride
    return mask


def material_at(materials: Bitmap, xs: Ints, ys: Ints) -> Bitmap:
    """The material at many points; off the map there is air."""
    height, width = materials.shape
    inside = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
    found: Bitmap = materials[ys.clip(0, height - 1), xs.clip(0, width - 1)] * inside
    return found


def surface(materials: Bitmap, step: int = 1) -> tuple[Ints, Ints]:
    """The x and y of every land pixel with none just above it, in each `step`-th column, row by row."""
    land = materials[:, ::step] >= Material.SAND.value
    land[1:] &= ~land[:-1]
    ys, columns = np.divmod(np.flatnonzero(land), land.shape[1])
    return columns * step, ys
