"""Directions from a rounded table, since `sin` differs in its last bit between machines."""

import numpy as np

from artillery.rules.commands import RIGHT_ANGLE
from terrain.jit import inner

SINE = np.round(np.sin(np.radians(np.arange(RIGHT_ANGLE + 1) / 10)), 9)


@inner
def direction(facing: int, aim: int) -> tuple[float, float]:
    """The unit vector for an elevation, with y downwards."""
    steepness = min(abs(aim), RIGHT_ANGLE)
    rise = SINE[steepness]
    return facing * SINE[RIGHT_ANGLE - steepness], -rise if aim > 0 else rise
