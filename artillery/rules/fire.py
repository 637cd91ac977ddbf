"""Flames that drift and scorch, and trees that burn and set their neighbours alight."""

import math

from artillery.rules.bodies import LAND, is_wading, remove, spawn, within
from artillery.rules.frames import Kind, Pose
from artillery.rules.harm import fling, hurt
from artillery.rules.motion import fall
from artillery.rules.world import DT, Body, Trunk, World, roll
from terrain.jit import inner
from terrain.land import Brush, Land, material_at, paint, zone_at
from terrain.materials import Material, Zone

_FLAME_TICKS = 170
_SCORCH_EVERY = 30
_SCORCH_REACH = 20.0
_FLAME_DAMAGE = 2
_KINDLING_REACH = 22.0
_BLAZE_TICKS = 120
_BLAZE_REACH = 42.0
_BLAZE_DAMAGE = 5
_SPREADS_AT = 60
_SPREAD_REACH = 130.0
_SPREAD_WITH_WIND = 70.0
_TRUNK_RADIUS = 14.0


@inner
def spill_flames(world: World, x: float, y: float, count: int) -> None:
    for _ in range(count):
        flame = spawn(world, Kind.FLAME, x, y, 1)
        flame.vx, flame.vy = (roll(world) - 0.5) * 240.0, -30.0 - roll(world) * 130.0
        flame.fuse, flame.slight = _FLAME_TICKS + int(roll(world) * _SCORCH_EVERY), True


@inner
def burn(world: World, land: Land, flame: Body) -> None:
    flame.fuse -= 1
    if flame.fuse <= 0 or is_wading(land, flame):
        remove(flame)
        return
    if flame.pose == Pose.FLYING:
        flame.vx = (flame.vx + world.state.wind * world.rules.full_wind * DT) * 0.98
        fall(world, land, flame, LAND)
    if flame.fuse % _SCORCH_EVERY == 0:
        _scorch(world, land, flame, _SCORCH_REACH, _FLAME_DAMAGE)
        for index in range(world.tree_count):
            tree = world.trees[index]
            if abs(tree.x - flame.x) < _KINDLING_REACH and -20.0 < tree.y - flame.y < tree.height:
                _ignite(world, land, tree)
        if flame.pose == Pose.RESTING:
            fling(flame, world.state.wind * 30.0, -50.0)


@inner
def blaze(world: World, land: Land, fire: Body) -> None:
    """One tick of a burning tree, whose height is kept in the fire's `radius`."""
    fire.fuse -= 1
    if fire.fuse % _SCORCH_EVERY == 0:
        _scorch(world, land, fire, _BLAZE_REACH, _BLAZE_DAMAGE)
    if fire.fuse == _SPREADS_AT:
        for index in range(world.tree_count):
            tree = world.trees[index]
            reach = _SPREAD_REACH + _SPREAD_WITH_WIND * world.state.wind * (1.0 if tree.x > fire.x else -1.0)
            if within(fire, float(tree.x), float(tree.y), reach) and not _river_between(land, fire, tree):
                _ignite(world, land, tree)
    if fire.fuse == 0:
        paint(land, Brush.BURN, fire.x, fire.y, 0.0, -float(fire.radius), _TRUNK_RADIUS)
        remove(fire)


@inner
def _river_between(land: Land, fire: Body, tree: Trunk) -> bool:
    return zone_at(land, (fire.x + tree.x) / 2.0, (fire.y + tree.y) / 2.0 - 10.0) == Zone.RIVER


@inner
def _ignite(world: World, land: Land, tree: Trunk) -> None:
    if material_at(land, tree.x, tree.y - tree.height // 2) != Material.TRUNK:
        return
    for index in range(world.state.units, world.state.count):
        other = world.bodies[index]
        if other.kind == Kind.BLAZE and math.floor(other.x) == tree.x and math.floor(other.y) == tree.y:
            return
    fire = spawn(world, Kind.BLAZE, float(tree.x), float(tree.y), tree.height)
    fire.pose, fire.fuse = Pose.RESTING, _BLAZE_TICKS


@inner
def _scorch(world: World, land: Land, fire: Body, reach: float, damage: int) -> None:
    for index in range(world.state.count):
        body = world.bodies[index]
        if body.health > 0 and within(body, fire.x, fire.y, reach) and not is_wading(land, body):
            hurt(world, body, damage)
