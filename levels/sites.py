"""Places for flags, strongholds and the like, on a map that lists none."""

import numpy as np

from levels.files import BadInput
from levels.footing import in_main_space, roomy, standing_spots
from levels.spacing import Point
from terrain.grid import Ints
from terrain.landscape import Landscape

_NEAR = 16
_NARROWEST = 500
_DRY = 130
"""Ground any nearer the sea is soon blown away."""
_MARGIN = 0.08
"""The share of the ground that is left beyond the outermost sites."""


def arena_of(landscape: Landscape, roaming: Ints) -> Ints:
    """The standing spots on ground that worms can roam, or all of them if it is too small to play on."""
    spots = standing_spots(landscape)
    if not len(spots):
        raise BadInput("the map has no gentle ground above the sea for this mode's sites")
    if len(roaming) and np.ptp(roaming[:, 0]) >= _NARROWEST:
        from scipy.spatial import KDTree  # slow to import, and most matches have no sites

        return np.compress(KDTree(roaming).query(spots)[0] < _NEAR, spots, axis=0)
    return np.compress(in_main_space(landscape, spots), spots, axis=0)


def site_places(landscape: Landscape, arena: Ints, count: int) -> list[Point]:
    """From left to right, evenly spaced, on broad ground well above the sea where there is any."""
    sound = arena[roomy(landscape, arena) & (arena[:, 1] < landscape.sea_y - _DRY)]
    spots = sound if len(sound) and 2 * np.ptp(sound[:, 0]) > np.ptp(arena[:, 0]) else arena
    shares = np.linspace(_MARGIN, 1 - _MARGIN, count) if count > 1 else np.array([0.5])
    columns = spots[:, 0].min() + shares * np.ptp(spots[:, 0])
    return [(x, y) for x, y in spots[np.abs(spots[:, :1] - columns).argmin(axis=0)].tolist()]
