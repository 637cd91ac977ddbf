"""Carrying out a command, if it is legal."""

from artillery.rules.bodies import is_hanging, is_unit, on_foot
from artillery.rules.commands import RIGHT_ANGLE, Jump, Verb
from artillery.rules.frames import Kind, Pose
from artillery.rules.harm import end_control
from artillery.rules.rope import let_go
from artillery.rules.trigger import fire, has_ammo, press, surrender
from artillery.rules.walking import jump
from artillery.rules.world import MAX_WEAPONS, Behaviour, Body, World
from terrain.jit import inner, kernel
from terrain.land import Land

_FARTHEST_TARGET = 100_000


@kernel
def obey(world: World, land: Land, who: int, verb: int, a: int, b: int) -> None:
    """A unit takes commands while its clock runs. At any time, a soldier may turn, duck or shoot if armed."""
    if not 0 <= who < world.state.units:
        return
    unit = world.bodies[who]
    if not is_unit(unit) or unit.health <= 0 or (unit.clock == 0 and unit.kind != Kind.SOLDIER):
        return
    unit.awake = True
    sign = min(max(a, -1), 1)
    if verb == Verb.AIM:
        _aim(world, unit, a)
    elif verb == Verb.FACE:
        if sign != 0 and unit.busy == 0:
            unit.facing = sign
    elif verb == Verb.CHARGE:
        press(world, land, unit)
    elif verb == Verb.FIRE:
        if unit.charge > 0:
            fire(world, land, unit)
    elif verb == Verb.DUCK:
        unit.ducked = a != 0 and unit.kind == Kind.SOLDIER and unit.pose == Pose.RESTING
    elif unit.clock > 0:
        _obey_in_turn(world, unit, verb, a, b, sign)


@inner
def _obey_in_turn(world: World, unit: Body, verb: int, a: int, b: int, sign: int) -> None:
    idle_hands = unit.charge == 0 and unit.busy == 0
    if verb == Verb.WALK:
        unit.walk = sign
    elif verb == Verb.CLIMB:
        unit.climb = sign
    elif verb == Verb.JUMP:
        if is_hanging(unit):
            let_go(unit)
        elif on_foot(unit) and idle_hands and Jump.LONG <= a <= Jump.BACKFLIP:
            jump(world, unit, a)
    elif verb == Verb.SELECT:
        if idle_hands and unit.shots == 0 and 0 <= a < MAX_WEAPONS and _may_take(world, unit, a):
            unit.weapon = a
    elif verb == Verb.FUSE:
        unit.fuse_seconds = min(max(a, 1), 5)
    elif verb == Verb.BOUNCE:
        unit.bouncy = a != 0
    elif verb == Verb.TARGET:
        if max(abs(a), abs(b)) < _FARTHEST_TARGET:
            unit.targeted, unit.target_x, unit.target_y = True, a, b
    elif verb == Verb.SKIP:
        if unit.busy == 0:
            end_control(unit)
    elif verb == Verb.SURRENDER and unit.kind == Kind.WORM:
        surrender(world, unit.team)


@inner
def _may_take(world: World, unit: Body, weapon: int) -> bool:
    return has_ammo(world, unit, weapon) or (
        unit.roped and world.rules.weapons[weapon].behaviour == Behaviour.ROPE
    )


@inner
def _aim(world: World, unit: Body, aim: int) -> None:
    if unit.pose == Pose.DIGGING:
        tool = world.rules.weapons[unit.weapon]
        aim = min(max(aim, tool.lowest_aim), tool.highest_aim)
    unit.aim = min(max(aim, -RIGHT_ANGLE), RIGHT_ANGLE)
