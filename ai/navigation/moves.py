"""Moves: short recipes of commands that take a unit from one standing place to another.

A trial and the real turn both get their commands from `next_command`, so both end on the same pixel.
"""

import math
from enum import IntEnum
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.trials.budget import step_trial
from ai.trials.scratch import begin
from artillery.rules.bodies import is_hanging, on_foot, stands_on_land
from artillery.rules.commands import Jump, Verb
from artillery.rules.frames import NOBODY, Kind, Pose
from artillery.rules.notices import What
from artillery.rules.obey import obey
from artillery.rules.world import World
from terrain.jit import inner, kernel
from terrain.land import Land
from terrain.records import Record, Rows

STRIDE = 20
"""Walks end on columns this far apart, so that different routes share their places."""
WAIT, DONE = -1, -2
"""What `next_command` gives in place of a verb."""

_READY = 3
_LONGEST_MOVE = 900


class Gait(IntEnum):
    WALK = 0
    JUMP = 1
    HANG = 2
    """By rope or jetpack."""


class Move(NamedTuple):
    gait: int
    facing: int
    goal_x: int = 0
    jump: int = Jump.LONG.value
    weapon: int = NOBODY
    aim: int = 0
    climb_until: int = 0
    """Ticks into the move, like the next two."""
    push_until: int = 0
    let_go_at: int = 0


_MOVE = np.dtype((np.record, [(name, np.int64) for name in Move._fields]))
Moves = Annotated[NDArray[Any], _MOVE]


class Arrival(Record):
    safe: bool
    x: float
    y: float
    ticks: int
    then_walk_to: int
    """After a jump or a drop, the column to which it is safe to walk on, if `walks_on`."""
    walks_on: bool
    crate: int
    """The id of one picked up on the way, or NOBODY."""


def as_rows(moves: list[Move]) -> Moves:
    return np.array(moves, _MOVE)


@inner
def next_column(x: float, facing: int) -> int:
    column = math.floor(x)
    return (column // STRIDE + 1) * STRIDE if facing > 0 else (column - 1) // STRIDE * STRIDE


@kernel
def next_command(world: World, land: Land, who: int, move: Move, tick: int) -> tuple[int, int]:
    """The verb and number to send on this tick of a move."""
    unit = world.bodies[who]
    if unit.clock == 0:
        return DONE, 0
    if tick == 0:
        return Verb.FACE.value, move.facing
    if tick < _READY:
        if move.weapon == NOBODY:
            return WAIT, 0
        return (Verb.SELECT.value, move.weapon) if tick == 1 else (Verb.AIM.value, move.aim)
    if tick == _READY:
        if move.gait == Gait.WALK:
            return Verb.WALK.value, move.facing
        return (Verb.JUMP.value, move.jump) if move.gait == Gait.JUMP else (Verb.CHARGE.value, 0)
    hanging = is_hanging(unit)
    short_of_goal = (move.goal_x - math.floor(unit.x)) * move.facing > 0
    refused = unit.pose == Pose.WALKING and unit.stalled > 0
    walking = move.gait == Gait.WALK and unit.walk != 0 and short_of_goal and not refused
    walk = move.facing if walking or (hanging and tick < move.push_until) else 0
    climb = 1 if hanging and tick < move.climb_until else 0
    if unit.climb != climb:
        return Verb.CLIMB.value, climb
    if unit.walk != walk:
        return Verb.WALK.value, walk
    if hanging and move.gait == Gait.HANG:
        landed = tick > move.climb_until and unit.pose == Pose.JETPACK and stands_on_land(land, unit)
        if landed or tick >= move.let_go_at:
            return Verb.JUMP.value, 0
    return (DONE if unit.pose == Pose.RESTING and walk == 0 else WAIT), 0


@inner
def move_in(rows: Moves, index: int) -> Move:
    row = rows[index]
    return Move(
        row.gait,
        row.facing,
        row.goal_x,
        row.jump,
        row.weapon,
        row.aim,
        row.climb_until,
        row.push_until,
        row.let_go_at,
    )


@inner
def make_move(world: World, land: Land, who: int, move: Move) -> int:
    """Play one move on a scratch world, and return the ticks that it took."""
    for tick in range(_LONGEST_MOVE):
        verb, a = next_command(world, land, who, move, tick)
        if verb == DONE:
            return tick
        if verb != WAIT:
            obey(world, land, who, verb, a, 0)
        step_trial(world, land)
    return _LONGEST_MOVE


@kernel
def try_moves(
    world: World,
    land: Land,
    start: World,
    who: int,
    x: float,
    y: float,
    moves: Moves,
    arrivals: Rows[Arrival],
) -> None:
    """Try each move from one place. Walks go to the next column, whatever their `goal_x`."""
    for index in range(len(moves)):
        unit = begin(world, land, start, 0, who, x, y, 1)
        unit.clock, unit.awake = 2 * _LONGEST_MOVE, True
        arrival = arrivals[index]
        moves[index].goal_x = next_column(x, moves[index].facing)
        move = move_in(moves, index)
        arrival.ticks = make_move(world, land, who, move)
        arrival.walks_on = False
        _note_arrival(world, start, who, arrival)
        if not arrival.safe or abs(unit.x - x) < 1.0:
            continue
        heading = 1 if unit.x > x else -1
        goal = next_column(unit.x - heading, heading)
        if goal == math.floor(unit.x):
            continue
        ticks = make_move(world, land, who, Move(Gait.WALK.value, heading, goal, 0, NOBODY, 0, 0, 0, 0))
        if math.floor(unit.x) == goal and abs(unit.y - arrival.y) < STRIDE and _unharmed(world, who):
            arrival.walks_on, arrival.then_walk_to, arrival.ticks = True, goal, arrival.ticks + ticks
            _note_arrival(world, start, who, arrival)


@inner
def _note_arrival(world: World, start: World, who: int, arrival: Arrival) -> None:
    unit = world.bodies[who]
    arrival.safe, arrival.x, arrival.y, arrival.crate = _unharmed(world, who), unit.x, unit.y, NOBODY
    for index in range(start.state.units, start.state.count):
        before = start.bodies[index]
        if before.kind != Kind.GONE and world.bodies[index].kind == Kind.GONE:
            arrival.crate = before.id


@inner
def _unharmed(world: World, who: int) -> bool:
    for index in range(world.notice_count):
        if world.notices[index].what == What.TRIPPED:
            return False
    return world.bodies[who].clock > 0 and on_foot(world.bodies[who])
