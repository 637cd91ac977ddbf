"""The graph of places, with the walks and jumps between them that the real physics says are safe.

Links are tried when first needed and kept. A crater, or a body that has moved, only undoes those near it.
Wading is slow in the physics, so each zone's cost is in the links' times.
"""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ai.navigation.moves import STRIDE, Arrival, Gait, Move, as_rows, try_moves
from ai.trials.scratch import Scratch
from artillery.rules.bodies import obstacles_in
from artillery.rules.commands import Jump
from artillery.rules.events import Event, Reshaped
from artillery.rules.frames import NOBODY
from artillery.rules.trace import Point
from terrain.grid import Floats

_SAME_PLACE = 10
_MOST_PLACES = 420
_WORK, _WORK_FOR_A_BODY = 70_000, 800
"""To try the links from one place."""
_BUDGET = 0.3
_JUMP_EFFORT = 25
"""Ticks added to a jump, so that a worm walks where jumping gains little."""
_LINK_REACH = 210
"""No jump or drop goes farther sideways, with a mine's reach added."""
_LINK_RISE = 120
"""Nor higher."""

ON_FOOT = [Move(Gait.WALK, facing) for facing in (-1, 1)] + [
    Move(Gait.JUMP, facing, jump=jump) for jump in (Jump.LONG, Jump.BACKFLIP) for facing in (-1, 1)
]

Patch = tuple[float, float, bool]


class Link(NamedTuple):
    x: float
    y: float
    ticks: int
    moves: tuple[Move, ...]
    crate: int
    patch: Patch


@dataclass(slots=True)
class Place:
    x: float
    y: float
    ticks: int = 0
    """To get here, or a little more."""
    before: "Place | None" = None
    moves: tuple[Move, ...] = ()
    crates: tuple[int, ...] = ()
    tool: int = NOBODY
    """A weapon that the route uses up."""

    @property
    def point(self) -> Point:
        return int(self.x), int(self.y)

    def stops(self) -> list["Place"]:
        stops = [self]
        while stops[-1].before:
            stops.append(stops[-1].before)
        return stops[::-1]

    def route(self) -> list[Move]:
        """The moves that lead here, with walks in one direction run together."""
        route: list[Move] = []
        for move in (move for stop in self.stops() for move in stop.moves):
            if route and move.gait == route[-1].gait == Gait.WALK and move.facing == route[-1].facing:
                route.pop()
            route.append(move)
        return route

    def then(self, link: Link) -> "Place":
        crates = self.crates if link.crate in (NOBODY, *self.crates) else (*self.crates, link.crate)
        tool = max(self.tool, link.moves[0].weapon)
        return Place(link.x, link.y, self.ticks + link.ticks, self, link.moves, crates, tool)


