"""The ninja rope: a rigid line from the worm to its last pivot, which wraps round corners.

Every stretch of it is always clear of land. A move that would break that, and cannot be mended by a new
pivot, is a bounce.
"""

import math

from artillery.rules.angles import direction
from artillery.rules.bodies import LAND, drop, length
from artillery.rules.frames import NOBODY, Pose
from artillery.rules.motion import rebound, travel
from artillery.rules.world import DT, GRAVITY, MAX_PIVOTS, Body, Pivot, Rope, World
from terrain.jit import inner
from terrain.land import Land
from terrain.materials import Material
from terrain.sweep import in_sight, overlaps, raycast

_SWING = 330.0
"""px/s² from holding left or right."""
_REEL = 210.0
_SHORTEST = 16.0
_TOP_SPEED = 950.0
_DRAG = 0.999
_BOUNCE = 0.75
_SUBSTEP = 1.0
"""px. In longer moves the rope could pass over a speck of land."""
_NEXT_THROW = 500
"""The aim after letting go, ready for the next throw."""


@inner
def throw_rope(world: World, land: Land, unit: Body, reach: float) -> bool:
    dx, dy = direction(unit.facing, unit.aim)
    distance, material = raycast(land, unit.x, unit.y, dx, dy, reach, LAND)
    if material == Material.AIR:
        return False
    rope = world.state.rope
    rope.count, rope.length, rope.wrapped = 1, distance - 1.0, 0.0
    hook = rope.pivots[0]
    hook.x, hook.y = unit.x + dx * rope.length, unit.y + dy * rope.length
    unit.pose, unit.rests_on, unit.fuel = Pose.ROPE, NOBODY, int(reach)
    return True


@inner
def let_go(unit: Body) -> None:
    if unit.pose == Pose.ROPE:
        unit.aim = _NEXT_THROW
        if unit.vx != 0.0:
            unit.facing = 1 if unit.vx > 0.0 else -1
    drop(unit)


@inner
def swing(world: World, land: Land, unit: Body) -> None:
    rope = world.state.rope
    hook = rope.pivots[0]
    if not overlaps(land, math.floor(hook.x), math.floor(hook.y), 2, LAND):
        let_go(unit)
        return
    unit.vx = (unit.vx + unit.walk * _SWING * DT) * _DRAG
    unit.vy = (unit.vy + GRAVITY * DT) * _DRAG
    reel = -unit.climb * _REEL * DT
    if (rope.length + reel < _SHORTEST and reel < 0.0) or (
        rope.wrapped + rope.length + reel > unit.fuel and reel > 0.0
    ):
        reel = 0.0
    substeps = int((length(unit.vx, unit.vy) * DT + abs(reel)) / _SUBSTEP) + 1
    for _ in range(substeps):
        if not _swing_a_little(world, land, unit, DT / substeps, reel / substeps):
            break


@inner
def _swing_a_little(world: World, land: Land, unit: Body, seconds: float, reel: float) -> bool:
    rope = world.state.rope
    pivot = rope.pivots[rope.count - 1]
    from_x, from_y = unit.x, unit.y
    out_x, out_y = (from_x - pivot.x) / rope.length, (from_y - pivot.y) / rope.length
    wanted = max(rope.length + reel, 1.0)
    # Reeling in keeps the angular momentum, which is where a good swing gets its speed.
    speed = (unit.vx * out_y - unit.vy * out_x) * rope.length / wanted
    speed = min(max(speed, -_TOP_SPEED), _TOP_SPEED)
    to_x, to_y = out_x * wanted + out_y * speed * seconds, out_y * wanted - out_x * speed * seconds
    reached = length(to_x, to_y)
    to_x, to_y = to_x / reached, to_y / reached
    unit.vx, unit.vy = (pivot.x + to_x * wanted - from_x) / DT, (pivot.y + to_y * wanted - from_y) / DT
    normal_x, normal_y, _ = travel(world, land, unit, LAND, 1)
    unit.vx, unit.vy = to_y * speed, -to_x * speed
    free = normal_x == 0.0 and normal_y == 0.0
    if not _wrap(land, rope, unit, from_x, from_y):
        unit.x, unit.y, unit.vx, unit.vy = from_x, from_y, -unit.vx * _BOUNCE, -unit.vy * _BOUNCE
        return False
    _unwrap(land, rope, unit)
    last = rope.pivots[rope.count - 1]
    rope.length = max(length(unit.x - last.x, unit.y - last.y), 1.0)
    if not free:
        rebound(unit, normal_x, normal_y, _BOUNCE, 1.0)
    return free


@inner
def _wrap(land: Land, rope: Rope, unit: Body, from_x: float, from_y: float) -> bool:
    """If land now cuts the last stretch, pin the rope where it last lay. False if that does not clear it."""
    pivot = rope.pivots[rope.count - 1]
    apart = max(length(pivot.x - unit.x, pivot.y - unit.y), 1e-9)
    dx, dy = (pivot.x - unit.x) / apart, (pivot.y - unit.y) / apart
    distance, material = raycast(land, unit.x, unit.y, dx, dy, apart, LAND)
    if material == Material.AIR:
        return True
    share = min((distance - 0.5) / rope.length, 1.0)
    x, y = from_x + (pivot.x - from_x) * share, from_y + (pivot.y - from_y) * share
    if rope.count == MAX_PIVOTS or not in_sight(land, unit.x, unit.y, x, y, LAND):
        return False
    corner = rope.pivots[rope.count]
    corner.x, corner.y = x, y
    corner.side = _turn(pivot, corner, unit)
    rope.wrapped += length(x - pivot.x, y - pivot.y)
    rope.count += 1
    return True


@inner
def _unwrap(land: Land, rope: Rope, unit: Body) -> None:
    while rope.count > 1:
        before, corner = rope.pivots[rope.count - 2], rope.pivots[rope.count - 1]
        if _turn(before, corner, unit) * corner.side > 0.0:
            return
        if not in_sight(land, unit.x, unit.y, before.x, before.y, LAND):
            return
        rope.wrapped -= length(corner.x - before.x, corner.y - before.y)
        rope.count -= 1


@inner
def _turn(before: Pivot, corner: Pivot, unit: Body) -> float:
    return (corner.x - before.x) * (unit.y - corner.y) - (corner.y - before.y) * (unit.x - corner.x)
