"""One tick of the world. Real play and the bots' trials both go through `step`."""

from artillery.rules.bodies import drop, is_bulky, is_unit, on_foot, remove, rest, within
from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.fire import blaze, burn
from artillery.rules.frames import NOBODY, Kind
from artillery.rules.harm import sink
from artillery.rules.props import advance_prop
from artillery.rules.shots import advance_shot
from artillery.rules.units import advance_unit
from artillery.rules.world import World
from terrain.jit import inner, kernel
from terrain.land import Land

SETTLE_LIMIT = 40 * TICKS_PER_SECOND
"""After this long with nobody in control, whatever still moves is stopped."""
_DYING_TICKS = 30
_SEA_RISE_PER_TICK = 1.0


@kernel
def run_tick(world: World, land: Land) -> tuple[bool, bool, bool, bool]:
    """Step, and answer in one call all that Python asks on every tick."""
    going_on = step(world, land)
    in_control = world.state.active != NOBODY and world.bodies[world.state.active].clock > 0
    return going_on, in_control, world.notice_count > 0, land.edits.count > 0


@kernel
def step(world: World, land: Land) -> bool:
    """Return whether anything is still going on: false once all is at rest and nobody takes commands."""
    state = world.state
    going_on = state.sea_y > state.sea_goal
    if going_on:
        _raise_sea(world)
    state.unattended += 1
    world.work += state.count
    bulk_moved = False
    for index in range(state.count):
        body = world.bodies[index]
        if not body.awake:
            continue
        going_on = True
        body.age += 1
        world.work += 8 * (body.radius + 1) + 5 * land.edits.count + (0 if body.slight else state.count)
        if body.kind == Kind.SHOT:
            advance_shot(world, land, body)
        elif is_unit(body):
            if body.clock > 0:
                state.unattended = 0
            bulk_moved = True
            advance_unit(world, land, body)
        elif body.kind == Kind.FLAME:
            burn(world, land, body)
        elif body.kind == Kind.BLAZE:
            blaze(world, land, body)
        else:
            bulk_moved = True
            advance_prop(world, land, body)
        if body.y > state.sea_y and body.kind != Kind.GONE:
            sink(world, body)
    if bulk_moved:
        _drop_perched(world)
    if state.unattended > SETTLE_LIMIT:
        _stop_everything(world)
    return going_on or _wind_down(world)


@inner
def _raise_sea(world: World) -> None:
    state = world.state
    state.sea_y = max(state.sea_y - _SEA_RISE_PER_TICK, state.sea_goal)
    for index in range(state.count):
        body = world.bodies[index]
        if body.kind != Kind.GONE and body.y > state.sea_y:
            sink(world, body)


@inner
def _drop_perched(world: World) -> None:
    """Let go of whatever stood on a body that has since left."""
    for index in range(world.state.count):
        body = world.bodies[index]
        if body.rests_on != NOBODY and body.kind != Kind.GONE and on_foot(body):
            below = world.bodies[body.rests_on]
            if not (is_bulky(below) and within(body, below.x, below.y, body.radius + below.radius + 1.5)):
                drop(body)


@inner
def _stop_everything(world: World) -> None:
    world.state.unattended = 0
    for index in range(world.state.count):
        body = world.bodies[index]
        if body.awake and Kind.SHOT <= body.kind <= Kind.BLAZE:
            remove(body)
        elif body.awake:
            rest(body, NOBODY)


@inner
def _wind_down(world: World) -> bool:
    """With all else at rest, the dead go off one at a time. False when there are none left."""
    state = world.state
    for index in range(state.units):
        unit = world.bodies[index]
        if is_unit(unit) and unit.health == 0:
            unit.fuse, unit.awake, state.unattended = _DYING_TICKS, True, 0
            return True
    while state.count > state.units and world.bodies[state.count - 1].kind == Kind.GONE:
        state.count -= 1
    state.unattended = 0
    return False
