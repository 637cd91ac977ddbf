"""What weapons let loose: shells, grenades and walking bombs, and what they do when they go off."""

import math

from artillery.rules.bodies import COVER, LAND, is_unit, length, on_foot, remove, spawn, within
from artillery.rules.fire import spill_flames
from artillery.rules.frames import NOBODY, Kind, Pose
from artillery.rules.harm import explode
from artillery.rules.motion import fall, travel
from artillery.rules.notices import What, report
from artillery.rules.walking import walk
from artillery.rules.world import DT, GRAVITY, Behaviour, Body, Weapon, World, roll
from terrain.jit import inlined, inner
from terrain.land import Land
from terrain.sweep import overlaps

_HOMES_AFTER = 30
_HOMING_SPEED = 520.0
_HOMING_GRIP = 0.07
_SMOKE_ROUNDS = 2
_THROWN_BACK = 0.2
_HOP_ACROSS = 60.0
_HOP_UP = 240.0


@inner
def launch(world: World, land: Land, weapon: int, x: float, y: float, vx: float, vy: float) -> Body:
    row = world.rules.weapons[weapon]
    shot = spawn(world, Kind.MINE if row.proximity else Kind.SHOT, x, y, row.radius)
    shot.weapon, shot.vx, shot.vy, shot.bounce = weapon, vx, vy, row.bounce
    shot.facing = -1 if vx < 0.0 else 1
    shot.fuse = 0 if row.proximity else row.fuse
    shot.slight = row.behaviour == Behaviour.PLACED or row.behaviour == Behaviour.WALKS
    shot.in_tree = shot.slight or overlaps(land, math.floor(x), math.floor(y), row.radius, COVER)
    return shot


@inlined
def advance_shot(world: World, land: Land, shot: Body) -> None:
    weapon = world.rules.weapons[shot.weapon]
    # Units stand in front of trees, so what they let loose there ignores trunks until it is clear of them.
    if shot.in_tree and not shot.slight:
        shot.in_tree = overlaps(land, math.floor(shot.x), math.floor(shot.y), shot.radius, COVER)
    solid = LAND if shot.in_tree else COVER
    if weapon.behaviour == Behaviour.FLIES:
        _steer(world, shot, weapon)
        normal_x, normal_y, _ = travel(world, land, shot, solid, 0)
        if normal_x != 0.0 or normal_y != 0.0:
            detonate(world, land, shot)
        return
    if not on_foot(shot):
        if weapon.behaviour == Behaviour.WALKS:
            shot.pose, shot.vx = Pose.JUMPING, shot.facing * _HOP_ACROSS
        fall(world, land, shot, solid)
    elif weapon.behaviour == Behaviour.WALKS:
        _trot(world, land, shot, weapon)
    shot.fuse -= 1
    if shot.fuse <= 0:
        detonate(world, land, shot)


@inlined
def _steer(world: World, shot: Body, weapon: Weapon) -> None:
    if weapon.homing and _HOMES_AFTER < shot.age < _HOMES_AFTER + weapon.duration:
        dx, dy = shot.target_x - shot.x, shot.target_y - shot.y
        scale = _HOMING_SPEED / max(length(dx, dy), 1.0)
        shot.vx += (dx * scale - shot.vx) * _HOMING_GRIP
        shot.vy += (dy * scale - shot.vy) * _HOMING_GRIP
    else:
        shot.vx += weapon.wind * world.state.wind * world.rules.full_wind * DT
        shot.vy += GRAVITY * DT


@inner
def _trot(world: World, land: Land, walker: Body, weapon: Weapon) -> None:
    """Walk on, hop at a wall, and turn back from one that a hop did not clear."""
    if walk(world, land, walker, weapon.speed):
        return
    if within(walker, float(walker.target_x), float(walker.target_y), 4.0):
        walker.facing = -walker.facing
    else:
        walker.target_x, walker.target_y = int(walker.x), int(walker.y)
        walker.pose, walker.vy = Pose.JUMPING, -_HOP_UP


@inner
def detonate(world: World, land: Land, shot: Body) -> None:
    weapon = world.rules.weapons[shot.weapon]
    x, y, owner = shot.x, shot.y, shot.owner
    # What bursts on impact throws its fragments back the way that it came.
    back_x = -shot.vx * _THROWN_BACK if weapon.behaviour == Behaviour.FLIES else 0.0
    remove(shot)
    if weapon.damage > 0:
        explode(world, land, x, y, weapon.damage, weapon.crater)
    for _ in range(weapon.fragments):
        vx, vy = (roll(world) - 0.5) * weapon.scatter, -(0.7 + 0.5 * roll(world)) * weapon.scatter
        launch(world, land, weapon.fragment, x, y, back_x + vx, vy)
    spill_flames(world, x, y, weapon.flames)
    if weapon.smoke > 0:
        cloud = spawn(world, Kind.SMOKE, x, y, weapon.smoke)
        cloud.pose, cloud.awake, cloud.age = Pose.RESTING, False, -_SMOKE_ROUNDS * world.rules.teams
    if weapon.plants:
        report(world, What.PLANTED, owner, 0, x, y)
    if weapon.behaviour == Behaviour.WALKS and owner != NOBODY and is_unit(world.bodies[owner]):
        world.bodies[owner].busy = min(world.bodies[owner].busy, 1)
