"""The ground round a soldier, as it weighs up where to go."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np
from numpy.random import Generator

from ai.navigation.graph import Graph, Place
from ai.navigation.moves import Gait
from ai.navigation.routes import on_the_way
from ai.senses import can_see
from ai.soldiers.gunnery import still_life
from ai.soldiers.mind import Soldier
from artillery.rules.bodies import length
from artillery.rules.modes.contest import Spot
from artillery.rules.rulebook import ticks
from terrain.materials import Tree

_HORIZON = ticks(9)
"""It plans this far, and goes as much of the way as one phase allows."""
_TRAVEL = 0.08
"""What a tick on the way costs, in the px by which places are judged."""
_WHIM = 12.0
_WHIM_UNDER_FIRE = 45.0
_STAYING_UNDER_FIRE = 25.0
_AT_THE_FOOT = 26


@dataclass(frozen=True)
class Stance:
    """What a soldier does with its phase."""

    place: Place | None = None
    column: int | None = None
    """To walk on to from there: places are too far apart to line up with a trunk."""
    facing: int = 0
    duck: bool = False
    dig: bool = False
    fire_first: bool = False


class Ground:
    def __init__(self, soldier: Soldier, random: Generator) -> None:
        self.soldier, self.random = soldier, random
        self.view, self.me, self.memory = soldier.view, soldier.me, soldier.memory
        self.leash: tuple[Spot, float] | None = None
        """A place and how far from it the soldier may go."""

    @property
    def threat(self) -> Spot:
        """With none known, it expects one from the way that it faces."""
        return self.memory.lead or (self.me.x + self.me.facing * self.soldier.rank.sight, self.me.y)

    @property
    def away(self) -> int:
        return 1 if self.me.x > self.threat[0] else -1

    @cached_property
    def places(self) -> list[Place]:
        """Nearest first."""
        here = Place(self.me.x, self.me.y)
        places = Graph().explore(still_life(self.view, self.me.id), self.me.id, [here], _HORIZON)
        if self.leash:
            spot, reach = self.leash
            return [place for place in places if apart(place, spot) <= reach] or [here]
        return places

    @cached_property
    def home_ground(self) -> list[Place]:
        """The places that it can get to without changing machine."""
        zone, near = self.memory.zone, self.soldier.zones_near
        strays = on_the_way(self.places, np.array([zone not in near(p.x, p.y) for p in self.places]))
        return [*compress(self.places, ~strays)]

    def best(self, places: Sequence[Place], cost: Callable[[Place], float]) -> Place:
        """Whim makes its choices vary, and more so under fire, when it also dislikes staying put."""
        under_fire = self.memory.under_fire
        whims = self.random.uniform(0, _WHIM_UNDER_FIRE if under_fire else _WHIM, len(places))
        costs = [
            cost(place)
            + place.ticks * _TRAVEL
            + whim
            + _STAYING_UNDER_FIRE * (under_fire and not place.ticks)
            for place, whim in zip(places, whims, strict=True)
        ]
        return places[costs.index(min(costs))]

    def towards(self, spot: Spot) -> Place:
        return nearest(self.places, spot)

    def range(self, place: Place) -> float:
        return apart(place, self.threat)

    def has_shot(self, x: float, y: float) -> bool:
        return can_see(self.view.land, x, y, *self.threat)

    def keeps_clear(self, place: Place) -> bool:
        """Does the way there stay on this side of the threat?"""
        return (place.x - self.threat[0]) * self.away > 0

    def by_trees(self) -> list[tuple[Tree, Place]]:
        """Each tree of its own wood, with the place at its foot."""
        left, right = (pick(place.x for place in self.home_ground) for pick in (min, max))
        trees = (t for t in self.view.landscape.trees if left - _AT_THE_FOOT < t.x < right + _AT_THE_FOOT)
        feet = [(tree, nearest(self.home_ground, (tree.x, tree.y))) for tree in trees]
        return [(tree, place) for tree, place in feet if apart(place, (tree.x, tree.y)) < _AT_THE_FOOT]


def apart(place: Place, spot: Spot) -> float:
    return length(place.x - spot[0], place.y - spot[1])


def nearest(places: Sequence[Place], spot: Spot) -> Place:
    return min(places, key=lambda place: apart(place, spot) + place.ticks * _TRAVEL)


def on_foot(place: Place) -> bool:
    return all(move.gait == Gait.WALK for move in place.route())


def side_towards(x: float, spot: Spot) -> int:
    return 1 if spot[0] > x else -1
