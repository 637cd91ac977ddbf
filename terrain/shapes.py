"""Zones and foliage as shapely geometry, in picture pixels."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely import MultiPolygon, Point

from terrain.grid import Mask
from terrain.materials import CELL, Bitmap, Tree, Zone


def zone_shapes(zones: Bitmap) -> dict[Zone, MultiPolygon]:
    """The shape of each kind of zone that is present. Open ground is whatever is left, and has none."""
    masks = {zone: zones == zone.value for zone in Zone if zone != Zone.OPEN}
    return {zone: _shape(cells) for zone, cells in masks.items() if cells.any()}


def foliage(trees: Iterable[Tree]) -> MultiPolygon:
    crowns = [Point(tree.x, tree.y - tree.height).buffer(tree.crown, quad_segs=4) for tree in trees]
    return _merged(crowns)


def _shape(cells: Mask) -> MultiPolygon:
    rows, ends = np.nonzero(np.diff(cells, axis=1, prepend=False, append=False))
    top, left, right = rows[::2] * CELL, ends[::2] * CELL, ends[1::2] * CELL
    return _merged(list(shapely.box(left, top, right, top + CELL)))


def _merged(pieces: list[shapely.Polygon]) -> MultiPolygon:
    return (
        MultiPolygon(list(shapely.get_parts(shapely.union_all(pieces).simplify(0))))
        if pieces
        else MultiPolygon()
    )
