"""Water stays only where land holds it."""

import numpy as np

from terrain.grid import Mask, grown, spread, whole
from terrain.materials import Bitmap, Box, Material

DEPTH = 14
"""The deepest that a river gets, in px: a worm's eyes stay above it."""


def drain(materials: Bitmap, near: Box) -> Box | None:
    """Let out the water that a change has left unheld, and return the box round what went.

    Rows are taken from the bottom up. A stretch of water goes if there is air under it or at either end, so
    a hole in a bank lowers the river to that level, and a hole in the bed empties it.
    """
    near = grown(near, 1, 1, materials)
    wet_rows = near.top + np.flatnonzero((materials[near.slices] == Material.WATER.value).any(axis=1))
    if not wet_rows.size:
        return None
    lost: list[Box] = []
    for y in range(wet_rows[-1], -1, -1):
        if y < wet_rows[0] and not (lost and lost[-1].top == y + 1):
            break
        for left, right in _stretches(materials[y] == Material.WATER.value):
            if not _held(materials, y, left, right):
                materials[y, left:right] = Material.AIR
                lost.append(Box(left, y, right, y + 1))
    if not lost:
        return None
    return Box(min(box.left for box in lost), lost[-1].top, max(box.right for box in lost), lost[0].bottom)


def _stretches(row: Mask) -> list[list[int]]:
    ends: list[list[int]] = np.flatnonzero(np.diff(row, prepend=False, append=False)).reshape(-1, 2).tolist()
    return ends


def _held(materials: Bitmap, y: int, left: int, right: int) -> bool:
    height, width = materials.shape
    if left == 0 or right == width or y + 1 == height:
        return False
    return bool(materials[y, left - 1] and materials[y, right] and materials[y + 1, left:right].all())


def flood(materials: Bitmap, where: Mask) -> None:
    """Fill the hollows under a mask with shallow water. `materials` may be a window on a larger bitmap."""
    shallow = spread(materials >= Material.SAND.value, up=DEPTH)
    materials[where & shallow & (materials == Material.AIR.value)] = Material.WATER
    drain(materials, whole(materials))
