"""Draws pieces of land and river, with smooth edges."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.gl import Program, Texture2D, geometry

from artillery.ui.gfx import shaders
from artillery.ui.gfx.canvas import Canvas

EDGE_SLOPE = 2.2
"""The width, in texels, over which a patch's softened alpha goes from 0 to 1."""


class Patch(NamedTuple):
    texture: Texture2D
    rect: tuple[int, int, int, int]


class TilePainter:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._square = geometry.quad_2d()
        self._land = canvas.gl.program(vertex_shader=shaders.TILE_VERTEX, fragment_shader=shaders.LAND)
        self._river = canvas.gl.program(vertex_shader=shaders.TILE_VERTEX, fragment_shader=shaders.RIVER)

    def draw_land(self, patches: Sequence[Patch]) -> None:
        self._draw(patches, self._land)

    def draw_river(self, patches: Sequence[Patch], time: float) -> None:
        self._river["time"] = time
        self._draw(patches, self._river)

    def _draw(self, patches: Sequence[Patch], program: Program) -> None:
        self._canvas.flush()
        program["view"] = self._canvas.projection
        program["sharpness"] = max(1.0, EDGE_SLOPE * self._canvas.scale)
        for texture, rect in patches:
            texture.use()
            program["rect"] = rect
            self._square.render(program)
