"""Directions and scatter that are the same, to the last bit, on every machine.

Library maths is not: `sin`, `exp` and the like follow the processor, the system and Python. For
`hypot`, use `lengths` and `distances` in `terrain/grid.py`.
"""

import numpy as np
from numpy.random import Generator

from artillery.rules.angles import SINE
from artillery.rules.commands import RIGHT_ANGLE
from terrain.grid import Floats

_FULL_TURN = 4 * RIGHT_ANGLE
_WAVE = np.concatenate([SINE[:-1], SINE[:0:-1], -SINE[:-1], -SINE[:0:-1]])


def directions(degrees: Floats) -> Floats:
    """Rows of unit vectors, turning from the right towards the top, to the nearest tenth of a degree."""
    tenths = np.rint(degrees * 10).astype(np.int64)
    return np.column_stack([_WAVE[(tenths + RIGHT_ANGLE) % _FULL_TURN], -_WAVE[tenths % _FULL_TURN]])


def scatter(random: Generator, *shape: int) -> Floats:
    """A bell curve with a mean of 0 and a standard deviation of 1."""
    first, second, third = random.random((3, *shape))
    bell: Floats = 2 * (first + second + third) - 3
    return bell
