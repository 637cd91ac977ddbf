"""Zones as shapely geometry, in picture pixels."""

import numpy as np
import shapely
from shapely import MultiPolygon

from terrain.grid import Mask
from terrain.materials import CELL, Bitmap, Zone


def zone_shapes(zones: Bitmap) -> dict[Zone, MultiPolygon]:
    """The shape of each kind of zone that is present. Open ground is whatever is left, and has none."""
    masks = {zone: zones == zone.value for zone in Zone if zone != Zone.OPEN}
    return {zone: _shape(cells) for zone, cells in masks.items() if cells.any()}


def _shape(cells: Mask) -> MultiPolygon:
    rows, ends = np.nonzero(np.diff(cells, axis=1, prepend=False, append=False))
    top, left, right = rows[::2] * CELL, ends[::2] * CELL, ends[1::2] * CELL
    merged = shapely.union_all(shapely.box(left, top, right, top + CELL)).simplify(0)
    return MultiPolygon(list(shapely.get_parts(merged)))
