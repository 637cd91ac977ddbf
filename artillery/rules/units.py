"""One tick in the life of a worm or soldier, and its death."""

from artillery.rules.bodies import LAND, drop, is_hanging, on_foot, remove
from artillery.rules.commands import FULL_CHARGE
from artillery.rules.frames import Kind, Pose
from artillery.rules.harm import end_control, explode
from artillery.rules.motion import SAFE_FALL, fall
from artillery.rules.notices import What, report
from artillery.rules.props import add_prop, meet
from artillery.rules.rope import swing
from artillery.rules.tools import fly_jetpack, glide
from artillery.rules.trigger import can_fire, carry_on, fire
from artillery.rules.walking import WALKING_SPEED, walk
from artillery.rules.world import Behaviour, Body, World
from terrain.jit import inner
from terrain.land import Land

DEATH_BLAST = 30
_SOLDIER_SPEED = 60.0
_CHUTE_OPENS_AT = SAFE_FALL - 100.0


@inner
def advance_unit(world: World, land: Land, unit: Body) -> None:
    if unit.clock > 0 or unit.charge > 0 or unit.busy > 0:
        _work_hands(world, land, unit)
    if unit.clock == 0 and (is_hanging(unit) or unit.pose == Pose.DIGGING):
        drop(unit)
    from_x, from_y = unit.x, unit.y
    _move(world, land, unit)
    unit.ducked = unit.ducked and unit.pose == Pose.RESTING
    if unit.x != from_x or unit.y != from_y:
        for index in range(world.state.units, world.state.count):
            meet(world, unit, world.bodies[index])
    if unit.fuse > 0:
        unit.fuse -= 1
        if unit.fuse == 0:
            _die(world, land, unit)
            return
    unit.awake = unit.pose != Pose.RESTING or unit.clock + unit.fuse + unit.charge + unit.busy > 0


@inner
def _work_hands(world: World, land: Land, unit: Body) -> None:
    if unit.busy > 0:
        carry_on(world, land, unit)
    if unit.charge > 0 and not on_foot(unit):
        unit.charge = 0
    falling = unit.pose == Pose.JUMPING and unit.vy > _CHUTE_OPENS_AT and can_fire(world, unit)
    if unit.charge == FULL_CHARGE or (
        falling and world.rules.weapons[unit.weapon].behaviour == Behaviour.PARACHUTE
    ):
        fire(world, land, unit)
    elif unit.charge > 0:
        unit.charge += 1
    # The clock waits for a shot that is being charged.
    if unit.clock > 1 or (unit.clock == 1 and unit.charge == 0):
        unit.clock -= 1
        if unit.clock == 0:
            end_control(unit)


@inner
def _move(world: World, land: Land, unit: Body) -> None:
    if on_foot(unit):
        if unit.walk != 0 and unit.charge == 0 and unit.busy == 0:
            unit.facing = unit.walk
            walk(world, land, unit, WALKING_SPEED if unit.kind == Kind.WORM else _SOLDIER_SPEED)
        else:
            unit.pose, unit.stride = Pose.RESTING, 0.0
    elif unit.pose == Pose.JUMPING or unit.pose == Pose.FLYING:
        fall(world, land, unit, LAND)
    elif unit.pose != Pose.DIGGING:
        if unit.walk != 0:
            unit.facing = unit.walk
        if unit.pose == Pose.ROPE:
            swing(world, land, unit)
        elif unit.pose == Pose.JETPACK:
            fly_jetpack(world, land, unit)
        else:
            glide(world, land, unit)


@inner
def _die(world: World, land: Land, unit: Body) -> None:
    """A worm goes out with a bang and leaves a gravestone. A soldier leaves the supplies that it guarded."""
    worm = unit.kind == Kind.WORM
    report(world, What.DIED, unit.id, 0, unit.x, unit.y)
    remove(unit)
    if worm:
        explode(world, land, unit.x, unit.y, DEATH_BLAST, float(DEATH_BLAST))
    remains = add_prop(world, Kind.GRAVE if worm else Kind.AMMO_CRATE, unit.x, unit.y)
    remains.team = unit.team
