"""Plain shapes, and the two operations that make them look like land."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.random import Generator
from PIL import Image, ImageDraw
from shapely import Point, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from levels.drawing.spline import monotone_spline
from terrain.grid import Floats, Mask
from terrain.materials import Bitmap, Material

Shape = BaseGeometry
Knot = tuple[float, float]

STEP = 12
"""The distance between the points of a curve."""
WAVES = ((340, 9.0), (130, 4.0), (56, 1.4))
"""The wavelength and height of each scale of unevenness."""


def oval(x: float, y: float, half_width: float, half_height: float) -> Shape:
    return affinity.scale(Point(x, y).buffer(1, quad_segs=8), half_width, half_height)


def curve(knots: Sequence[Knot]) -> Floats:
    """Points on a smooth line through knots, left to right. It never overshoots, so terraces stay level."""
    xs, ys = np.array(knots).T
    across = np.linspace(xs[0], xs[-1], int((xs[-1] - xs[0]) / STEP) + 2)
    return np.column_stack([across, monotone_spline(xs, ys[:, None], across)])


def stroke(*knots: tuple[float, float, float]) -> Shape:
    """A smooth brush stroke through knots of (x, y, radius)."""
    along = np.linspace(0, len(knots) - 1, 5 * len(knots))
    dabs = monotone_spline(np.arange(len(knots), dtype=float), np.array(knots, float), along)
    turn = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    rims = dabs[:, None, :2] + dabs[:, None, 2:] * np.column_stack([np.cos(turn), np.sin(turn)])
    pairs = np.concatenate([rims[:-1], rims[1:]], axis=1)
    return shapely.union_all(shapely.convex_hull(shapely.linestrings(pairs)))


def beam(points: Sequence[Knot] | Floats, thickness: float) -> Shape:
    return shapely.LineString(points).buffer(thickness / 2, cap_style="flat", join_style="mitre")


def weathered(shape: Shape, amount: float, rng: Generator) -> Shape:
    """Bend a shape with a few crossing waves, so that nothing in it is straight or regular."""
    lengths, heights = np.repeat(WAVES, 3, axis=0).T
    headings, phases = rng.uniform(0, 2 * np.pi, (2, len(lengths)))
    directions = np.array([np.cos(headings), np.sin(headings)])
    pushes = (directions[::-1] * [[-1], [1]] * heights * amount).T

    def bend(points: Floats) -> Floats:
        # Not by matrix products: on some processors those give a ring's first and last points different bits.
        angles = (points[:, :, None] * (directions * 2 * np.pi / lengths)).sum(axis=1) + phases
        bent: Floats = points + (np.sin(angles)[:, :, None] * pushes).sum(axis=1)
        return bent

    return shapely.transform(shape.segmentize(STEP), bend).buffer(0)


def rounded(shape: Shape, radius: float, least_area: float) -> Shape:
    """Round every corner. That also removes hairlines and cracks; specks and bubbles go by their area."""
    shape = shape.buffer(-radius, quad_segs=3).buffer(2 * radius, quad_segs=5).buffer(-radius, quad_segs=4)
    return shapely.MultiPolygon(
        [
            Polygon(piece.exterior, [hole for hole in piece.interiors if Polygon(hole).area >= least_area])
            for piece in polygons(shape)
            if piece.area >= least_area
        ]
    )


def polygons(shape: Shape) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and not part.is_empty]


def fill(materials: Bitmap, shape: Shape, material: Material) -> None:
    for piece in polygons(shape):
        left, top, right, bottom = np.clip(piece.bounds, 0, None).astype(int).tolist()
        window = materials[top : bottom + 1, left : right + 1]
        if window.size:
            np.copyto(window, np.uint8(material), where=stencil(piece, window, (left, top)))


def stencil(shape: Polygon, window: Bitmap, corner: Knot) -> Mask:
    """Which pixels of a window a polygon covers, given where the window's top left corner is."""
    canvas = Image.new("L", window.shape[::-1])
    for ring, ink in [(shape.exterior, 1), *((hole, 0) for hole in shape.interiors)]:
        ImageDraw.Draw(canvas).polygon((shapely.get_coordinates(ring) - corner).ravel().tolist(), fill=ink)
    return np.asarray(canvas).view(np.bool_)
