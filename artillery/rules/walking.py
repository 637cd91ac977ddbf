"""Walking and jumping, for units and for bombs with legs."""

import math

from artillery.rules.bodies import LAND, drop, first_in_the_way, is_wading
from artillery.rules.commands import Jump
from artillery.rules.crumbling import brush_aside
from artillery.rules.frames import NOBODY, Pose
from artillery.rules.motion import BACKFLIP_DRIFT
from artillery.rules.notices import What, report
from artillery.rules.world import DT, Body, World
from terrain.jit import inner
from terrain.land import Land
from terrain.sweep import blocked

WALKING_SPEED = 34.0
WADING = 0.5
_STEP_HEIGHT = 4
"""What a walker climbs or steps down for each pixel that it goes along."""


@inner
def walk(world: World, land: Land, body: Body, speed: float) -> bool:
    """One tick on foot, the way it faces. False if something is in the way."""
    body.pose, body.stalled = Pose.WALKING, 0
    body.stride += speed * DT * (WADING if is_wading(land, body) else 1.0)
    while body.stride >= 1.0 and body.pose == Pose.WALKING:
        body.stride -= 1.0
        if not _step(world, land, body):
            body.stride, body.stalled = 0.0, 1
            return False
    return True


@inner
def _step(world: World, land: Land, body: Body) -> bool:
    x, y = math.floor(body.x), math.floor(body.y)
    rise = 0
    while blocked(land, x, y - rise, body.facing, 0, body.radius, LAND):
        if rise == _STEP_HEIGHT or blocked(land, x, y - rise, 0, -1, body.radius, LAND):
            return brush_aside(world, land, body, rise)
        rise += 1
    x, y = x + body.facing, y - rise
    sunk = 0
    while sunk <= _STEP_HEIGHT and not blocked(land, x, y + sunk, 0, 1, body.radius, LAND):
        sunk += 1
    over_the_edge = sunk > _STEP_HEIGHT
    to_x, to_y = x + 0.5, y + (0 if over_the_edge else sunk) + 0.5
    if not body.slight:
        other, _ = first_in_the_way(world, body.id, body.x, body.y, to_x - body.x, to_y - body.y, body.radius)
        if other != NOBODY:
            return False
    body.x, body.y, body.rests_on = to_x, to_y, NOBODY
    if over_the_edge:
        drop(body)
        body.vx, body.vy = body.facing * WALKING_SPEED * 0.5, 0.0
    return True


@inner
def jump(world: World, unit: Body, kind: int) -> None:
    across, up = (
        (150.0, 150.0)
        if kind == Jump.LONG
        else (0.0, 200.0)
        if kind == Jump.HIGH
        else (-BACKFLIP_DRIFT, 250.0)
    )
    drop(unit)
    unit.vx, unit.vy = unit.facing * across, -up
    report(world, What.JUMPED, unit.id, kind, unit.x, unit.y)
