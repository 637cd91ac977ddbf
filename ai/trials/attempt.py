"""An attempt: one use of a weapon from one place, from the idea through to what it came to."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from artillery.rules.world import MAX_BODIES
from terrain.grid import Floats
from terrain.records import Record, Rows


class Terms(Record):
    """What an outcome is worth, in points. A point is about one point of an enemy's health."""

    damage: float
    kills: float
    softening: float
    own_damage: float
    own_deaths: float
    healing: float
    soldier_damage: float
    victory: float


class Attempt(Record):
    # The idea, which is what the search varies.
    weapon: int
    place: int
    x: float
    y: float
    victim: int
    at_x: float
    at_y: float
    seconds: float
    """Of flight to that point, or until a walking bomb or a tool is stopped."""
    fuse: int
    bouncy: bool
    probe: bool
    """Do not deliver the weapon, but set it off at that point, to see whether the point is worth hitting."""

    # The commands.
    aimed: bool
    """They have been worked out from the idea, or set by hand."""
    facing: int
    aim: int
    power: int
    target_x: int
    target_y: int

    # The outcome.
    used: bool
    cut_short: bool
    """It set off too much to play out, and does not count as used."""
    terms: Terms
    points: float
    miss: float
    """From the victim to the blast or bullet that came nearest."""
    miss_x: float
    miss_y: float
    enemy_damage: int
    own_damage: int
    self_damage: int
    planted: bool
    end_x: float
    end_y: float


class Stakes(Record):
    """What a side cares about."""

    team: int
    kill: float
    """Points for a worm's life, on top of its health."""
    own_side: float
    """How much dearer its own worms are than the enemy's."""
    soldier: float
    worms_return: bool
    """Then losing them all decides nothing."""
    weights: Annotated[Rows[float], MAX_BODIES // 4]
    """For each unit."""


Attempts = NDArray[Any]


def joined(batches: Sequence[Attempts]) -> Attempts:
    """Left to itself, NumPy would pack the fields afresh."""
    return np.concatenate(batches, dtype=Attempt.layout)


def mean_terms(attempts: Attempts) -> dict[str, float]:
    means = np.mean(attempts["terms"].tolist(), axis=0).tolist()
    return dict(zip(Terms.__annotations__, means, strict=True))


def ends(attempts: Attempts) -> Floats:
    return np.column_stack([attempts["end_x"], attempts["end_y"]])
