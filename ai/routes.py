"""Asking a question of the whole way to each place."""

from collections.abc import Callable

import numpy as np

from ai.navigation.graph import Place
from terrain.grid import Mask


def passes(places: list[Place], test: Callable[[float, float], bool]) -> Mask:
    """Does the way to each place stop anywhere that meets a test? The first is the start, and is let off."""
    met: set[int] = set()
    for place in places[1:]:  # each comes after the one that leads to it
        if id(place.before) in met or test(place.x, place.y):
            met.add(id(place))
    return np.array([id(place) in met for place in places])
