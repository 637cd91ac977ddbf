"""Vector art: shapely shapes in layers of flat colour, turned into pixels at whatever size is wanted.

Shapes combine with `|`, `&` and `-`, and pieces of art stack with `+`. As everywhere, y runs downwards.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image, ImageDraw
from shapely import affinity
from shapely.geometry.base import BaseGeometry as Shape

from artillery.ui.art.palette import INK, WHITE, Colour, mix

SHADOW = (60, 30, 90)
SUPERSAMPLING = 3


class Raster(NamedTuple):
    """Pixels with premultiplied alpha, whose top left corner is `left` and `top` pixels from the origin."""

    image: Image.Image
    left: int
    top: int


@dataclass(frozen=True, eq=False)
class Art:
    """The atlas knows a piece by its identity, so functions that are called on every frame are cached."""

    layers: tuple[tuple[Shape, Colour], ...] = ()

    def __add__(self, above: "Art") -> "Art":
        return Art(self.layers + above.layers)

    def placed(self, x: float = 0, y: float = 0, degrees: float = 0, scale: float = 1) -> "Art":
        """Scaled and turned clockwise about the origin, then moved."""
        cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
        matrix = (cos, -sin, sin, cos, x, y)
        return Art(tuple((affinity.affine_transform(shape, matrix), paint) for shape, paint in self.layers))

    def rasterise(self, scale: float) -> Raster:
        bounds = shapely.total_bounds([shape for shape, _ in self.layers]) * scale
        corner = np.floor(bounds[:2]).astype(int) - 1
        width, height = (np.ceil(bounds[2:]).astype(int) + 1 - corner) * SUPERSAMPLING
        image = Image.new("RGBA", (int(width), int(height)))
        pen = ImageDraw.Draw(image)
        for shape, colour in self.layers:
            for polygon in shapely.get_parts(shape):
                if polygon.area > 0:
                    outline = (_keyholed(polygon) * scale - corner) * SUPERSAMPLING
                    pen.polygon(outline.ravel().tolist(), colour)
        return Raster(image.convert("RGBa").reduce(SUPERSAMPLING), int(corner[0]), int(corner[1]))


def _keyholed(polygon: shapely.Polygon) -> np.ndarray:
    """One outline that visits every hole and comes back, since Pillow fills a single ring."""
    outer = shapely.get_coordinates(polygon.exterior)
    holes = [np.vstack([shapely.get_coordinates(hole), outer[:1]]) for hole in polygon.interiors]
    return np.vstack([outer, *holes])


def flat(shape: Shape, colour: Colour) -> Art:
    return Art(((shape, colour),))


def inked(shape: Shape, colour: Colour, ink: float = 1.2) -> Art:
    return flat(shape.buffer(ink, quad_segs=4), INK) + flat(shape, colour)


def solid(shape: Shape, colour: Colour, ink: float = 1.2, depth: float = 1.6) -> Art:
    """The game's look: an ink outline, light from the upper left and a shadow `depth` thick below."""
    shade = shape - moved(shape, -depth / 2, -depth)
    light = shape - moved(shape, depth / 4, depth / 2)
    return inked(shape, colour, ink) + flat(light, mix(colour, WHITE, 0.4)) + flat(shade, shaded(colour))


def shaded(colour: Colour) -> Colour:
    return mix(colour, SHADOW, 0.27)


def moved(shape: Shape, x: float, y: float) -> Shape:
    return affinity.translate(shape, x, y)


def disc(x: float, y: float, radius: float) -> Shape:
    return shapely.Point(x, y).buffer(radius, quad_segs=10)


def oval(x: float, y: float, across: float, down: float) -> Shape:
    return affinity.scale(disc(x, y, 1), across, down)


def box(left: float, top: float, right: float, bottom: float, rounding: float = 0) -> Shape:
    core = shapely.box(left + rounding, top + rounding, right - rounding, bottom - rounding)
    return core.buffer(rounding, quad_segs=6)


def poly(*points: tuple[float, float]) -> Shape:
    return shapely.Polygon(points)


def stroke(width: float, *points: tuple[float, float]) -> Shape:
    return shapely.LineString(points).buffer(width / 2, quad_segs=6)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[tuple[float, float]]:
    """Points along a circle, between two angles in degrees clockwise from the right."""
    angles = np.radians(np.linspace(start, end, 16))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> Shape:
    corners = ((math.pi * i / points, inner if i % 2 else outer) for i in range(2 * points))
    return poly(*((x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle, reach in corners))


def cross(x: float, y: float, reach: float, width: float) -> Shape:
    half = width / 2
    return box(x - reach, y - half, x + reach, y + half) | box(x - half, y - reach, x + half, y + reach)


def drop(x: float, y: float, radius: float, height: float, lean: float = 0) -> Shape:
    """A teardrop or a tongue of flame, round at (x, y) and pointing up."""
    return (disc(x, y, radius) | disc(x + lean, y - height, radius / 10)).convex_hull
