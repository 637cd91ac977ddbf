"""Fair, safe places to start: worms first, then soldiers and things in the room that is left."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from levels.arcs import can_shell
from levels.files import BadInput
from levels.footing import in_main_space, roomy, standing_spots
from terrain.grid import Ints, material_at
from terrain.landscape import Landscape
from terrain.materials import BODY_RADIUS, CELL, Material, Zone

Point = tuple[int, int]
Teams = list[list[Point]]
Floats = NDArray[np.float64]

ELBOW_ROOM = 2 * BODY_RADIUS + 4
COMFORT = 70
"""Worms take worse ground rather than start closer together than this."""
SAFE_HEIGHT = 30
MINE_GAP = 110
SOLDIER_GAP = 150
THING_GAP = 45
GUARDED = 100
"""The first crates lie this near a soldier."""
POSTS = (Zone.FOREST, Zone.RIVER, Zone.BEACH)
DEALS = 400
TRIES = 400
"""How many worms may be placed in all, in the search for places with a shot at an enemy."""


@dataclass(frozen=True)
class Placement:
    worms: Teams
    soldiers: list[Point]
    mines: list[Point]
    barrels: list[Point]
    crates: list[Point]


def place(
    landscape: Landscape,
    team_sizes: list[int],
    seed: int,
    *,
    soldiers: int = 0,
    mines: int = 0,
    barrels: int = 0,
    crates: int = 0,
    taken: Iterable[tuple[float, float]] = (),
    preferred: Ints | None = None,
) -> Placement:
    """Find a body's centre for everything. Extras that do not fit are left out; worms never are.

    `taken` is where a level has already put things. Everything keeps a mine's reach from those.
    Worms start on `preferred` spots if there are enough.
    """
    rng = np.random.default_rng([abs(seed), *b"spawns"])
    occupied = [(round(x), round(y)) for x, y in taken]
    spots = _away(standing_spots(landscape), occupied, MINE_GAP)
    connected = spots[in_main_space(landscape, spots)]
    safe = connected[roomy(landscape, connected) & (connected[:, 1] < landscape.sea_y - SAFE_HEIGHT)]
    grounds = [(safe, COMFORT), (connected, 2 * ELBOW_ROOM), (spots, ELBOW_ROOM)]
    if preferred is not None:
        grounds.insert(0, (_away(preferred, occupied, MINE_GAP), 2 * ELBOW_ROOM))
    for ground, gap in grounds:
        if (teams := _facing_teams(landscape, ground, team_sizes, gap, rng)) is not None:
            break
    else:
        raise BadInput(f"the map has no room for {sum(team_sizes)} worms on gentle ground above the sea")

    worms = [worm for team in teams for worm in team]
    posts = _posts(landscape, _away(connected, worms, SOLDIER_GAP), soldiers, rng)
    free = _away(connected, worms + posts, THING_GAP)
    laid = _scatter(_away(free, worms + posts, MINE_GAP), mines, rng)
    stood = _scatter(_away(_away(free, laid, THING_GAP), worms + posts, COMFORT), barrels, rng)
    free = _away(free, laid + stood, THING_GAP)
    guarded: list[Point] = []
    for post in posts[:crates]:
        guarded += _scatter(_away(free[_distances(free, post) < GUARDED], guarded, THING_GAP), 1, rng)
    loose = _scatter(_away(free, guarded, THING_GAP), crates - len(guarded), rng)
    return Placement(teams, posts, laid, stood, guarded + loose)


def _facing_teams(
    landscape: Landscape, spots: Ints, sizes: list[int], gap: int, rng: Generator
) -> Teams | None:
    """Try for places from which every worm can hit an enemy, and settle for the nearest thing to that."""
    attempts: list[tuple[int, Teams]] = []
    for _ in range(1 + TRIES // max(sum(sizes), 1)):
        if (teams := _teams(landscape, spots, sizes, gap, rng)) is None:
            break
        blind = []
        for team in teams:
            if enemies := [worm for other in teams if other is not team for worm in other]:
                blind += [
                    worm for worm in team if not can_shell(landscape.materials, worm, np.array(enemies))
                ]
        if not blind:
            return teams
        attempts.append((len(blind), teams))
        spots = _away(spots, blind, THING_GAP)
    return min(attempts, key=lambda attempt: attempt[0])[1] if attempts else None


def _teams(landscape: Landscape, spots: Ints, sizes: list[int], gap: int, rng: Generator) -> Teams | None:
    if len(sizes) == 2 and sizes[0] == sizes[1] and _symmetric(landscape):
        width = landscape.materials.shape[1]
        if left := _spread_out(spots[spots[:, 0] < (width - max(gap, width // 4)) / 2], sizes[0], gap, rng):
            camps = [left, [(width - 1 - x, y) for x, y in left]]
            return camps if rng.random() < 0.5 else camps[::-1]
    chosen = _spread_out(spots, sum(sizes), gap, rng)
    return None if chosen is None else _deal(landscape, chosen, sizes, rng)


def _symmetric(landscape: Landscape) -> bool:
    land = landscape.materials >= Material.TRUNK.value
    return np.array_equal(land, land[:, ::-1])


def _spread_out(spots: Ints, count: int, gap: int, rng: Generator) -> list[Point] | None:
    """Pick spots far from each other, yet not always the very ends of the map."""
    chosen: list[Point] = []
    room = np.full(len(spots), np.inf)
    for _ in range(count):
        if room.max(initial=0) < gap:
            return _packed(spots, count, gap, rng)
        x, y = rng.choice(spots[room >= max(gap, 0.6 * room.max())]).tolist()
        chosen.append((x, y))
        room = np.minimum(room, _distances(spots, (x, y)))
    return chosen


def _packed(spots: Ints, count: int, gap: int, rng: Generator) -> list[Point] | None:
    """On cramped ground, filling up from the left wastes the least room."""
    spots = spots[np.argsort(spots[:, 0], kind="stable")]
    row: list[Point] = []
    while len(spots):
        row.append((int(spots[0, 0]), int(spots[0, 1])))
        spots = _away(spots, row[-1:], gap)
    return [row[index] for index in rng.permutation(len(row))[:count]] if len(row) >= count else None


def _deal(landscape: Landscape, points: list[Point], sizes: list[int], rng: Generator) -> Teams:
    """Of many random ways to share out the points, take the one whose teams are most alike.

    The measure does not know one seat from another, so no seat can be favoured.
    """
    if not points:
        return [[] for _ in sizes]
    traits = _traits(landscape, np.array(points))
    traits = (traits - traits.mean(axis=0)) / (traits.std(axis=0) + 1e-9)
    deals = rng.permuted(np.tile(np.arange(len(points)), (DEALS, 1)), axis=1)
    hands = np.split(deals, np.cumsum(sizes)[:-1], axis=1)
    unfairness = np.sum([np.square(traits[hand].sum(axis=1)).sum(axis=1) for hand in hands], axis=0)
    # Rounded, so that the last bit of a sum cannot pick another deal on another machine.
    fairest = unfairness.round(6).argmin()
    return [[points[index] for index in hand[fairest]] for hand in hands]


def _traits(landscape: Landscape, spots: Ints) -> Floats:
    """For each spot: its height, its cover, how near it is to a fall into the sea, and how far across."""
    xs, ys = spots[:, :1], spots[:, 1:]
    rays = np.array([(-3, 0), (-2, -2), (0, -3), (2, -2), (3, 0)])[:, :, None, None] * np.arange(4, 40)
    walls = [material_at(landscape.materials, xs + dx, ys + dy).max(axis=1) for dx, dy in rays]
    cover = np.sum(np.array(walls) >= Material.TRUNK.value, axis=0)

    dry = (landscape.materials[: landscape.sea_y, ::CELL] >= Material.SAND.value).any(axis=0)
    open_sea = (np.flatnonzero(~np.pad(dry, 1)) - 1) * CELL
    inland = np.abs(xs - open_sea).min(axis=1)
    return np.column_stack([ys, cover, np.sqrt(inland), xs])


def _posts(landscape: Landscape, spots: Ints, count: int, rng: Generator) -> list[Point]:
    """Soldiers take each kind of zone in turn, or any ground if that kind has no room."""
    posts: list[Point] = []
    for zone in islice(cycle(POSTS), count):
        fitting = spots[[landscape.zone_at(x, y) == zone for x, y in spots.tolist()]]
        posts += _scatter(fitting if len(fitting) else spots, 1, rng)
        spots = _away(spots, posts[-1:], SOLDIER_GAP)
    return posts


def _scatter(spots: Ints, count: int, rng: Generator) -> list[Point]:
    points: list[Point] = []
    while len(points) < count and len(spots):
        x, y = rng.choice(spots).tolist()
        points.append((x, y))
        spots = _away(spots, points[-1:], THING_GAP)
    return points


def _away(spots: Ints, points: list[Point], gap: int) -> Ints:
    for point in points:
        spots = spots[_distances(spots, point) >= gap]
    return spots


def _distances(spots: Ints, point: Point) -> Floats:
    distances: Floats = np.sqrt(np.square(spots - point).sum(axis=1))
    return distances
