"""Choosing where worms start, and sharing those places out fairly among the teams."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from levels.arcs import can_shell
from levels.spacing import THING_GAP, Point, away
from terrain.grid import Ints, distances, material_at
from terrain.landscape import Landscape
from terrain.materials import CELL, Material

Teams = list[list[Point]]

DEALS = 400
TRIES = 400
"""How many worms may be placed in all, in the search for places with a shot at an enemy."""


@dataclass
class Dealer:
    landscape: Landscape
    sizes: list[int]
    rng: Generator

    def facing_teams(self, spots: Ints, gap: int) -> Teams | None:
        """Try for places from which every worm can hit an enemy, and settle for the nearest thing to that."""
        attempts: list[tuple[int, Teams]] = []
        for _ in range(1 + TRIES // max(sum(self.sizes), 1)):
            if (teams := self._teams(spots, gap)) is None:
                break
            if not (blind := self._without_a_shot(teams)):
                return teams
            attempts.append((len(blind), teams))
            spots = away(spots, blind, THING_GAP)
        return min(attempts, key=lambda attempt: attempt[0])[1] if attempts else None

    def _without_a_shot(self, teams: Teams) -> list[Point]:
        blind: list[Point] = []
        for team in teams:
            enemies = np.array([worm for other in teams if other is not team for worm in other])
            if len(enemies):
                blind += [worm for worm in team if not can_shell(self.landscape.materials, worm, enemies)]
        return blind

    def _teams(self, spots: Ints, gap: int) -> Teams | None:
        if self._mirrored:
            width = self.landscape.materials.shape[1]
            west = spots[spots[:, 0] < (width - max(gap, width // 4)) / 2]
            if left := _spread_out(west, self.sizes[0], gap, self.rng):
                camps = [left, [(width - 1 - x, y) for x, y in left]]
                return camps if self.rng.random() < 0.5 else camps[::-1]
        chosen = _spread_out(spots, sum(self.sizes), gap, self.rng)
        return None if chosen is None else self._deal(chosen)

    @cached_property
    def _mirrored(self) -> bool:
        """Whether two teams can face their reflections."""
        if len(self.sizes) != 2 or self.sizes[0] != self.sizes[1]:
            return False
        rows = (row >= Material.TRUNK.value for row in self.landscape.materials[::-1])
        return all(np.array_equal(row, row[::-1]) for row in rows)

    def _deal(self, points: list[Point]) -> Teams:
        """Of many random ways to share out the points, take the one whose teams are most alike.

        The measure does not know one seat from another, so no seat can be favoured.
        """
        if not points:
            return [[] for _ in self.sizes]
        traits = self._traits(np.array(points))
        traits = (traits - traits.mean(axis=0)) / (traits.std(axis=0) + 1e-9)
        deals = self.rng.permuted(np.tile(np.arange(len(points)), (DEALS, 1)), axis=1)
        hands = np.split(deals, np.cumsum(self.sizes)[:-1], axis=1)
        unfairness = np.sum([np.square(traits[hand].sum(axis=1)).sum(axis=1) for hand in hands], axis=0)
        # Rounded, so that the last bit of a sum cannot pick another deal on another machine.
        fairest = unfairness.round(6).argmin()
        return [[points[index] for index in hand[fairest]] for hand in hands]

    def _traits(self, spots: Ints) -> NDArray[np.float64]:
        """For each spot: its height, its cover, how near it is to a fall into the sea, and how far across."""
        xs, ys = spots[:, :1], spots[:, 1:]
        rays = np.array([(-3, 0), (-2, -2), (0, -3), (2, -2), (3, 0)])[:, :, None, None] * np.arange(4, 40)
        walls = [material_at(self.landscape.materials, xs + dx, ys + dy).max(axis=1) for dx, dy in rays]
        cover = np.sum(np.array(walls) >= Material.TRUNK.value, axis=0)
        inland = np.abs(xs - self._open_sea).min(axis=1)
        return np.column_stack([ys, cover, np.sqrt(inland), xs])

    @cached_property
    def _open_sea(self) -> Ints:
        """The columns with no land over the sea, one of them beyond each side of the map."""
        dry = (self.landscape.materials[: self.landscape.sea_y, ::CELL] >= Material.SAND.value).any(axis=0)
        return (np.flatnonzero(~np.pad(dry, 1)) - 1) * CELL


def _spread_out(spots: Ints, count: int, gap: int, rng: Generator) -> list[Point] | None:
    """Pick spots far from each other, yet not always the very ends of the map."""
    chosen: list[Point] = []
    room = np.full(len(spots), np.inf)
    for _ in range(count):
        if room.max(initial=0) < gap:
            return _packed(spots, count, gap, rng)
        x, y = rng.choice(spots[room >= max(gap, 0.6 * room.max())]).tolist()
        chosen.append((x, y))
        room = np.minimum(room, distances(spots, (x, y)))
    return chosen


def _packed(spots: Ints, count: int, gap: int, rng: Generator) -> list[Point] | None:
    """On cramped ground, filling up from the left wastes the least room."""
    spots = spots[np.argsort(spots[:, 0], kind="stable")]
    row: list[Point] = []
    while len(spots):
        row.append((int(spots[0, 0]), int(spots[0, 1])))
        spots = away(spots, row[-1:], gap)
    return [row[index] for index in rng.permutation(len(row))[:count]] if len(row) >= count else None
