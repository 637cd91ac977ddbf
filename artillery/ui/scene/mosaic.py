"""Cutting a map into tiles, and keeping its pictures that way."""

import zlib

import numpy as np

from artillery.ui.scene.layers import REACH
from terrain.materials import Bitmap

TILE = 192
MARGIN = REACH + 1
"""A tile is composed with this much of its neighbours, and keeps one pixel of them for the filter."""
SIDE = TILE + 2 * MARGIN


def cut(bitmap: Bitmap, left: int, top: int) -> Bitmap:
    """A tile with its margin, which is empty where it is off the map."""
    x, y = left - MARGIN, top - MARGIN
    piece = np.zeros((SIDE, SIDE, *bitmap.shape[2:]), np.uint8)
    source = bitmap[max(y, 0) : y + SIDE, max(x, 0) : x + SIDE]
    piece[max(-y, 0) :, max(-x, 0) :][: source.shape[0], : source.shape[1]] = source
    return piece


class Mosaic:
    """An RGBA picture with each tile compressed, which is small to keep and quick to send."""

    def __init__(self, picture: Bitmap) -> None:
        height, width, _ = picture.shape
        self._tiles = {
            (left, top): zlib.compress(piece.data, 1)
            for top in range(0, height, TILE)
            for left in range(0, width, TILE)
            if (piece := cut(picture, left, top)).view(np.uint32).any()
        }

    def piece(self, left: int, top: int) -> Bitmap:
        packed = self._tiles.get((left, top))
        pixels = zlib.decompress(packed, bufsize=SIDE * SIDE * 4) if packed else bytes(SIDE * SIDE * 4)
        return np.frombuffer(pixels, np.uint8).reshape(SIDE, SIDE, 4)
