"""Keeping places apart. Spots are rows of (x, y)."""

import numpy as np
from numpy.typing import NDArray

from terrain.grid import Ints

Point = tuple[int, int]

THING_GAP = 45


def away(spots: Ints, points: list[Point], gap: int) -> Ints:
    for point in points:
        spots = spots[distances(spots, point) >= gap]
    return spots


def distances(spots: Ints, point: Point) -> NDArray[np.float64]:
    lengths: NDArray[np.float64] = np.sqrt(np.square(spots - point).sum(axis=1))
    return lengths
