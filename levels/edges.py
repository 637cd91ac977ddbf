"""The limit on how ragged a player's land may be: painting it and finding footholds cost by the edge."""

import numpy as np

from levels.files import BadInput
from terrain.materials import Bitmap

MAX_EDGE_PIXELS = 2_000_000


def check_edges(materials: Bitmap, what: object) -> None:
    edges = sum(np.count_nonzero(view[1:] != view[:-1]) for view in (materials, materials.T))
    if edges > MAX_EDGE_PIXELS:
        raise BadInput(f"{what}: too speckled: {edges:,} px of edge is over the limit of {MAX_EDGE_PIXELS:,}")
