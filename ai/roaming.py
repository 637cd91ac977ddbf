"""The ground that a worm can roam on foot, found by walking and jumping all over it in the real physics."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ai.navigation.graph import ON_FOOT, Place, try_links
from ai.navigation.moves import STRIDE, as_rows
from ai.trials.scratch import Scratch
from artillery.rules.frames import Kind
from artillery.rules.game import Game
from artillery.rules.placing import add_unit, set_down
from artillery.rules.schemes import Scheme
from artillery.rules.world import seed_dice
from levels.footing import standing_spots
from terrain.grid import Ints
from terrain.landscape import Landscape

_SAME_PLACE = 10
_MOST_PLACES = 4000


def roaming_ground(landscape: Landscape) -> Ints:
    """Rows of (x, y): the largest set of places from each of which a worm can get to all the others."""
    game = Game(landscape, Scheme(), 1, 0)
    seed_dice(game.world, 1)
    scout, places = add_unit(game.world, Kind.WORM, (0, 0), 0, 100), list[Place]()
    for x, y in standing_spots(landscape).tolist():
        scout.x, scout.y = x, y
        if x % STRIDE == 0 and set_down(game.world, game.land, scout):
            places.append(Place(float(scout.x), float(scout.y)))
    if not places:
        return np.zeros((0, 2), np.int64)
    scratch, moves, links = Scratch(game.world, game.land), as_rows(ON_FOOT), [(0, 0)]
    numbers = {_cell(place.x, place.y): number for number, place in enumerate(places)}
    for number, place in enumerate(places):  # which grows as new ones are found
        for link in try_links(scratch, 0, place, moves) if number < _MOST_PLACES else ():
            end = numbers.setdefault(_cell(link.x, link.y), len(places))
            if end == len(places):
                places.append(Place(link.x, link.y))
            links.append((number, end))
    graph = coo_array((np.ones(len(links), bool), np.transpose(links)), shape=(len(places), len(places)))
    _, group = connected_components(graph, connection="strong")
    return np.compress(group == np.bincount(group).argmax(), [place.point for place in places], axis=0)


def _cell(x: float, y: float) -> tuple[float, float]:
    return x // _SAME_PLACE, y // _SAME_PLACE
