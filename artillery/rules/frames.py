"""Where things are on one tick. Replays store these numbers, so members are only ever added."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

NOBODY = -1
UNLIMITED = -1
"""As a count of ammunition."""


class Kind(IntEnum):
    GONE = 0
    WORM = 1
    SOLDIER = 2
    HEALTH_CRATE = 3
    AMMO_CRATE = 4
    BARREL = 5
    MINE = 6
    GRAVE = 7
    SHOT = 8
    """Anything that a weapon has let loose; `weapon` says which."""
    FLAME = 9
    BLAZE = 10
    """A burning tree, placed at the foot of its trunk."""
    SMOKE = 11
    PIVOT = 12
    """A corner of the active worm's rope. They come in order, starting at the hook."""


class Pose(IntEnum):
    RESTING = 0
    WALKING = 1
    JUMPING = 2
    """In the air of its own accord: it lands on its feet."""
    FLYING = 3
    """Thrown or flung: it bounces and slides."""
    ROPE = 4
    JETPACK = 5
    PARACHUTE = 6
    DIGGING = 7
    DUCKING = 8
    """Only in frames: to the physics it is at rest."""


SPRITE = np.dtype(
    [
        ("id", "<i4"),  # lasts as long as the body; for a unit, its index in the roster
        ("x", "<f4"),
        ("y", "<f4"),
        ("vx", "<i2"),  # px/s
        ("vy", "<i2"),
        ("health", "<i2"),
        ("aim", "<i2"),
        ("fuse", "<i2"),  # ticks until it goes off or out; 0 when it is not counting
        ("radius", "<i2"),
        ("kind", "u1"),
        ("pose", "u1"),
        ("team", "i1"),
        ("weapon", "i1"),  # what a unit holds or a shot is, as an index in the arsenal
        ("facing", "i1"),
        ("charge", "u1"),
    ]
)

STATUS = np.dtype(
    [
        ("active", "<i4"),  # the unit whose turn it is, or NOBODY
        ("clock", "<i4"),  # ticks for which it still takes commands
        ("shots", "<i4"),  # shots that it has left; 0 while it retreats
        ("fuse", "<i4"),  # its settings: seconds,
        ("bouncy", "<i4"),  # 1 for a high bounce,
        ("targeted", "<i4"),  # and 1 if it has marked a target
        ("target_x", "<i4"),
        ("target_y", "<i4"),
        ("fuel", "<i4"),  # ticks left in the jetpack or digging tool in use
        ("wind", "<f4"),  # from -1 to 1
        ("sea_y", "<f4"),
    ]
)


class Frame(NamedTuple):
    status: np.void
    sprites: NDArray[np.void]
