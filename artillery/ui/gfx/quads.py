"""Sends quadrilaterals to the GPU."""

import numpy as np
from arcade.gl import BufferDescription, Context, Program, Texture2D
from numpy.typing import NDArray

from artillery.ui.gfx import shaders

Floats = NDArray[np.float32]
Projection = tuple[float, float, float, float]

MAX_QUADS = 4096
SPRITE_FIELDS = 14
"""A corner (2), the sides that leave it (4), the texture's corners (4) and a premultiplied tint (4)."""


def _sprite_to_vertices() -> Floats:
    """Each number of a vertex is a sum of a sprite's fields, so one matrix product makes them all."""
    matrix = np.zeros((SPRITE_FIELDS, 4, 8), np.float32)
    for corner, (across, down) in enumerate(((0, 0), (1, 0), (0, 1), (1, 1))):
        for axis in (0, 1):
            matrix[[axis, 2 + axis, 4 + axis], corner, axis] = 1, across, down
        matrix[6 + 2 * across, corner, 2] = matrix[7 + 2 * down, corner, 3] = 1
        matrix[10:, corner, 4:] = np.eye(4)
    return matrix.reshape(SPRITE_FIELDS, -1)


SPRITE_TO_VERTICES = _sprite_to_vertices()


class Quads:
    def __init__(self, gl: Context) -> None:
        self._textured = gl.program(vertex_shader=shaders.QUAD_VERTEX, fragment_shader=shaders.TEXTURED)
        self._ribbon = gl.program(vertex_shader=shaders.QUAD_VERTEX, fragment_shader=shaders.RIBBON)
        self._vertices = gl.buffer(reserve=MAX_QUADS * SPRITE_TO_VERTICES[0].nbytes, usage="stream")
        triangles = np.add.outer(4 * np.arange(MAX_QUADS), (0, 1, 2, 2, 1, 3)).astype(np.uint32)
        self._geometry = gl.geometry(
            [BufferDescription(self._vertices, "2f 2f 4f", ["place", "in_uv", "in_tint"])],
            index_buffer=gl.buffer(data=triangles.tobytes()),
            mode=gl.TRIANGLES,
        )

    def draw_sprites(self, sprites: Floats, texture: Texture2D, projection: Projection) -> None:
        texture.use()
        self._draw(np.einsum("sf,fv->sv", sprites, SPRITE_TO_VERTICES), self._textured, projection)

    def draw_ribbon(self, vertices: Floats, projection: Projection) -> None:
        """`vertices` is indexed by quad, corner and number: place (2), uv (2), tint (4)."""
        self._draw(vertices, self._ribbon, projection)

    def _draw(self, vertices: Floats, program: Program, projection: Projection) -> None:
        program["view"] = projection
        for first in range(0, len(vertices), MAX_QUADS):
            batch = vertices[first : first + MAX_QUADS]
            self._vertices.write(batch.tobytes())
            self._geometry.render(program, vertices=6 * len(batch))
