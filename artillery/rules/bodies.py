"""Making and removing bodies, and the questions that every part of the physics asks of them."""

import math

from artillery.rules.frames import NOBODY, Kind, Pose
from artillery.rules.world import MAX_BODIES, Body, World
from terrain.jit import inlined, inner
from terrain.land import Land, material_at
from terrain.materials import Material
from terrain.records import table
from terrain.sweep import blocked

LAND = Material.SAND.value
"""The softest material that stops a body."""
COVER = Material.TRUNK.value
"""The softest material that stops a shot."""

_TOUCHING = 2.0
"""Bodies that overlap by more than this pass through each other, as a shot does out of its gun."""


def obstacles_in(world: World) -> list[tuple[int, float, float]]:
    """The id and place of every unit, crate, barrel and mine."""
    bodies = table(world.bodies)[: world.state.count][["kind", "id", "x", "y"]].tolist()
    return [(id, x, y) for kind, id, x, y in bodies if Kind.GONE < kind <= Kind.MINE]


@inner
def spawn(world: World, kind: Kind, x: float, y: float, radius: int) -> Body:
    """Add a body in free fall. In a full world it takes the last place, from whatever was there."""
    state = world.state
    index = state.units
    while index < min(state.count, MAX_BODIES - 1) and world.bodies[index].kind != Kind.GONE:
        index += 1
    state.count = max(state.count, index + 1)
    world.bodies[index] = world.blank
    body = world.bodies[index]
    body.kind, body.x, body.y, body.radius = kind, x, y, radius
    body.id, body.pose, body.facing, body.awake = state.next_id, Pose.FLYING, 1, True
    body.team = body.weapon = body.rests_on = body.owner = NOBODY
    state.next_id += 1
    return body


@inner
def remove(body: Body) -> None:
    body.kind, body.awake, body.clock, body.health = Kind.GONE, False, 0, 0


@inner
def is_unit(body: Body) -> bool:
    return body.kind == Kind.WORM or body.kind == Kind.SOLDIER


@inner
def is_bulky(body: Body) -> bool:
    """Does it stand in the way of units and shots?"""
    return is_unit(body) or body.kind == Kind.BARREL


@inner
def is_crate(body: Body) -> bool:
    return body.kind == Kind.HEALTH_CRATE or body.kind == Kind.AMMO_CRATE


@inner
def on_foot(body: Body) -> bool:
    return body.pose == Pose.RESTING or body.pose == Pose.WALKING


@inner
def is_hanging(body: Body) -> bool:
    return body.pose == Pose.ROPE or body.pose == Pose.JETPACK or body.pose == Pose.PARACHUTE


@inner
def length(dx: float, dy: float) -> float:
    return math.sqrt(dx * dx + dy * dy)


@inner
def within(body: Body, x: float, y: float, reach: float) -> bool:
    dx, dy = body.x - x, body.y - y
    return dx * dx + dy * dy < reach * reach


@inner
def is_wading(land: Land, body: Body) -> bool:
    return material_at(land, math.floor(body.x), math.floor(body.y) + body.radius - 1) == Material.WATER


@inner
def stands_on_land(land: Land, body: Body) -> bool:
    return blocked(land, math.floor(body.x), math.floor(body.y), 0, 1, body.radius, LAND)


@inner
def rest(body: Body, on: int) -> None:
    body.pose, body.vx, body.vy, body.stalled, body.rests_on = Pose.RESTING, 0.0, 0.0, 0, on
    body.roped = False


@inner
def drop(body: Body) -> None:
    """Let a body fall from where it is. A unit that was not thrown lands on its feet."""
    body.pose = Pose.JUMPING if is_unit(body) else Pose.FLYING
    body.awake, body.rests_on, body.stalled = True, NOBODY, 0


@inner
def drop_unsupported(world: World, land: Land, x: float, y: float, reach: float) -> None:
    """Let go of whatever lay on ground that has just been dug away."""
    for index in range(world.state.count):
        body = world.bodies[index]
        lying = body.kind != Kind.GONE and body.kind < Kind.BLAZE and on_foot(body)
        if lying and within(body, x, y, reach + body.radius + 3) and not stands_on_land(land, body):
            drop(body)


@inlined
def first_in_the_way(
    world: World, mover: int, x: float, y: float, dx: float, dy: float, radius: int
) -> tuple[int, float]:
    """The first bulky body that a disc meets on its way by (dx, dy), and how much of the way is free."""
    first, free = NOBODY, 1.0
    span_x = abs(dx) + radius + 16.0
    for index in range(world.state.count):
        other = world.bodies[index]
        off_x = other.x - x
        if abs(off_x) > span_x or not is_bulky(other) or other.id == mover:
            continue
        off_y = other.y - y
        touch = float(radius + other.radius)
        closing, apart_squared = off_x * dx + off_y * dy, off_x * off_x + off_y * off_y
        if closing <= 0.0 or apart_squared < (touch - _TOUCHING) * (touch - _TOUCHING):
            continue
        step_squared = dx * dx + dy * dy
        discriminant = closing * closing - step_squared * (apart_squared - touch * touch)
        if discriminant > 0.0:
            share = max((closing - math.sqrt(discriminant)) / step_squared, 0.0)
            if share < free:
                first, free = index, share
    return first, free
