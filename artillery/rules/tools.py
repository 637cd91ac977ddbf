"""Ways of getting about other than feet and rope, and the med kit."""

import math

from artillery.rules.angles import direction
from artillery.rules.bodies import (
    LAND,
    drop,
    drop_unsupported,
    first_in_the_way,
    is_bulky,
    is_unit,
    length,
    within,
)
from artillery.rules.frames import NOBODY, Kind, Pose
from artillery.rules.harm import fling, hurt
from artillery.rules.motion import fall, rebound, travel
from artillery.rules.notices import What, report, report_line
from artillery.rules.weapons import GIRDER_HALF_LENGTH, GIRDER_RADIUS
from artillery.rules.world import DT, GRAVITY, Body, Weapon, World
from terrain.jit import inner
from terrain.land import Brush, Land, paint
from terrain.sweep import overlaps, sweep

MAX_HEALTH = 9999

_JET_LIFT = 900.0
_JET_PUSH = 380.0
_JET_TOP_SPEED = 260.0
_CHUTE_SINK = 70.0
_CHUTE_STEER = 70.0
_CHUTE_WIND = 0.45
"""Drift in px/s for each px/s² of wind."""
_CHUTE_GRIP = 0.12
_DIG_EVERY = 6
_DIG_MARGIN = 3


@inner
def fly_jetpack(world: World, land: Land, unit: Body) -> None:
    lifting = unit.climb > 0
    if lifting or unit.walk != 0:
        unit.fuel -= 1
    unit.vx = min(max(unit.vx * 0.99 + unit.walk * _JET_PUSH * DT, -_JET_TOP_SPEED), _JET_TOP_SPEED)
    unit.vy = min(max(unit.vy + (GRAVITY - lifting * _JET_LIFT) * DT, -_JET_TOP_SPEED), _JET_TOP_SPEED)
    normal_x, normal_y, _ = travel(world, land, unit, LAND, 2)
    if normal_x != 0.0 or normal_y != 0.0:
        rebound(unit, normal_x, normal_y, 0.2, 0.8)
    if unit.fuel <= 0:
        drop(unit)


@inner
def glide(world: World, land: Land, body: Body) -> None:
    """One tick under a parachute, which folds at the first touch. Crates come straight down, and faster."""
    if is_unit(body):
        drift = world.state.wind * world.rules.full_wind * _CHUTE_WIND + body.walk * _CHUTE_STEER
        body.vx += (drift - body.vx) * _CHUTE_GRIP
        body.vy += (_CHUTE_SINK - body.vy) * _CHUTE_GRIP
    else:
        body.vy = 3.0 * _CHUTE_SINK
    normal_x, normal_y, _ = travel(world, land, body, LAND, 2)
    if normal_y < -0.3:
        drop(body)
        fall(world, land, body, LAND)
    elif normal_x != 0.0 or normal_y != 0.0:
        rebound(body, normal_x, normal_y, 0.2, 1.0)


@inner
def dig(world: World, land: Land, unit: Body, tool: Weapon) -> bool:
    """One tick of tunnelling along the aim. False once it has broken out, or met rock."""
    dx, dy = direction(unit.facing, unit.aim)
    if (tool.duration - unit.busy) % _DIG_EVERY == 0:
        ahead = tool.speed * DT * _DIG_EVERY + 1.0
        if not overlaps(land, math.floor(unit.x), math.floor(unit.y) + 2 * _DIG_MARGIN, unit.radius, LAND):
            return False
        width = float(unit.radius + _DIG_MARGIN)
        paint(land, Brush.DIG, unit.x, unit.y, dx * ahead, dy * ahead, width)
        drop_unsupported(world, land, unit.x, unit.y, width + ahead)
        other, _ = first_in_the_way(world, unit.id, unit.x, unit.y, dx * ahead, dy * ahead, unit.radius)
        if other != NOBODY and world.bodies[other].pose != Pose.FLYING:
            hurt(world, world.bodies[other], tool.damage)
            fling(world.bodies[other], unit.facing * tool.push, -tool.push)
    step = tool.speed * DT
    unit.x, unit.y, step_x, step_y = sweep(land, unit.x, unit.y, dx * step, dy * step, unit.radius, LAND, 0)
    return step_x == 0 and step_y == 0


@inner
def teleport(world: World, land: Land, unit: Body) -> bool:
    x, y = unit.target_x + 0.5, unit.target_y + 0.5
    on_the_map = 0 <= x < land.materials.shape[1] and -200.0 < y < world.state.sea_y
    if not on_the_map or overlaps(land, unit.target_x, unit.target_y, unit.radius, LAND):
        return False
    for index in range(world.state.count):
        other = world.bodies[index]
        if is_bulky(other) and other.id != unit.id and within(other, x, y, float(unit.radius + other.radius)):
            return False
    report_line(world, What.TELEPORTED, unit.id, 0, unit.x, unit.y, x, y)
    unit.x, unit.y = x, y
    drop(unit)
    return True


@inner
def build_girder(world: World, land: Land, unit: Body, reach: float) -> bool:
    x, y = unit.target_x + 0.5, unit.target_y + 0.5
    height, width = land.materials.shape
    if not (within(unit, x, y, reach) and 0 <= x < width and 0 <= y < height):
        return False
    dx, dy = direction(unit.facing, unit.aim)
    for index in range(world.state.count):
        body = world.bodies[index]
        if body.kind != Kind.GONE and body.kind < Kind.BLAZE:
            along = min(max((body.x - x) * dx + (body.y - y) * dy, -GIRDER_HALF_LENGTH), GIRDER_HALF_LENGTH)
            if length(body.x - x - dx * along, body.y - y - dy * along) < body.radius + GIRDER_RADIUS + 2.0:
                return False
    half_x, half_y = dx * GIRDER_HALF_LENGTH, dy * GIRDER_HALF_LENGTH
    paint(land, Brush.BUILD, x - half_x, y - half_y, 2.0 * half_x, 2.0 * half_y, GIRDER_RADIUS)
    return True


@inner
def heal(world: World, unit: Body, amount: int) -> None:
    unit.health = min(unit.health + amount, MAX_HEALTH)
    report(world, What.HEALED, unit.id, amount, unit.x, unit.y)


@inner
def heal_team_nearby(world: World, unit: Body, kit: Weapon) -> None:
    for index in range(world.state.units):
        other = world.bodies[index]
        if other.health > 0 and other.team == unit.team and within(other, unit.x, unit.y, kit.reach):
            heal(world, other, kit.damage)
