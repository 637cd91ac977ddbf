"""From a level to the map that it is played on."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from levels.level import Level
from levels.themes import Theme, load_theme
from terrain.landscape import Landscape
from terrain.materials import Material, Tree, Zone
from terrain.rivers import flood
from terrain.trees import sprout

RGBA = NDArray[np.uint8]


@dataclass(frozen=True)
class Map:
    landscape: Landscape
    theme: Theme
    seed: int
    art: RGBA | None = None
    """An imported picture's own art. Without it, the land is painted from the theme."""


def build_map(level: Level, *, zoned: bool = True) -> Map:
    """With `zoned` off there are no generated zones, trees or rivers, but a level's own zones still count."""
    spec = level.terrain
    theme, seed = load_theme(spec.theme or "temperate"), spec.seed_number
    outlines = [(Zone[zone.kind.upper()], zone.outline) for zone in level.zones]
    natural = zoned and not outlines
    art = None
    trees: list[Tree] = []
    if spec.picture:
        art = np.array(Image.open(spec.picture).convert("RGBA"))
        materials = (art[..., 3] >= 128) * np.uint8(Material.SOIL)
        sea_y = len(materials) - (spec.sea or 0)
    else:
        width, height = spec.dimensions
        sea_y = height - (80 if spec.sea is None else spec.sea)
        across = np.linspace(0, np.pi, width)
        waves = np.sin(across * 9 + seed % 7) * 0.07 + np.sin(across * 17 + seed % 11) * 0.02
        ground = (height - height * np.sin(across) * (0.4 + waves)).astype(int)
        materials = (np.arange(height)[:, None] >= ground) * np.uint8(Material.SOIL)
        if natural:
            materials[:, ground > sea_y - 70] //= Material.SOIL.value
            materials[materials == 1] = Material.SAND
            flood(materials, materials == 0)
            for x in range(width // 4, width // 3, 50):
                trees += filter(None, [sprout(materials, x, int(ground[x]), trees)])
    return Map(Landscape(materials, sea_y, trees, None if natural else outlines), theme, seed, art)
