"""Whether one place can be shelled from another. This only judges starting places; no bot aims with it."""

import numpy as np

from terrain.grid import Ints, material_at
from terrain.materials import Bitmap, Material

RANGE = 2000
"""The longest shot over level ground at full power, with no wind, in the `classic` scheme."""
BULGES = np.array([10, 40, 90, 160, 250, 360, 490, 640, 800, 950])
"""How far each arc that is tried rises above the straight line."""
NEAR_MISS = 40
SAMPLES = np.linspace(0, 1, 300)
NEAREST = 4


def can_shell(materials: Bitmap, start: tuple[int, int], targets: Ints) -> bool:
    """Whether a clear arc, within a shell's power, ends near any of the nearest few targets."""
    offsets = targets - start
    nearest = offsets[np.square(offsets).sum(axis=1).argsort(kind="stable")[:NEAREST]]
    dx, dy = nearest.T[:, :, None, None]
    bulge = BULGES[:, None]
    xs, ys = np.broadcast_arrays(dx * SAMPLES, dy * SAMPLES - 4 * bulge * SAMPLES * (1 - SAMPLES))
    struck = material_at(materials, start[0] + xs.astype(np.int64), start[1] + ys.astype(np.int64))
    short = (struck >= Material.TRUNK.value) & ((xs - dx) ** 2 + (ys - dy) ** 2 > NEAR_MISS**2)
    # The launch speed squared, over gravity, is the range that the same power has on the level.
    in_range = (dx**2 + (dy - 4 * bulge) ** 2) / (8 * bulge) <= RANGE
    return bool((in_range & ~short.any(axis=2, keepdims=True)).any())
