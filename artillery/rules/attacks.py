"""What each behaviour does at the moment of use."""

import math

from artillery.rules.angles import direction
from artillery.rules.bodies import COVER, LAND, first_in_the_way, is_bulky, is_unit, on_foot, within
from artillery.rules.commands import FULL_CHARGE, TICKS_PER_SECOND
from artillery.rules.frames import NOBODY, Kind, Pose
from artillery.rules.harm import deflects, dig_crater, fling, hurt
from artillery.rules.notices import What, report_line
from artillery.rules.props import add_prop
from artillery.rules.shots import launch
from artillery.rules.world import GRAVITY, Behaviour, Body, Weapon, World, roll
from terrain.jit import inner
from terrain.land import Land
from terrain.materials import BODY_RADIUS, Material
from terrain.sweep import in_sight, raycast

LOW_BOUNCE = 0.45
_PLACING_SPEED = 30.0
_STRIKE_HEIGHT = -250.0
_STRIKE_DIVE = 300.0


@inner
def throw(world: World, land: Land, unit: Body, weapon: Weapon) -> None:
    """Launch, throw, place or release. From a rope or in flight, the weapon is simply dropped."""
    vx, vy = unit.vx, unit.vy
    if on_foot(unit) and weapon.charged:
        dx, dy = direction(unit.facing, unit.aim)
        speed = weapon.speed * unit.charge / FULL_CHARGE
        vx, vy = dx * speed, dy * speed
    elif on_foot(unit):
        vx = unit.facing * _PLACING_SPEED
    shot = launch(world, land, unit.weapon, unit.x, unit.y, vx, vy)
    shot.owner, shot.team, shot.facing = unit.id, unit.team, unit.facing
    if weapon.homing:
        shot.target_x, shot.target_y = unit.target_x, unit.target_y
    if weapon.behaviour == Behaviour.BOUNCES and weapon.fuse == 0:
        shot.fuse = unit.fuse_seconds * TICKS_PER_SECOND
        shot.bounce *= 1.0 if unit.bouncy else LOW_BOUNCE


@inner
def shoot(world: World, land: Land, unit: Body, gun: Weapon) -> None:
    """One bullet."""
    stray = int((2.0 * roll(world) - 1.0) * gun.spread) if gun.spread > 0 else 0
    dx, dy = direction(unit.facing, unit.aim + stray)
    distance, material = raycast(land, unit.x, unit.y, dx, dy, gun.reach, COVER)
    other, share = first_in_the_way(world, unit.id, unit.x, unit.y, dx * distance, dy * distance, 0)
    x, y = unit.x + dx * distance * share, unit.y + dy * distance * share
    report_line(world, What.BULLET, unit.id, unit.weapon, unit.x, unit.y, x, y)
    if other != NOBODY:
        victim = world.bodies[other]
        if deflects(world, victim, unit.x, unit.y):
            return
        hurt(world, victim, gun.damage)
        if is_unit(victim):
            fling(victim, dx * gun.push, dy * gun.push)
    elif material != Material.AIR:
        dig_crater(world, land, x, y, gun.crater)


@inner
def strike(world: World, land: Land, unit: Body, weapon: Weapon) -> None:
    """Hit everything within reach in front that no wall shields."""
    dx, dy = direction(unit.facing, unit.aim)
    fist_x = unit.x + unit.facing * (unit.radius + 3.0)
    for index in range(world.state.count):
        other = world.bodies[index]
        if other.id == unit.id or not (is_bulky(other) or other.kind == Kind.MINE):
            continue
        in_reach = within(other, fist_x, unit.y, weapon.reach + other.radius)
        in_front = (other.x - unit.x) * unit.facing >= 0.0
        if in_reach and in_front and in_sight(land, unit.x, unit.y, other.x, other.y, LAND):
            if deflects(world, other, unit.x, unit.y):
                continue
            hurt(world, other, weapon.damage)
            fling(other, dx * weapon.push, dy * weapon.push - weapon.lift)


@inner
def call_strike(world: World, land: Land, unit: Body, weapon: Weapon) -> None:
    """Drop a row of missiles or crates from above the map, so that the middle one comes down on the mark."""
    drop = max(unit.target_y - _STRIKE_HEIGHT, 0.0)
    seconds = (math.sqrt(_STRIKE_DIVE * _STRIKE_DIVE + 2.0 * GRAVITY * drop) - _STRIKE_DIVE) / GRAVITY
    vx = unit.facing * weapon.speed
    for number in range(weapon.fragments):
        x = unit.target_x - vx * seconds + (number - (weapon.fragments - 1) / 2.0) * weapon.scatter
        launch(world, land, weapon.fragment, x, _STRIKE_HEIGHT, vx, _STRIKE_DIVE)
    for number in range(weapon.crates):
        x = unit.target_x + (number - (weapon.crates - 1) / 2.0) * weapon.scatter
        kind = Kind.HEALTH_CRATE if number % 2 == 1 else Kind.AMMO_CRATE
        add_prop(world, kind, x, -2.0 * BODY_RADIUS).pose = Pose.PARACHUTE
