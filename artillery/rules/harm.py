"""Damage, knock-back, craters and drowning."""

from artillery.rules.bodies import drop_unsupported, is_crate, is_unit, length, remove
from artillery.rules.frames import NOBODY, Kind, Pose
from artillery.rules.notices import What, report
from artillery.rules.world import Body, World
from terrain.jit import inner
from terrain.land import Brush, Land, paint, zone_at
from terrain.materials import Zone

KNOCK_BACK = 7.4
"""px/s for each point of damage."""
BEACH_CRATER = 1.3
DUCKED_BLAST = 0.75
"""The share of a blast that a crouching soldier takes."""
_FULL_DAMAGE_RADIUS = 4.0
_CHAIN_TICKS = 8
"""A broken barrel or crate goes off a moment later, so that a chain ripples."""


@inner
def blast_reach(damage: int) -> float:
    return 2.0 * damage + _FULL_DAMAGE_RADIUS


@inner
def blast_damage(damage: int, distance: float) -> int:
    return max(min(damage, int((blast_reach(damage) - distance) / 2.0)), 0)


@inner
def end_control(unit: Body) -> None:
    unit.clock = unit.shots = unit.walk = unit.climb = unit.charge = unit.busy = 0
    unit.armed = False


@inner
def hurt(world: World, body: Body, damage: int) -> None:
    lost = min(damage, body.health)
    if lost <= 0:
        return
    if is_unit(body):
        body.health -= lost
        body.awake = True
        end_control(body)
        report(world, What.HURT, body.id, lost, body.x, body.y)
    elif body.kind == Kind.BARREL or is_crate(body):
        body.health -= lost
        if body.health == 0:
            body.fuse, body.awake = _CHAIN_TICKS, True


@inner
def deflects(world: World, body: Body, from_x: float, from_y: float) -> bool:
    """A shield in hand turns whatever comes from within 45 degrees of straight ahead."""
    guarding = body.kind == Kind.SOLDIER and body.weapon != NOBODY and world.rules.weapons[body.weapon].guards
    if guarding and (from_x - body.x) * body.facing > abs(from_y - body.y):
        report(world, What.DEFLECTED, body.id, 0, body.x, body.y)
        return True
    return False


@inner
def fling(body: Body, vx: float, vy: float) -> None:
    body.vx += vx
    body.vy += vy
    body.pose, body.awake, body.rests_on, body.stalled = Pose.FLYING, True, NOBODY, 0


@inner
def dig_crater(world: World, land: Land, x: float, y: float, radius: float) -> None:
    paint(land, Brush.DIG, x, y, 0.0, 0.0, radius)
    drop_unsupported(world, land, x, y, radius)


@inner
def explode(world: World, land: Land, x: float, y: float, damage: int, crater: float) -> None:
    if zone_at(land, x, y) == Zone.BEACH:
        crater *= BEACH_CRATER
    report(world, What.EXPLODED, NOBODY, int(crater), x, y)
    reach = blast_reach(damage)
    for index in range(world.state.count):
        body = world.bodies[index]
        dx, dy = body.x - x, body.y - y
        if abs(dx) > reach or body.kind == Kind.GONE or body.kind > Kind.MINE:
            continue
        distance = length(dx, dy)
        dealt = blast_damage(damage, distance)
        if body.ducked:
            dealt = int(dealt * DUCKED_BLAST)
        if dealt == 0 or deflects(world, body, x, y):
            continue
        hurt(world, body, dealt)
        if distance < 1.0:
            dx, dy, distance = 0.0, -1.0, 1.0
        if is_unit(body) or body.kind == Kind.MINE:
            fling(body, dx / distance * dealt * KNOCK_BACK, dy / distance * dealt * KNOCK_BACK)
    dig_crater(world, land, x, y, crater)


@inner
def sink(world: World, body: Body) -> None:
    report(world, What.SPLASHED, body.kind, 0, body.x, world.state.sea_y)
    if is_unit(body):
        hurt(world, body, body.health)
        report(world, What.DIED, body.id, 1, body.x, body.y)
    remove(body)
