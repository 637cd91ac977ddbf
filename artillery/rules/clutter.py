"""Keeping a long match from filling up with things, each of which adds to the cost of every tick."""

import numpy as np

from artillery.rules.frames import Kind
from artillery.rules.world import TIDY_EDITION, World
from terrain.records import table

MOST_CRATES = 40
"""None is dropped while so many lie about."""
MOST_GRAVES = 48
"""One for each worm of the largest match. Only where worms come back can there be more."""


def room_for_a_crate(world: World) -> bool:
    kinds = table(world.bodies)[: world.state.count]["kind"]
    crates = np.count_nonzero((kinds == Kind.HEALTH_CRATE) | (kinds == Kind.AMMO_CRATE))
    return bool(crates < MOST_CRATES) or world.state.edition < TIDY_EDITION


def clear_old_graves(world: World) -> None:
    bodies = table(world.bodies)[: world.state.count]
    graves = np.flatnonzero(bodies["kind"] == Kind.GRAVE)
    if world.state.edition >= TIDY_EDITION:
        bodies["kind"][graves[bodies["id"][graves].argsort(kind="stable")[:-MOST_GRAVES]]] = Kind.GONE
