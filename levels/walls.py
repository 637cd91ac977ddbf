"""Where the inside of the land shows behind it, rather than the sky."""

import numpy as np
from PIL import Image
from scipy import ndimage
from skimage.morphology import diamond, dilation

from levels.specks import specks
from terrain.grid import Mask
from terrain.materials import CELL, Bitmap, Material

BALL = 9
"""Hollows too narrow for a ball of this radius, in cells, have a back wall."""
LEAST_CAVE = 150
"""In cells."""
LEAST_GAP = 2000
"""In px². A smaller gap in the wall would look like a flaw, so it is closed."""


def back_wall(materials: Bitmap) -> Mask:
    """Behind the soil, and across its tunnels."""
    soil = materials == Material.SOIL.value
    wall: Mask = soil | _caves(soil)
    wall |= specks(~wall, LEAST_GAP)
    return wall


def _caves(soil: Mask) -> Mask:
    air = ~np.pad(soil[::CELL, ::CELL], BALL + 1)
    # Roll a ball over the outside, and keep what it cannot reach. Distances keep that edge smooth.
    unreached = ndimage.distance_transform_edt(ndimage.distance_transform_edt(air) <= BALL) - BALL - 2
    hollows = air & (unreached > 0)
    caves = hollows & ~specks(hollows, LEAST_CAVE)
    unreached[~dilation(caves, diamond(3))] = -BALL
    coarse = Image.fromarray((unreached[BALL + 1 :, BALL + 1 :] * 32 + 128).clip(0, 255).astype(np.uint8))
    height, width = soil.shape
    fine = coarse.resize((width, height), Image.Resampling.BILINEAR, (0, 0, width / CELL, height / CELL))
    return np.asarray(fine) > 128
