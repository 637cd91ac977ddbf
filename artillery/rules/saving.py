"""Copying the world into plain data, and back."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from artillery.rules.frames import NOBODY, Kind
from artillery.rules.snapshot import Snapshot
from artillery.rules.weapons import arsenal
from artillery.rules.world import MAX_BODIES, MAX_PIVOTS, State, World
from terrain.records import table
from terrain.sweep import MAX_RADIUS

_LARGEST = 2**31


def plain(records: NDArray[Any]) -> dict[str, Any]:
    """Each field that is not all zeros, as a list with an entry for each record."""
    fields = {}
    for name in records.dtype.names or ():
        column = records[name]
        if column.dtype.names:
            fields[name] = plain(column)
        elif np.count_nonzero(column):
            fields[name] = column.tolist()
    return {name: value for name, value in fields.items() if value}


def load(world: World, snapshot: Snapshot) -> None:
    """Fill a new world. Raises ValueError if the snapshot holds anything that kernels could not trust."""
    world.state = State.zeroed()
    try:
        _fill(np.asarray(world)["state"], snapshot.state)
        require(0 < world.state.units <= world.state.count <= MAX_BODIES)
        _fill(table(world.bodies)[: world.state.count], snapshot.bodies)
    except (TypeError, IndexError, AttributeError, OverflowError) as error:
        raise ValueError("the saved position is damaged") from error
    state, bodies = world.state, table(world.bodies)[: world.state.count]
    units, props = bodies[: state.units], bodies[state.units :]
    worms = units[units["kind"] == Kind.WORM]
    moving = bodies[(bodies["kind"] > Kind.GONE) & (bodies["kind"] < Kind.BLAZE)]
    require(state.next_id >= state.count and 0 <= state.rope.count <= MAX_PIVOTS and state.dice > 0)
    require(NOBODY <= state.active < state.units and np.array_equal(units["id"], np.arange(state.units)))
    require(not np.isin(props["kind"], (Kind.WORM, Kind.SOLDIER)).any())
    for column, lowest, highest in (
        (units["kind"], Kind.GONE, Kind.SOLDIER),
        (bodies["kind"], Kind.GONE, Kind.SMOKE),
        (moving["pose"], 0, 0),
        (moving["radius"], 0, MAX_RADIUS - 3),
        (units["radius"], 0, MAX_RADIUS - 3),
        (bodies["facing"], -1, 1),
        (bodies["team"], NOBODY, world.rules.teams - 1),
        (worms["team"], 0, world.rules.teams - 1),
        (bodies["weapon"], NOBODY, len(arsenal()) - 1),
        (bodies["owner"], NOBODY, state.units - 1),
        (bodies["rests_on"], NOBODY, MAX_BODIES - 1),
    ):
        require(bool(np.all((lowest <= column) & (column <= highest))))


def _fill(records: NDArray[Any], fields: dict[str, Any]) -> None:
    for name, value in fields.items():
        if records[name].dtype.names:
            _fill(records[name], value)
        else:
            records[name] = value
            require(bool(np.all(np.abs(records[name].astype(float)) < _LARGEST)))


def require(sound: bool) -> None:
    if not sound:
        raise ValueError("the saved position is damaged")
