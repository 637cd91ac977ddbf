"""What a soldier notices. Worm bots ask the same question of the places where they might go."""

import numpy as np

from artillery.rules.bodies import LAND, length, within
from artillery.rules.controller import View
from artillery.rules.frames import Kind
from artillery.rules.world import Body, World
from terrain.grid import Floats, Mask
from terrain.jit import inner, kernel
from terrain.land import Land, zone_at
from terrain.materials import Zone
from terrain.sweep import in_sight

MIDDLE = 60.0
"""A worm this near is noticed, seen or not."""
_EYES = 4.0
"""Above a body's centre."""


def noticed_at(view: View, places: Floats) -> Mask:
    """For each place and each unit: is the unit a soldier who would notice a worm there?"""
    noticed = np.zeros((len(places), len(view.roster)), bool)
    _notice_all(view.world, view.land, places, noticed)
    return noticed


@kernel
def _notice_all(world: World, land: Land, places: Floats, noticed: Mask) -> None:
    for who in range(world.state.units):
        for place in range(len(places) if world.bodies[who].kind == Kind.SOLDIER else 0):
            noticed[place, who] = notices(world, land, who, places[place, 0], places[place, 1])


@kernel
def notices(world: World, land: Land, who: int, x: float, y: float) -> bool:
    soldier = world.bodies[who]
    return soldier.health > 0 and (
        length(x - soldier.x, y - soldier.y) <= MIDDLE or _sees(world, land, soldier, x, y)
    )


@inner
def _sees(world: World, land: Land, soldier: Body, x: float, y: float) -> bool:
    """Trunks are too thin to hide a worm. Standing in a forest does, from anyone outside it."""
    ahead = (x - soldier.x) * soldier.facing
    if abs(y - soldier.y) > ahead * soldier.cone or length(x - soldier.x, y - soldier.y) > soldier.sight:
        return False
    if zone_at(land, x, y) == Zone.FOREST and zone_at(land, soldier.x, soldier.y) != Zone.FOREST:
        return False
    for index in range(world.state.units, world.state.count):
        cloud = world.bodies[index]
        if cloud.kind == Kind.SMOKE and _screens(cloud.x, cloud.y, float(cloud.radius), soldier, x, y):
            return False
    for index in range(world.tree_count):
        tree = world.trees[index]
        top_x, top_y = float(tree.x), float(tree.y - tree.height)
        peers_through = within(soldier, top_x, top_y, tree.crown + MIDDLE)
        if not peers_through and _screens(top_x, top_y, float(tree.crown), soldier, x, y):
            return False
    return in_sight(land, soldier.x, soldier.y - _EYES, x, y - _EYES, LAND)


@inner
def _screens(centre_x: float, centre_y: float, radius: float, soldier: Body, x: float, y: float) -> bool:
    """Does a disc lie across the line from the soldier to a point?"""
    dx, dy, off_x, off_y = x - soldier.x, y - soldier.y, centre_x - soldier.x, centre_y - soldier.y
    along = min(max((off_x * dx + off_y * dy) / (dx * dx + dy * dy), 0.0), 1.0)
    return length(off_x - along * dx, off_y - along * dy) < radius
