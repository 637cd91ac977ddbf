"""One texture that holds all the art and text in use, so that a frame takes a handful of draw calls."""

from collections.abc import Hashable
from typing import NamedTuple

from arcade.gl import Context
from pyglet.image.atlas import Allocator, AllocatorException

from artillery.ui.art.shapes import Raster


def side_for(window_height: int) -> int:
    """Enough for all that one frame can show, at the closest zoom."""
    return 2048 if window_height <= 800 else 4096


class Region(NamedTuple):
    """A raster's place about its origin, in pixels, and its corners in the texture."""

    left: int
    top: int
    width: int
    height: int
    corners: tuple[float, float, float, float]


class Atlas:
    def __init__(self, gl: Context, side: int) -> None:
        self.side = side
        self.texture = gl.texture((self.side, self.side))
        self.regions: dict[Hashable, Region] = {}
        self._space = Allocator(self.side, self.side)

    def add(self, key: Hashable, raster: Raster) -> Region | None:
        """None if there is no room."""
        image = raster.image.crop((0, 0, min(raster.image.width, self.side), raster.image.height))
        (width, height), side = image.size, self.side
        try:
            x, y = self._space.alloc(width, height)
        except AllocatorException:
            return None
        self.texture.write(image.tobytes(), viewport=(x, y, width, height))
        # Stopping halfway into a raster's clear border keeps its neighbours from bleeding in.
        corners = (x + 0.5) / side, (y + 0.5) / side, (x + width - 0.5) / side, (y + height - 0.5) / side
        self.regions[key] = Region(raster.left, raster.top, width - 1, height - 1, corners)
        return self.regions[key]

    def clear(self) -> None:
        self.regions.clear()
        self._space = Allocator(self.side, self.side)
