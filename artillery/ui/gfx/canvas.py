"""What everything draws on. Calls are gathered in order and sent to the GPU together."""

import math
from collections.abc import Hashable, Sequence
from itertools import pairwise

import numpy as np
from arcade.gl import Context, Framebuffer, Texture2D
from numpy.typing import NDArray
from PIL import Image

from artillery.ui.art.lettering import letter
from artillery.ui.art.palette import WHITE, Colour
from artillery.ui.art.shapes import Art, Raster, box, flat
from artillery.ui.gfx.atlas import Atlas, Region, side_for
from artillery.ui.gfx.quads import SPRITE_FIELDS, Projection, Quads
from artillery.ui.gfx.rect import Rect

Array = NDArray[np.float64]

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SQUARE = flat(box(0, 0, 1, 1), WHITE)
MAX_RASTER_SCALE = 8.0
LEAST_PIXELS = 200
"""A minimised window may say that it has no size."""


def _tint(colour: Colour, alpha: float) -> tuple[float, float, float, float]:
    level = alpha / 255
    return colour[0] * level, colour[1] * level, colour[2] * level, alpha


class Canvas:
    def __init__(self, gl: Context, target: Framebuffer | None = None) -> None:
        """It draws on the window, unless it is given a `target`."""
        self.gl, self._target = gl, target
        self._quads = Quads(gl)
        self._sprites: list[float] = []
        self.pixels = self._measure()
        self._atlas = Atlas(gl, side_for(self.pixels[1]))
        self.scale = 1.0
        self.view = Rect(0, 0, 1, 1)

    def _measure(self) -> tuple[int, int]:
        width, height = self._target.size if self._target else self.gl.window.get_framebuffer_size()
        return max(width, LEAST_PIXELS), max(height, LEAST_PIXELS)

    def begin(self) -> None:
        self.pixels = self._measure()
        if (side := side_for(self.pixels[1])) > self._atlas.side:
            self._atlas = Atlas(self.gl, side)
        (self._target or self.gl.screen).use()
        if not self._target:
            # arcade multiplies this by the display's scale and rounds down, which must not lose a pixel.
            width, height = ((side + 0.5) / self.gl.window.scale for side in self.pixels)
            self.gl.screen.viewport = (0, 0, width, height)
        self.gl.enable(self.gl.BLEND)
        self.gl.blend_func = self.gl.ONE, self.gl.ONE_MINUS_SRC_ALPHA

    def look(self, scale: float, left: float = 0, top: float = 0) -> None:
        """From now on a unit is `scale` pixels, and (left, top) is at the corner of the window."""
        self.flush()
        self.scale = scale
        self.view = Rect(left, top, self.pixels[0] / scale, self.pixels[1] / scale)

    @property
    def projection(self) -> Projection:
        across, down = 2 / self.view.width, -2 / self.view.height
        return across, down, -1 - self.view.left * across, 1 - self.view.top * down

    def flush(self) -> None:
        if self._sprites:
            sprites = np.array(self._sprites, np.float32).reshape(-1, SPRITE_FIELDS)
            self._quads.draw_sprites(sprites, self._atlas.texture, self.projection)
            self._sprites.clear()

    def draw(
        self,
        art: Art,
        x: float,
        y: float,
        size: float = 1,
        angle: float = 0,
        *,
        wide: float = 1,
        tall: float = 1,
        colour: Colour = WHITE,
        alpha: float = 1,
    ) -> None:
        """Turned `angle` radians clockwise, after stretching. A negative `wide` mirrors it."""
        (left, top, width, height, corners), scale = self._region_of(art, size)
        cos, sin = math.cos(angle) * size / scale, math.sin(angle) * size / scale
        ax, ay, bx, by = cos * wide, sin * wide, -sin * tall, cos * tall
        x, y = x + (left + 0.5) * ax + (top + 0.5) * bx, y + (left + 0.5) * ay + (top + 0.5) * by
        self._sprites += (x, y, ax * width, ay * width, bx * height, by * height, *corners)
        self._sprites += _tint(colour, alpha)

    def scatter(
        self, art: Art, detail: float, places: Array, sizes: Array, angles: Array, tints: Array
    ) -> None:
        """Many copies at once, sharp up to a size of `detail`. The tints are premultiplied, from 0 to 1."""
        (left, top, width, height, corners), scale = self._region_of(art, detail)
        across = np.column_stack([np.cos(angles), np.sin(angles)]) * (sizes / scale)[:, None]
        down = across[:, ::-1] * (-1, 1)
        corner = places + across * (left + 0.5) + down * (top + 0.5)
        sprites = np.hstack([corner, across * width, down * height, np.tile(corners, (len(sizes), 1)), tints])
        self._sprites += sprites.ravel().tolist()

    def fill(self, rect: Rect, colour: Colour, alpha: float = 1) -> None:
        u0, v0, u1, v1 = self._stored(SQUARE, 8).corners
        u, v = (u0 + u1) / 2, (v0 + v1) / 2
        left, top, width, height = rect
        self._sprites += (left, top, width, 0, 0, height, u, v, u, v, *_tint(colour, alpha))

    def line(self, points: Sequence[Sequence[float]], width: float, colour: Colour, alpha: float = 1) -> None:
        # Sampling across the square's clear border gives the line smooth sides.
        texels = max(1, round(width * self.scale))
        region = self._stored(SQUARE, min(texels, 16))
        u0, v0, u1, v1 = region.corners
        u, tint = (u0 + u1) / 2, _tint(colour, alpha)
        width += 1 / self.scale
        for (x, y), (to_x, to_y) in pairwise(points):
            dx, dy = to_x - x, to_y - y
            side = width / (math.hypot(dx, dy) or 1)
            bx, by = -dy * side, dx * side
            self._sprites += (x - bx / 2, y - by / 2, dx, dy, bx, by, u, v0, u, v1, *tint)

    def panel(self, art: Art, rect: Rect, colour: Colour = WHITE, alpha: float = 1) -> None:
        """Stretches the middle of `art` so that it fills `rect`, and leaves its corners as they are."""
        region = self._stored(art, self.scale)
        u0, v0, u1, v1 = region.corners
        tint = _tint(colour, alpha)
        rows = _thirds(rect.top, rect.height, region.height / self.scale, v0, v1)
        for x, width, from_u, to_u in _thirds(rect.left, rect.width, region.width / self.scale, u0, u1):
            for y, height, from_v, to_v in rows:
                self._sprites += (x, y, width, 0, 0, height, from_u, from_v, to_u, to_v, *tint)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = WHITE,
        align: float = LEFT,
        *,
        outlined: bool = False,
        alpha: float = 1,
    ) -> None:
        """`y` is the middle of the line. It lands on whole pixels, to stay sharp."""
        scale, view = self.scale, self.view
        key = (text, max(6, int(size * scale + 0.1)), outlined)  # rounded up, it would overrun its place
        left, top, width, height, corners = self._atlas.regions.get(key) or self._add(key, letter(*key))
        x = view.left + (round((x - view.left) * scale + left - align * (width + 2 * left)) + 0.5) / scale
        y = view.top + (round((y - view.top) * scale + top) + 0.5) / scale
        self._sprites += (x, y, width / scale, 0, 0, height / scale, *corners, *_tint(colour, alpha))

    def upload(self, image: Image.Image) -> Texture2D:
        edge = self.gl.CLAMP_TO_EDGE
        return self.gl.texture(image.size, data=image.tobytes(), wrap_x=edge, wrap_y=edge)

    def picture(self, texture: Texture2D, rect: Rect) -> None:
        self.flush()
        sprite = (rect.left, rect.top, rect.width, 0, 0, rect.height, 0, 0, 1, 1, 1, 1, 1, 1)
        self._quads.draw_sprites(np.array([sprite], np.float32), texture, self.projection)

    def ribbon(
        self,
        xs: Array,
        tops: Array,
        bottom: float,
        colours: tuple[Colour, Colour],
        alphas: tuple[float, float] = (1, 1),
    ) -> None:
        """Fills from a skyline down to `bottom`, with a gradient that starts at its lowest dip.

        Tall thin triangles are slow without a GPU, so below that dip there is a single quad.
        """
        self.flush()
        dip = float(tops.max()) + 2 / self.scale
        vertices = np.empty((len(xs), 4, 8), np.float32)
        columns, base = vertices[:-1], vertices[-1]
        vertices[..., 2:] = (0, 1, *_tint(colours[0], alphas[0]))
        columns[:, 0::2, 0], columns[:, 1::2, 0] = xs[:-1, None], xs[1:, None]
        columns[:, 0, 1], columns[:, 1, 1], columns[:, 2:, 1] = tops[:-1], tops[1:], dip
        columns[:, 2:, 3], columns[:, :2, 3] = (dip - columns[:, :2, 1]) * self.scale, 0
        base[:, 0], base[:2, 1], base[2:, 1] = (xs[0], xs[-1]) * 2, dip, max(dip, bottom)
        base[2:, 4:] = _tint(colours[1], alphas[1])
        self._quads.draw_ribbon(vertices, self.projection)

    def _region_of(self, art: Art, size: float) -> tuple[Region, float]:
        """Art is rasterised at the next power of two, so it is sharp at any zoom and never shimmers."""
        scale = min(2.0 ** math.frexp(size * self.scale * 0.99)[1], MAX_RASTER_SCALE)
        return self._stored(art, scale), scale

    def _stored(self, art: Art, scale: float) -> Region:
        return self._atlas.regions.get((art, scale)) or self._add((art, scale), art.rasterise(scale))

    def _add(self, key: Hashable, raster: Raster) -> Region:
        region = self._atlas.add(key, raster)
        if region is None:
            # Start afresh: whatever is still in use comes back the next time that it is drawn.
            self.flush()
            self._atlas.clear()
            region = self._atlas.add(key, raster)
        assert region is not None, "no art is taller than the atlas"
        return region


def _thirds(start: float, length: float, natural: float, low: float, high: float) -> list[tuple[float, ...]]:
    """The start, length and texture range of the two ends of a panel and of its stretched middle."""
    end, middle = min(natural, length) / 2, (low + high) / 2
    return [
        (start, end, low, middle),
        (start + end, length - 2 * end, middle, middle),
        (start + length - end, end, middle, high),
    ]
