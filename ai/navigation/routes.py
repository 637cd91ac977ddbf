"""Asking a question of the whole way to each place."""

from ai.navigation.graph import Place
from terrain.grid import Mask


def on_the_way(places: list[Place], met: Mask) -> Mask:
    """Given a row of answers for each place: does the way there stop anywhere that the answer is yes?

    The first place is the start, and is let off.
    """
    met = met.copy()
    met[0] = False
    if met.any():
        rows = {id(place): row for row, place in enumerate(places)}
        for row, place in enumerate(places):  # each comes after the one that leads to it
            met[row] |= met[rows.get(id(place.before), 0)]
    return met
