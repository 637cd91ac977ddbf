"""Fair, safe places to start: worms first, then soldiers and things in the room that is left."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from levels.dealing import Dealer, Teams
from levels.files import BadInput
from levels.footing import in_main_space, roomy, standing_spots
from levels.spacing import THING_GAP, Point, away
from terrain.grid import Ints, distances
from terrain.landscape import Landscape
from terrain.materials import BODY_RADIUS, CELL, Zone

ELBOW_ROOM = 2 * BODY_RADIUS + 4
COMFORT = 70
"""Worms take worse ground rather than start closer together than this."""
SAFE_HEIGHT = 30
MINE_GAP = 110
SOLDIER_GAPS = ((150, 150), (150, COMFORT), (MINE_GAP, COMFORT), (COMFORT, THING_GAP))
"""From worms and from each other. Each pair is used only once the one before has left no room."""
GUARDED = 100
"""The first crates lie this near a soldier."""
POSTS = (Zone.FOREST, Zone.RIVER, Zone.BEACH)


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
    spots = away(standing_spots(landscape), occupied, MINE_GAP)
    connected = spots[in_main_space(landscape, spots)]
    safe = connected[roomy(landscape, connected) & (connected[:, 1] < landscape.sea_y - SAFE_HEIGHT)]
    grounds = [(safe, COMFORT), (connected, 2 * ELBOW_ROOM), (spots, ELBOW_ROOM)]
    if preferred is not None:
        grounds.insert(0, (away(preferred, occupied, MINE_GAP), 2 * ELBOW_ROOM))
    dealer = Dealer(landscape, team_sizes, rng)
    for ground, gap in grounds:
        if (teams := dealer.facing_teams(ground, gap)) is not None:
            break
    else:
        raise BadInput(f"the map has no room for {sum(team_sizes)} worms on gentle ground above the sea")

    worms = [worm for team in teams for worm in team]
    posts = _posts(landscape, connected, worms, soldiers, rng)
    free = away(connected, worms + posts, THING_GAP)
    laid = _scatter(away(free, worms + posts, MINE_GAP), mines, rng)
    stood = _scatter(away(away(free, laid, THING_GAP), worms + posts, COMFORT), barrels, rng)
    free = away(free, laid + stood, THING_GAP)
    guarded: list[Point] = []
    for post in posts[:crates]:
        guarded += _scatter(away(free[distances(free, post) < GUARDED], guarded, THING_GAP), 1, rng)
    loose = _scatter(away(free, guarded, THING_GAP), crates - len(guarded), rng)
    return Placement(teams, posts, laid, stood, guarded + loose)


def _posts(landscape: Landscape, ground: Ints, worms: list[Point], count: int, rng: Generator) -> list[Point]:
    """Soldiers take each kind of zone in turn, or any ground if that kind has no room."""
    posts: list[Point] = []
    for from_worms, apart in SOLDIER_GAPS:
        if len(posts) == count:
            break
        spots = away(away(ground, worms, from_worms), posts, apart)
        while len(posts) < count and len(spots):
            zones = landscape.zones[spots[:, 1] // CELL, spots[:, 0] // CELL]
            fitting = spots[zones == POSTS[len(posts) % len(POSTS)]]
            posts += _scatter(fitting if len(fitting) else spots, 1, rng)
            spots = away(spots, posts[-1:], apart)
    return posts


def _scatter(spots: Ints, count: int, rng: Generator) -> list[Point]:
    points: list[Point] = []
    while len(points) < count and len(spots):
        x, y = rng.choice(spots).tolist()
        points.append((x, y))
        spots = away(spots, points[-1:], THING_GAP)
    return points
