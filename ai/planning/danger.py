"""How dangerous a place is to end a turn in, in points: a quick look that is taken at every place."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.soldiers.perception import notices
from ai.trials.attempt import Stakes
from artillery.rules.bodies import COVER, LAND, length
from artillery.rules.frames import Kind
from artillery.rules.world import Body, World
from terrain.grid import Floats
from terrain.jit import inner, kernel
from terrain.land import Land, zone_at
from terrain.materials import Material, Zone
from terrain.records import Record, Rows
from terrain.sweep import in_sight, raycast

SHELTER_REACH = 45.0

_FULL_EXPOSURE = 24.0
_OUT_OF_SIGHT = 0.5
_BEHIND_WALL = 0.55
_UNDER_ROOF = 0.65
_ROOF_REACH = 140.0
_ZONE_EXPOSURE = np.array(
    [{Zone.BEACH: 1.35, Zone.RIVER: 1.25, Zone.FOREST: 0.7, Zone.CAVE: 0.6}.get(zone, 1.0) for zone in Zone]
)
_KNOCKS = (45.0, 110.0, 190.0)
"""How far a worm might be thrown."""
_DROWNING_RISK = 0.035
_THIN_ICE = 70.0
_BLAST = 100.0
_SOLDIER_FIRE = 7.0


class Danger(Record):
    exposure: float
    brink: float
    hazards: float
    crowding: float
    soldiers: float
    flood: float


class Outlook(Record):
    next_enemy: int
    flood_y: float
    """Where the sea will be by this team's next turn."""
    wooded: bool
    """Count the place as forest: a sapling has just been planted."""


def judge(
    world: World, land: Land, who: int, stakes: Stakes, outlook: Outlook, places: NDArray[Any]
) -> NDArray[Any]:
    """The danger of each (x, y)."""
    dangers = Danger.zeros(len(places))
    _judge(world, land, who, stakes, outlook, places, dangers)
    return dangers


@kernel
def _judge(
    world: World,
    land: Land,
    who: int,
    stakes: Stakes,
    outlook: Outlook,
    places: Floats,
    dangers: Rows[Danger],
) -> None:
    me = world.bodies[who]
    life = me.health + stakes.kill
    for index in range(len(places)):
        x, y, danger = places[index, 0], places[index, 1], dangers[index]
        zone = Zone.FOREST.value if outlook.wooded else zone_at(land, x, y)
        danger.exposure = _exposure(world, land, me, outlook.next_enemy, x, y) * _ZONE_EXPOSURE[zone]
        danger.brink = life * _DROWNING_RISK * _ways_to_drown(world, land, x, y)
        danger.flood = life * min(max((y - outlook.flood_y) / _THIN_ICE + 0.3, 0.0) * 3.0, 1.0)
        if outlook.flood_y == world.state.sea_y:
            danger.flood = 0.0
        for other_index in range(world.state.count):
            other = world.bodies[other_index]
            nearness = max(1.0 - length(other.x - x, other.y - y) / _BLAST, 0.0)
            if other.kind == Kind.MINE or other.kind == Kind.BARREL:
                danger.hazards += 22.0 * nearness
            elif other.kind == Kind.WORM and other.team == me.team and other_index != who:
                danger.crowding += 18.0 * nearness
            elif (
                other.kind == Kind.SOLDIER and not outlook.wooded and notices(world, land, other_index, x, y)
            ):
                danger.soldiers += _SOLDIER_FIRE


@inner
def _exposure(world: World, land: Land, me: Body, next_enemy: int, x: float, y: float) -> float:
    """To each enemy's straight shots and lobs, counting most the one who moves next."""
    wall_left = raycast(land, x, y, -1.0, 0.0, SHELTER_REACH, COVER)[1] != Material.AIR
    wall_right = raycast(land, x, y, 1.0, 0.0, SHELTER_REACH, COVER)[1] != Material.AIR
    roof_left = raycast(land, x, y, -0.4, -0.9165, _ROOF_REACH, COVER)[1] != Material.AIR
    roof_right = raycast(land, x, y, 0.4, -0.9165, _ROOF_REACH, COVER)[1] != Material.AIR
    total = weights = 0.0
    for index in range(world.state.units):
        enemy = world.bodies[index]
        if enemy.kind != Kind.WORM or enemy.team == me.team or enemy.health == 0:
            continue
        open_to = max(1.15 - length(enemy.x - x, enemy.y - y) / 2000.0, 0.4)
        if not in_sight(land, x, y, enemy.x, enemy.y, COVER):
            open_to *= _OUT_OF_SIGHT
            if wall_left if enemy.x < x else wall_right:
                open_to *= _BEHIND_WALL
        if roof_left if enemy.x < x else roof_right:
            open_to *= _UNDER_ROOF
        weight = 3.0 if index == next_enemy else 1.0
        total, weights = total + open_to * weight, weights + weight
    return _FULL_EXPOSURE * total / max(weights, 1.0)


@inner
def _ways_to_drown(world: World, land: Land, x: float, y: float) -> float:
    above_sea = world.state.sea_y - y
    ways = 3.0 * max(1.0 - above_sea / _THIN_ICE, 0.0)
    for side in (-1.0, 1.0):
        clear, _ = raycast(land, x, y - 8.0, side * 0.98, -0.199, _KNOCKS[-1] + 10.0, LAND)
        for knock in _KNOCKS:
            top = y - 8.0 - knock * 0.2
            if (
                knock < clear
                and raycast(land, x + side * knock, top, 0.0, 1.0, world.state.sea_y - top, LAND)[1] == 0
            ):
                ways += 1.0
    return ways
