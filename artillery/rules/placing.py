"""Putting units and props on the ground."""

import math

from artillery.rules.bodies import LAND, first_in_the_way, rest, spawn
from artillery.rules.frames import NOBODY, Kind, Pose
from artillery.rules.props import ARMING_TICKS, add_prop
from artillery.rules.world import Body, World, roll
from terrain.jit import inner, kernel
from terrain.land import Land
from terrain.materials import BODY_RADIUS
from terrain.sweep import overlaps, sweep

_NUDGE = 24
"""A body whose place is a little inside the land is moved out, up to this far."""
_DROP_HEIGHT = 320.0
_DROP_TRIES = 20


def add_unit(world: World, kind: Kind, at: tuple[float, float], team: int, health: int) -> Body:
    """Units come before every other body, so that a unit's id is also its index."""
    unit = spawn(world, kind, *at, BODY_RADIUS)
    unit.team, unit.health, unit.fuse_seconds, unit.bouncy, unit.aim = team, health, 3, True, 200
    world.state.units += 1
    return unit


def add_mine(world: World, at: tuple[float, float], weapon: int) -> Body:
    mine = spawn(world, Kind.MINE, *at, world.rules.weapons[weapon].radius)
    mine.weapon, mine.bounce, mine.slight = weapon, world.rules.weapons[weapon].bounce, True
    mine.age = ARMING_TICKS
    return mine


@kernel
def set_down(world: World, land: Land, body: Body) -> bool:
    """Lower a body on to whatever is below it, unhurt. False if it is buried, or there is only sea there."""
    if not _dig_out(land, body):
        return False
    depth = max(world.state.sea_y + 1.0 - body.y, 1.0)
    below, free = NOBODY, 1.0
    if not body.slight:
        below, free = first_in_the_way(world, body.id, body.x, body.y, 0.0, depth, body.radius)
    body.x, body.y, _, landed = sweep(land, body.x, body.y, 0.0, depth * free, body.radius, LAND, 0)
    rest(body, NOBODY if landed else below)
    body.awake = False
    return body.y <= world.state.sea_y


@inner
def _dig_out(land: Land, body: Body) -> bool:
    x, y = math.floor(body.x), math.floor(body.y)
    for distance in range(_NUDGE):
        for dx, dy in ((0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0), (0, 1)):
            if not overlaps(land, x + dx * distance, y + dy * distance, body.radius, LAND):
                body.x, body.y = x + dx * distance + 0.5, y + dy * distance + 0.5
                return True
    return False


@kernel
def drop_crate(world: World, land: Land, health_share: float) -> tuple[bool, float, float]:
    """Send a crate down by parachute, to some ground under the open sky. Return whether, and where to."""
    for _ in range(_DROP_TRIES):
        x = math.floor(roll(world) * land.materials.shape[1]) + 0.5
        top = -2.0 * BODY_RADIUS
        if overlaps(land, int(x), BODY_RADIUS, BODY_RADIUS, LAND):
            top = roll(world) * world.state.sea_y  # under a roof, it appears in some hollow instead
        if overlaps(land, int(x), math.floor(top), BODY_RADIUS, LAND):
            continue
        _, y, _, landed = sweep(
            land, x, top, 0.0, world.state.sea_y - top - 2.0 * BODY_RADIUS, BODY_RADIUS, LAND, 0
        )
        if landed:
            kind = Kind.HEALTH_CRATE if roll(world) < health_share else Kind.AMMO_CRATE
            add_prop(world, kind, x, max(top, y - _DROP_HEIGHT)).pose = Pose.PARACHUTE
            return True, x, y
    return False, 0.0, 0.0
