"""The one flight routine: everything that is in the air moves, bounces and lands through it."""

import math

from artillery.rules.bodies import LAND, first_in_the_way, is_unit, is_wading, length, rest
from artillery.rules.frames import NOBODY, Pose
from artillery.rules.harm import fling, hurt
from artillery.rules.notices import What, report
from artillery.rules.world import DT, GRAVITY, Body, World
from terrain.jit import inlined, inner
from terrain.land import Land, zone_at
from terrain.materials import Zone
from terrain.sweep import blocked, surface_normal, sweep

SAFE_FALL = 400.0
WORM_BOUNCE = 0.35
BACKFLIP_DRIFT = 20.0
_FALL_DAMAGE = 0.07
"""For each px/s over the safe speed."""
_SLIDING_FRICTION = 0.35
_BEACH_BOUNCE = 0.2
_RIVER_BOUNCE = 0.3
_WALL_BOUNCE = 0.15
_FOOTHOLD = -0.3
"""A jumper lands on a surface whose normal points at least this far up."""
_RESTING_SPEED = 22.0
_AUDIBLE_SPEED = 60.0
_STALL_LIMIT = 6
_GIVE = 2


@inlined
def travel(world: World, land: Land, body: Body, solid: int, give: int) -> tuple[float, float, int]:
    """Move a body by one tick of its speed. Return the normal of what it hit, or (0, 0), and the body hit."""
    dx, dy = body.vx * DT, body.vy * DT
    other, free = NOBODY, 1.0
    if not body.slight:
        other, free = first_in_the_way(world, body.id, body.x, body.y, dx, dy, body.radius)
    body.x, body.y, step_x, step_y = sweep(
        land, body.x, body.y, dx * free, dy * free, body.radius, solid, give
    )
    if step_x != 0 or step_y != 0:
        normal_x, normal_y = surface_normal(land, math.floor(body.x), math.floor(body.y), body.radius, solid)
        if normal_x * dx + normal_y * dy >= 0.0:
            return float(-step_x), float(-step_y), NOBODY  # caught on a pixel that the slope hides
        return normal_x, normal_y, NOBODY
    if other == NOBODY:
        return 0.0, 0.0, NOBODY
    away_x, away_y = body.x - world.bodies[other].x, body.y - world.bodies[other].y
    apart = length(away_x, away_y)
    return away_x / apart, away_y / apart, other


@inner
def rebound(body: Body, normal_x: float, normal_y: float, bounce: float, glide: float) -> None:
    """Keep `bounce` of the speed into a surface, reversed, and `glide` of the speed along it."""
    into = min(body.vx * normal_x + body.vy * normal_y, 0.0)
    body.vx = (body.vx - into * normal_x) * glide - into * normal_x * bounce
    body.vy = (body.vy - into * normal_y) * glide - into * normal_y * bounce


@inner
def fall(world: World, land: Land, body: Body, solid: int) -> None:
    """One tick in the air for anything that survives meeting the ground."""
    body.vy += GRAVITY * DT
    from_x, from_y = body.x, body.y
    normal_x, normal_y, other = travel(world, land, body, solid, _GIVE)
    if normal_x == 0.0 and normal_y == 0.0:
        return
    impact = -(body.vx * normal_x + body.vy * normal_y)
    wading = is_wading(land, body)
    if impact > _AUDIBLE_SPEED:
        report(world, What.SPLASHED if wading else What.BOUNCED, body.kind, int(impact), body.x, body.y)
    if is_unit(body):
        _unit_hits(world, body, normal_x, normal_y, impact, other, wading)
    elif body.pose != Pose.JUMPING:
        kept = body.bounce
        if wading:
            kept *= _RIVER_BOUNCE
        elif zone_at(land, body.x, body.y) == Zone.BEACH:
            kept *= _BEACH_BOUNCE
        rebound(body, normal_x, normal_y, kept, kept)
    if body.pose == Pose.JUMPING:
        drift = body.vx
        rebound(body, normal_x, normal_y, _WALL_BOUNCE, 1.0)
        if normal_y < _FOOTHOLD:
            _touch_down(land, body, other)
            return
        if abs(drift) == BACKFLIP_DRIFT and body.vy < 0.0:
            body.vx = drift  # it hugs the wall on the way up, and so gets on to the ledge
    body.stalled = body.stalled + 1 if abs(body.x - from_x) + abs(body.y - from_y) < 0.4 else 0
    if body.stalled >= _STALL_LIMIT or length(body.vx, body.vy) < _RESTING_SPEED:
        supported = blocked(land, math.floor(body.x), math.floor(body.y), 0, 1, body.radius, solid)
        level = not is_unit(body) or abs(normal_x) < _SLIDING_FRICTION or body.stalled >= _STALL_LIMIT
        if level and (supported or (other != NOBODY and normal_y < 0.0)):
            rest(body, NOBODY if supported else other)


@inner
def _unit_hits(
    world: World, unit: Body, normal_x: float, normal_y: float, impact: float, other: int, wading: bool
) -> None:
    if unit.vy > SAFE_FALL and normal_y < -0.5 and not wading:
        hurt(world, unit, int((1.0 + _FALL_DAMAGE * (unit.vy - SAFE_FALL)) * world.rules.fall_damage))
    if unit.pose == Pose.JUMPING:
        return
    if other != NOBODY and impact > _AUDIBLE_SPEED and is_unit(world.bodies[other]):
        fling(world.bodies[other], -normal_x * impact * 0.5, -normal_y * impact * 0.5)
    along = abs(unit.vx * normal_y - unit.vy * normal_x)
    grip = _SLIDING_FRICTION * (1.0 + WORM_BOUNCE) * max(impact, 0.0)
    glide = 1.0 - grip / along if along > grip else 0.0
    soak = _RIVER_BOUNCE if wading else 1.0
    rebound(unit, normal_x, normal_y, WORM_BOUNCE * soak, glide * soak)


@inner
def _touch_down(land: Land, unit: Body, other: int) -> None:
    """End a jump on the spot, or by dropping the last pixel or two."""
    unit.vx = unit.vy = 0.0
    if other != NOBODY or blocked(land, math.floor(unit.x), math.floor(unit.y), 0, 1, unit.radius, LAND):
        rest(unit, other)
