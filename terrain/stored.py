"""A landscape as plain data, for replays."""

import zlib
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from terrain.materials import CELL, Bitmap, Material, Tree, Zone

MAX_PIXELS = 80_000_000
MAX_SIDE = 32_768

Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]


class LandscapeData(Struct, frozen=True):
    width: Side
    height: Side
    sea_y: int
    materials: bytes
    zones: bytes
    trees: Annotated[list[Tree], Meta(max_length=10_000)]
    derived: bool
    """Whether the zones follow from the terrain, rather than from a level's outlines."""


def pack(bitmap: Bitmap) -> bytes:
    return zlib.compress(bitmap.tobytes(), level=3)


def unpack(data: LandscapeData) -> tuple[Bitmap, Bitmap]:
    """The materials and the zones. Raises ValueError if they are damaged or too large."""
    if data.width * data.height > MAX_PIXELS:
        raise ValueError(f"a terrain of {data.width}x{data.height} is over the limit")
    return (
        _inflate(data.materials, data.height, data.width, max(Material)),
        _inflate(data.zones, -(-data.height // CELL), -(-data.width // CELL), max(Zone)),
    )


def _inflate(packed: bytes, rows: int, columns: int, highest: int) -> Bitmap:
    try:
        values = np.frombuffer(zlib.decompressobj().decompress(packed, rows * columns + 1), np.uint8)
    except zlib.error as error:
        raise ValueError("the terrain is damaged") from error
    if values.size != rows * columns or values.max() > highest:
        raise ValueError("the terrain is damaged")
    return values.reshape(rows, columns).copy()
