"""The one way in: what a keyboard, a bot and a soldier may ask of a unit."""

from enum import IntEnum
from typing import NamedTuple

TICKS_PER_SECOND = 60
RIGHT_ANGLE = 900
"""Angles are whole tenths of a degree."""
FULL_CHARGE = 90
"""Ticks of charging that give full power, at which the weapon fires by itself."""


class Verb(IntEnum):
    WALK = 0
    """Hold left (-1), right (1) or nothing (0). It also swings a rope and steers a jetpack or parachute."""
    CLIMB = 1
    """Hold up (1), down (-1) or nothing (0): it reels a rope, and up lifts a jetpack."""
    FACE = 2
    """Turn left (-1) or right (1) on the spot."""
    JUMP = 3
    """Make a `Jump`. On a rope, jetpack or parachute, let go."""
    AIM = 4
    """Set the elevation, from -RIGHT_ANGLE (down) to RIGHT_ANGLE (up)."""
    SELECT = 5
    """Take the weapon with this index in the match's arsenal."""
    FUSE = 6
    """Set the fuse, from 1 to 5 seconds."""
    BOUNCE = 7
    """Choose a high (1) or low (0) bounce."""
    TARGET = 8
    """Mark the point (a, b)."""
    CHARGE = 9
    """Press the trigger. A weapon that needs no power acts at once; a tool or walking bomb in use stops."""
    FIRE = 10
    """Release the trigger."""
    SKIP = 11
    SURRENDER = 12
    DUCK = 13
    """A soldier crouches (1) or stands up (0)."""


class Jump(IntEnum):
    LONG = 0
    HIGH = 1
    BACKFLIP = 2


class Command(NamedTuple):
    """The rules ignore a command that is not legal when it arrives."""

    unit: int
    verb: Verb
    a: int = 0
    b: int = 0
