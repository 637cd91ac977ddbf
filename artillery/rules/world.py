"""The world: one record that kernels step. A trial copies `state` and the bodies in use, and nothing else."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from artillery.rules.commands import TICKS_PER_SECOND
from terrain.jit import inner
from terrain.records import Record, Rows

DT = 1 / TICKS_PER_SECOND
GRAVITY = 500.0
TIDY_EDITION = 1
"""From this one on, specks crumble, and crates and gravestones do not pile up."""

MAX_TEAMS = 6
MAX_WEAPONS = 64
MAX_BODIES = 512
MAX_TREES = 1024
MAX_PIVOTS = 48
MAX_NOTICES = 1024

_DICE_SIDES = 2**31 - 1


class Behaviour(IntEnum):
    """Those up to WALKS let a shot loose, and those from GIRDER on leave the worm its attack."""

    FLIES = 0
    BOUNCES = 1
    PLACED = 2
    WALKS = 3
    SKY = 4
    HITSCAN = 5
    MELEE = 6
    DIGS = 7
    TELEPORT = 8
    HEALS = 9
    GIRDER = 10
    ROPE = 11
    JETPACK = 12
    PARACHUTE = 13


class Body(Record):
    """Anything with a place: a unit, a shot, a crate, a flame."""

    kind: int
    awake: bool
    """Only bodies that are moving, counting or taking commands are stepped."""
    x: float
    y: float
    radius: int
    vx: float
    vy: float
    pose: int
    id: int
    team: int
    health: int
    weapon: int
    facing: int
    age: int
    fuse: int
    bounce: float
    slight: bool
    """It falls past units and barrels, as a crate or a stick of dynamite does."""
    rests_on: int
    """The body that it stands on, or NOBODY."""
    stalled: int
    """Bounces in a row that got it nowhere, or 1 if its last step was refused."""
    stride: float
    """Progress towards its next whole pixel on foot."""
    owner: int
    """For a shot, the unit that fired it."""
    in_tree: bool
    targeted: bool
    target_x: int
    target_y: int

    # The rest is for units.
    clock: int
    """Ticks for which it still takes commands."""
    shots: int
    """Shots left in a weapon that it has begun to use."""
    armed: bool
    """It has not yet spent this turn's attack."""
    walk: int
    climb: int
    aim: int
    charge: int
    fuse_seconds: int
    bouncy: bool
    busy: int
    """Ticks left in a burst, a dig, or the watching of a walking bomb."""
    fuel: int
    roped: bool
    """It has paid for a rope and not touched the ground since."""

    # And these for soldiers.
    ducked: bool
    sight: int
    cone: float
    """How far its view widens up and down, for each px ahead."""


class Weapon(Record):
    """A `WeaponRow` in the kernels' units: ticks, and tenths of a degree."""

    behaviour: int
    damage: int
    crater: float
    speed: float
    radius: int
    wind: float
    bounce: float
    fuse: int
    shots: int
    burst: int
    spread: int
    reach: float
    push: float
    lift: float
    duration: int
    lowest_aim: int
    highest_aim: int
    fragment: int
    fragments: int
    scatter: float
    flames: int
    smoke: int
    crates: int
    homing: bool
    proximity: bool
    plants: bool
    guards: bool
    charged: bool
    targeted: bool
    delay_rounds: int
    crate_weight: int


class Rules(Record):
    retreat_ticks: int
    fall_damage: float
    full_wind: float
    crate_health: int
    teams: int
    weapons: Annotated[Rows[Weapon], MAX_WEAPONS]


class Stock(Record):
    ammo: Annotated[Rows[int], MAX_WEAPONS, np.int16]


class Pivot(Record):
    x: float
    y: float
    side: float
    """The sign of the turn that the rope makes here; it unwraps when that changes."""


class Rope(Record):
    count: int
    length: float
    """From the last pivot to the worm."""
    wrapped: float
    """From the hook to the last pivot."""
    pivots: Annotated[Rows[Pivot], MAX_PIVOTS]


class State(Record):
    count: int
    """Bodies in use. The first `units` of them are the worms and soldiers, dead or alive."""
    units: int
    next_id: int
    active: int
    round_number: int
    wind: float
    sea_y: float
    sea_goal: float
    dice: int
    unattended: int
    """Ticks since anybody last took commands."""
    edition: int
    """Of the rules, when the match began. A replay keeps its own, so that it still verifies."""
    stocks: Annotated[Rows[Stock], MAX_TEAMS + 1]
    """The last is the soldiers', so that NOBODY finds it."""
    rope: Rope


class Trunk(Record):
    x: int
    y: int
    height: int
    crown: int


class Notice(Record):
    """An event as kernels write it down."""

    what: int
    who: int
    amount: int
    x: float
    y: float
    to_x: float
    to_y: float


class World(Record):
    state: State
    bodies: Annotated[Rows[Body], MAX_BODIES]
    blank: Body
    work: int
    """Roughly the nanoseconds that its steps have taken, by which bots limit their thinking."""
    rules: Rules
    tree_count: int
    trees: Annotated[Rows[Trunk], MAX_TREES]
    notice_count: int
    notices: Annotated[Rows[Notice], MAX_NOTICES]


@inner
def roll(world: World) -> float:
    """A random number from 0 up to 1, by the Park-Miller generator, which needs no overflow."""
    world.state.dice = world.state.dice * 48271 % _DICE_SIDES
    return world.state.dice / _DICE_SIDES


@inner
def seed_dice(world: World, seed: int) -> None:
    world.state.dice = seed % (_DICE_SIDES - 1) + 1


@inner
def rewind(scratch: World, start: World) -> None:
    """Make a scratch world ready for another trial from `start`."""
    scratch.state = start.state
    for index in range(start.state.count):
        scratch.bodies[index] = start.bodies[index]
    scratch.notice_count, scratch.work = 0, 10 * start.state.count
