"""Putting soldiers into the world, with their eyes and their arms."""

import math

from artillery.rules.frames import NOBODY, UNLIMITED, Kind
from artillery.rules.options import Unit
from artillery.rules.placing import add_unit
from artillery.rules.ranks import Rank, ranks
from artillery.rules.weapons import weapon_index
from artillery.rules.world import Body, World

_EVERY_KIT = ("spade", "flare")


def add_soldier(world: World, at: tuple[float, float], rank: Rank, percent: int = 100) -> Body:
    soldier = add_unit(world, Kind.SOLDIER, at, NOBODY, rank.health * percent // 100)
    soldier.weapon, soldier.aim, soldier.sight = weapon_index(rank.weapon), 0, rank.sight
    soldier.cone = round(math.tan(math.radians(rank.cone)), 6)  # the last bit differs between machines
    return soldier


def issue_arms(world: World, roster: list[Unit]) -> None:
    """Soldiers never run out of their own weapons, and have one item for each order to use it."""
    ammo = world.state.stocks[NOBODY].ammo
    for soldier in (unit for unit in roster if unit.team == NOBODY):
        rank = ranks()[soldier.rank]
        for name in (*_EVERY_KIT, rank.weapon, *(special.weapon for special in rank.specials)):
            ammo[weapon_index(name)] = UNLIMITED
        for order in soldier.orders:
            if order.item:
                ammo[weapon_index(order.item)] += 1
