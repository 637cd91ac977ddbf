"""The land in tiles, each made when it is first seen and again when it has changed.

Small tiles skip the empty sky, keep a crater cheap and let a map outgrow the GPU's largest texture.
"""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.tiles import Patch
from artillery.ui.scene.layers import REACH, Layer, compose
from artillery.ui.scene.state import MatchState
from terrain.materials import Bitmap

TILE = 192
MARGIN = REACH + 1
"""A tile is composed with this much of its neighbours, and keeps one pixel of them for the filter."""
REPAINTS = 4
"""In a frame: enough for a crater. After a long jump in a replay, the rest follow from the middle out."""


@dataclass
class Tile:
    edition: int
    materials: Bitmap
    patches: dict[Layer, Patch]


class Land:
    def __init__(self, state: MatchState, canvas: Canvas) -> None:
        self._state, self._canvas = state, canvas
        self._tiles: dict[tuple[int, int], Tile] = {}
        self._visible: list[Tile] = []
        self._repaints_left = 0

    def prepare(self) -> None:
        """Brings the tiles in view up to date."""
        view, state = self._canvas.view, self._state
        columns = range(max(0, int(view.left // TILE)), math.ceil(min(view.right, state.width) / TILE))
        rows = range(max(0, int(view.top // TILE)), math.ceil(min(view.bottom, state.height) / TILE))
        corners = [(column * TILE, row * TILE) for row in rows for column in columns]
        corners.sort(key=lambda corner: math.dist(corner, (view.x - TILE / 2, view.y - TILE / 2)))
        self._repaints_left = REPAINTS
        self._visible = [self._tile(*corner) for corner in corners]

    def patches(self, layer: Layer) -> list[Patch]:
        return [tile.patches[layer] for tile in self._visible if layer in tile.patches]

    def _tile(self, left: int, top: int) -> Tile:
        state, tile = self._state, self._tiles.get((left, top))
        if tile is None or (tile.edition != state.edition and self._repaints_left):
            materials = _cut(state.materials, left, top)
            if tile is None or not np.array_equal(tile.materials, materials):
                self._repaints_left -= tile is not None
                fixed = (state.first_materials, state.setting.art, state.setting.behind)
                first, art, behind = (_cut(bitmap, left, top) for bitmap in fixed)
                images = compose(first, materials, art, behind, state.theme)
                patches = {layer: self._patch(image, left, top) for layer, image in images.items()}
                tile = Tile(0, materials, {layer: patch for layer, patch in patches.items() if patch})
                self._tiles[left, top] = tile
            tile.edition = state.edition
        return tile

    def _patch(self, image: Image.Image, left: int, top: int) -> Patch | None:
        """The part of a layer that shows anything."""
        used = image.crop((MARGIN, MARGIN, MARGIN + TILE, MARGIN + TILE)).getbbox()
        if used is None:
            return None
        x, y, right, bottom = used
        kept = image.crop((MARGIN + x - 1, MARGIN + y - 1, MARGIN + right + 1, MARGIN + bottom + 1))
        return Patch(self._canvas.upload(kept), (left + x, top + y, right - x, bottom - y))


def _cut(bitmap: Bitmap, left: int, top: int) -> Bitmap:
    """A tile with its margin, which is empty where it is off the map."""
    side, x, y = TILE + 2 * MARGIN, left - MARGIN, top - MARGIN
    piece = np.zeros((side, side, *bitmap.shape[2:]), np.uint8)
    source = bitmap[max(y, 0) : y + side, max(x, 0) : x + side]
    piece[max(-y, 0) :, max(-x, 0) :][: source.shape[0], : source.shape[1]] = source
    return piece
