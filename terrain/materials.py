"""What a pixel can be made of, and the kinds of zone that a point can be in.

Places are picture pixels with y downwards, and bitmaps are indexed `[y, x]`.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Bitmap = NDArray[np.uint8]

BODY_RADIUS = 9
"""Worms and soldiers are discs of the pixels with `dx² + dy² <= r² + r`, 19 px across."""

CELL = 8
"""The side, in px, of one cell of the coarse rasters."""


class Material(IntEnum):
    """In order of solidity: `>= TRUNK` stops a shot, and `>= SAND` stops a body too."""

    AIR = 0
    WATER = 1
    TRUNK = 2
    SAND = 3
    SOIL = 4
    WOOD = 5
    ROCK = 6


class Zone(IntEnum):
    """Where several fit, the highest wins."""

    OPEN = 0
    BEACH = 1
    FOREST = 2
    CAVE = 3
    RIVER = 4

    @property
    def label(self) -> str:
        return self.name.lower()


class Box(NamedTuple):
    """A rectangle of pixels; `right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)


class Tree(NamedTuple):
    """A trunk of TRUNK pixels rising from the ground at (x, y), with a round crown centred on its top."""

    x: int
    y: int
    height: int
    crown: int