class Located(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


def coordinates(things: Iterable[Located]) -> Floats:
    return np.array([(thing.x, thing.y) for thing in things])


class Graph:
    """For one kind of unit: worms and soldiers walk at different speeds."""

    def __init__(self) -> None:
        self._links: dict[tuple[float, float], list[Link]] = {}
        self._changed: list[tuple[float, float, float, float]] = []
        self._obstacles: set[tuple[int, float, float]] = set()
        self._sea_y = 0.0
        self._on_foot = as_rows(ON_FOOT)

    def witness(self, happened: Iterable[Event]) -> None:
        for event in happened:
            if isinstance(event, Reshaped):
                bottom = event.top + len(event.materials) // event.width
                self._changed.append((event.left, event.top, event.left + event.width, bottom))

    def mend(self, scratch: Scratch, who: int) -> None:
        """Forget the links that may have changed since the last time."""
        state = scratch.start.state
        obstacles = {body for body in obstacles_in(scratch.start) if body[0] != who}
        self._changed += [(x, y, x, y) for _, x, y in obstacles ^ self._obstacles]
        if state.sea_y != self._sea_y:
            self._links.clear()
        if self._links and self._changed:
            places = list(self._links)
            (x, y), (left, _, right, bottom) = np.array(places).T[:, :, None], np.array(self._changed).T
            # A drop can be of any depth, so a change matters to every place above it.
            stale = ((left - _LINK_REACH < x) & (x < right + _LINK_REACH) & (y < bottom + _LINK_RISE)).any(1)
            for index in np.flatnonzero(stale):
                del self._links[places[index]]
        self._changed, self._obstacles, self._sea_y = [], obstacles, state.sea_y

    def explore(
        self,
        scratch: Scratch,
        who: int,
        starts: Iterable[Place],
        ticks: int,
        known: Iterable[Place] = (),
        most: int = _MOST_PLACES,
    ) -> list[Place]:
        """Every place within so many ticks that is not yet known, nearest first."""
        order = count()
        frontier: list[tuple[int, int, Patch, Place, Link | None]] = [
            (place.ticks, next(order), patch_of(place.x, place.y), place, None) for place in starts
        ]
        heapq.heapify(frontier)
        seen = {patch_of(place.x, place.y) for place in known}
        places: list[Place] = []
        # A place costs the same whether or not its links are known, or a resumed match would go another way.
        work = _WORK + _WORK_FOR_A_BODY * int(scratch.start.state.count)
        most = min(most, max(int(scratch.budget.left * _BUDGET) // work, 1))
        while frontier and len(places) < most:
            spent, _, patch, before, taken = heapq.heappop(frontier)
            if patch in seen:
                continue
            seen.add(patch)
            places.append(place := before.then(taken) if taken else before)
            for link in self._links_from(scratch, who, place) if spent < ticks else ():
                if link.patch not in seen and spent + link.ticks <= ticks:
                    heapq.heappush(frontier, (spent + link.ticks, next(order), link.patch, place, link))
        scratch.budget.left -= work * len(places)
        return places

    def way_back(self, places: list[Place]) -> NDArray[np.bool_]:
        """From which of the explored places can the first be reached again?"""
        index = {patch_of(place.x, place.y): number for number, place in enumerate(places)}
        leading_to: list[list[int]] = [[] for _ in places]
        for number, place in enumerate(places):
            for link in self._links.get((place.x, place.y), ()):
                if (end := index.get(link.patch)) is not None:
                    leading_to[end].append(number)
        returns, pending = [number == 0 for number in range(len(places))], [0]
        while pending:
            for number in leading_to[pending.pop()]:
                if not returns[number]:
                    returns[number] = True
                    pending.append(number)
        return np.array(returns)

    def _links_from(self, scratch: Scratch, who: int, place: Place) -> list[Link]:
        links = self._links.get((place.x, place.y))
        if links is None:
            links = self._links[place.x, place.y] = list(try_links(scratch, who, place, self._on_foot))
        return links


def patch_of(x: float, y: float) -> Patch:
    """Places close together count as one, though a place on a column is never taken for one beside it."""
    return x // _SAME_PLACE, y // _SAME_PLACE, x // 1 % STRIDE == 0


def try_links(scratch: Scratch, who: int, place: Place, moves: NDArray[Any]) -> Iterator[Link]:
    arrivals = Arrival.zeros(len(moves))
    try_moves(scratch.world, scratch.land, scratch.start, who, place.x, place.y, moves, arrivals)
    for row, (safe, x, y, ticks, walk_to, walks_on, crate) in zip(
        moves.tolist(), arrivals.tolist(), strict=True
    ):
        if safe and (x, y) != (place.x, place.y):
            move = Move(*row)
            walk_on = (Move(Gait.WALK, 1 if x > place.x else -1, walk_to),) if walks_on else ()
            effort = (move.gait != Gait.WALK) * _JUMP_EFFORT
            yield Link(x, y, ticks + effort, (move, *walk_on), crate, patch_of(x, y))
