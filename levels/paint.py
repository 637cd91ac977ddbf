"""The texture of the land."""

import numpy as np
from PIL import Image

from levels.maps import RGBA, Map
from levels.themes import Theme
from terrain.materials import Bitmap


def paint(materials: Bitmap, theme: Theme, seed: int) -> RGBA:
    solids = [(*colour, 255) for colour in (theme.sand, theme.strata[0], theme.wood, theme.rock)]
    return np.array([(0, 0, 0, 0)] * 3 + solids, np.uint8)[materials]


def picture(map: Map, zones: bool = False) -> Image.Image:
    land = Image.fromarray(paint(map.landscape.materials, map.theme, map.seed))
    return Image.alpha_composite(Image.new("RGBA", land.size, map.theme.sky_bottom), land)
