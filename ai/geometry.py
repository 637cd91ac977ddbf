"""Lengths, directions and scatter that are the same, to the last bit, on every machine.

Library maths is not: `hypot`, `sin`, `exp` and the like follow the processor, the system and Python.
"""

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from artillery.rules.angles import SINE
from artillery.rules.commands import RIGHT_ANGLE
from terrain.grid import Floats

_FULL_TURN = 4 * RIGHT_ANGLE
_WAVE = np.concatenate([SINE[:-1], SINE[:0:-1], -SINE[:-1], -SINE[:0:-1]])


def lengths(dx: Floats, dy: Floats) -> Floats:
    found: Floats = np.sqrt(dx * dx + dy * dy)
    return found


def distances(places: Floats, to: ArrayLike) -> Floats:
    """From each (x, y) to a point. Given several points, there is a column for each."""
    (x, y), (to_x, to_y) = places.T, np.transpose(to)
    return lengths(np.subtract.outer(x, to_x), np.subtract.outer(y, to_y))


def directions(degrees: Floats) -> Floats:
    """Rows of unit vectors, turning from the right towards the top, to the nearest tenth of a degree."""
    tenths = np.rint(degrees * 10).astype(np.int64)
    return np.column_stack([_WAVE[(tenths + RIGHT_ANGLE) % _FULL_TURN], -_WAVE[tenths % _FULL_TURN]])


def scatter(random: Generator, *shape: int) -> Floats:
    """A bell curve with a mean of 0 and a standard deviation of 1."""
    first, second, third = random.random((3, *shape))
    bell: Floats = 2 * (first + second + third) - 3
    return bell
