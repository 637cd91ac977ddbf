"""The land in tiles, each made when it is first seen and again when it has changed.

Small tiles skip the empty sky, keep a crater cheap and let a map outgrow the GPU's largest texture.
"""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.tiles import Patch
from artillery.ui.scene.layers import Layer, compose
from artillery.ui.scene.mosaic import MARGIN, TILE, cut
from artillery.ui.scene.state import MatchState
from terrain.materials import Bitmap

REPAINTS = 4
"""In a frame: enough for a crater. After a long jump in a replay, the rest follow from the middle out."""
MOST_HIDDEN = 100
"""Beyond this, the tiles that have been longest out of view are dropped."""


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
        for corner in list(self._tiles)[: -len(corners) - MOST_HIDDEN]:
            del self._tiles[corner]

    def patches(self, layer: Layer) -> list[Patch]:
        return [tile.patches[layer] for tile in self._visible if layer in tile.patches]

    def _tile(self, left: int, top: int) -> Tile:
        state, tile = self._state, self._tiles.pop((left, top), None)
        if tile is None or (tile.edition != state.edition and self._repaints_left > 0):
            materials = cut(state.materials, left, top)
            if tile is None or not np.array_equal(tile.materials, materials):
                tile = self._painted(materials, left, top)
                self._repaints_left -= bool(tile.patches)
            tile.edition = state.edition
        self._tiles[left, top] = tile
        return tile

    def _painted(self, materials: Bitmap, left: int, top: int) -> Tile:
        state, setting = self._state, self._state.setting
        art, behind = setting.art.piece(left, top), setting.behind.piece(left, top)
        images = compose(cut(state.first_materials, left, top), materials, art, behind, state.theme)
        patches = {layer: self._patch(image, left, top) for layer, image in images.items()}
        return Tile(state.edition, materials, {layer: patch for layer, patch in patches.items() if patch})

    def _patch(self, image: Image.Image, left: int, top: int) -> Patch | None:
        """The part of a layer that shows anything."""
        used = image.crop((MARGIN, MARGIN, MARGIN + TILE, MARGIN + TILE)).getbbox()
        if used is None:
            return None
        x, y, right, bottom = used
        kept = image.crop((MARGIN + x - 1, MARGIN + y - 1, MARGIN + right + 1, MARGIN + bottom + 1))
        return Patch(self._canvas.upload(kept), (left + x, top + y, right - x, bottom - y))
