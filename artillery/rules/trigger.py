"""When a weapon may be used, what it costs, and what that leaves of the turn."""

from artillery.rules.attacks import call_strike, shoot, strike, throw
from artillery.rules.bodies import drop, is_hanging, on_foot
from artillery.rules.frames import NOBODY, Kind, Pose
from artillery.rules.harm import end_control
from artillery.rules.notices import What, report
from artillery.rules.rope import let_go, throw_rope
from artillery.rules.tools import build_girder, dig, heal_team_nearby, teleport
from artillery.rules.world import Behaviour, Body, Weapon, World
from terrain.jit import inner
from terrain.land import Land

_BURST_EVERY = 6


@inner
def has_ammo(world: World, unit: Body, weapon: int) -> bool:
    unlocked = unit.team == NOBODY or world.state.round_number > world.rules.weapons[weapon].delay_rounds
    return unlocked and world.state.stocks[unit.team].ammo[weapon] != 0


@inner
def keeps_turn(weapon: Weapon) -> bool:
    return weapon.behaviour >= Behaviour.GIRDER


@inner
def can_fire(world: World, unit: Body) -> bool:
    if unit.weapon == NOBODY or unit.busy > 0:
        return False
    weapon = world.rules.weapons[unit.weapon]
    paid = unit.shots > 0 or (unit.roped and weapon.behaviour == Behaviour.ROPE)
    if not (paid or has_ammo(world, unit, unit.weapon)) or (weapon.targeted and not unit.targeted):
        return False
    if weapon.behaviour == Behaviour.PARACHUTE:
        return unit.pose == Pose.JUMPING
    if weapon.behaviour == Behaviour.ROPE or weapon.behaviour == Behaviour.JETPACK:
        return on_foot(unit) or unit.pose == Pose.JUMPING
    droppable = Behaviour.BOUNCES <= weapon.behaviour <= Behaviour.WALKS
    return unit.armed and (on_foot(unit) or (droppable and is_hanging(unit)))


@inner
def press(world: World, land: Land, unit: Body) -> None:
    if unit.busy > 0:
        if world.rules.weapons[unit.weapon].behaviour != Behaviour.HITSCAN:
            unit.busy = 1
    elif unit.charge == 0 and can_fire(world, unit):
        if world.rules.weapons[unit.weapon].charged and on_foot(unit):
            unit.charge = 1
        else:
            fire(world, land, unit)
    elif is_hanging(unit):
        let_go(unit)


@inner
def fire(world: World, land: Land, unit: Body) -> None:
    weapon = world.rules.weapons[unit.weapon]
    x, y = unit.x, unit.y
    unit.aim = min(max(unit.aim, weapon.lowest_aim), weapon.highest_aim)
    used = _use(world, land, unit, weapon)
    unit.charge = 0
    if not used:
        return
    report(world, What.FIRED, unit.id, unit.weapon, x, y)
    roping = weapon.behaviour == Behaviour.ROPE
    if unit.shots == 0 and not (roping and unit.roped):
        stock = world.state.stocks[unit.team]
        if stock.ammo[unit.weapon] > 0:
            stock.ammo[unit.weapon] -= 1
    unit.roped = unit.roped or roping
    unit.targeted = False
    if not keeps_turn(weapon):
        unit.shots = (unit.shots if unit.shots > 0 else weapon.shots) - 1
        unit.armed = unit.shots > 0
        if unit.clock > 0 and not unit.armed:
            unit.clock = unit.busy + world.rules.retreat_ticks + 1


@inner
def _use(world: World, land: Land, unit: Body, weapon: Weapon) -> bool:
    """False if it cannot be used like that, which costs nothing."""
    behaviour = weapon.behaviour
    if behaviour <= Behaviour.WALKS:
        throw(world, land, unit, weapon)
        if behaviour == Behaviour.WALKS and on_foot(unit):
            unit.busy = weapon.fuse
    elif behaviour == Behaviour.SKY:
        call_strike(world, land, unit, weapon)
    elif behaviour == Behaviour.HITSCAN:
        shoot(world, land, unit, weapon)
        unit.busy = (weapon.burst - 1) * _BURST_EVERY
    elif behaviour == Behaviour.MELEE:
        strike(world, land, unit, weapon)
    elif behaviour == Behaviour.DIGS:
        unit.pose, unit.busy = Pose.DIGGING, weapon.duration
    elif behaviour == Behaviour.HEALS:
        heal_team_nearby(world, unit, weapon)
    elif behaviour == Behaviour.TELEPORT:
        return teleport(world, land, unit)
    elif behaviour == Behaviour.GIRDER:
        return build_girder(world, land, unit, weapon.reach)
    elif behaviour == Behaviour.ROPE:
        return throw_rope(world, land, unit, weapon.reach)
    elif behaviour == Behaviour.JETPACK:
        unit.pose, unit.fuel, unit.rests_on = Pose.JETPACK, weapon.duration, NOBODY
    else:
        unit.pose = Pose.PARACHUTE
    return True


@inner
def carry_on(world: World, land: Land, unit: Body) -> None:
    """One tick of a weapon that takes time. The retreat clock starts when it is done."""
    weapon = world.rules.weapons[unit.weapon]
    if weapon.behaviour == Behaviour.DIGS and not (
        unit.pose == Pose.DIGGING and dig(world, land, unit, weapon)
    ):
        unit.busy = 1
    unit.busy -= 1
    if weapon.behaviour == Behaviour.HITSCAN and unit.busy % _BURST_EVERY == 0:
        shoot(world, land, unit, weapon)
    if unit.busy > 0:
        return
    if unit.pose == Pose.DIGGING:
        drop(unit)
    if weapon.behaviour == Behaviour.WALKS:
        for index in range(world.state.units, world.state.count):
            walker = world.bodies[index]
            if walker.kind == Kind.SHOT and walker.owner == unit.id and walker.weapon == unit.weapon:
                walker.fuse = 1
    if not unit.armed:
        unit.clock = min(unit.clock, world.rules.retreat_ticks + 1)


@inner
def surrender(world: World, team: int) -> None:
    for index in range(world.state.units):
        worm = world.bodies[index]
        if worm.kind == Kind.WORM and worm.team == team:
            worm.health, worm.awake = 0, True
            end_control(worm)
