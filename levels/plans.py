"""A plan is a picture with one flat colour for each material, which is easy to edit in a paint program."""

from pathlib import Path

import numpy as np
from PIL import Image

from levels.pictures import read_picture, to_rgba
from terrain.materials import Bitmap, Material

COLOURS = {
    Material.AIR: (0, 0, 0),
    Material.WATER: (0, 128, 255),
    Material.SAND: (255, 224, 128),
    Material.SOIL: (128, 80, 32),
    Material.WOOD: (255, 128, 0),
    Material.ROCK: (128, 128, 128),
}


def draw_plan(materials: Bitmap) -> Image.Image:
    """Trunks are left out, as the level file lists the trees."""
    plan = Image.fromarray(materials)
    plan.putpalette([channel for material in Material for channel in COLOURS.get(material, (0, 0, 0))])
    return plan.convert("RGB")


def read_plan(path: Path) -> Bitmap:
    """Each pixel is the material with the nearest colour, so soft brushes do no harm."""
    pixels = to_rgba(read_picture(path))
    key = Image.new("P", (1, 1))
    key.putpalette([channel for colour in COLOURS.values() for channel in colour])
    nearest = Image.fromarray(pixels).convert("RGB").quantize(palette=key, dither=Image.Dither.NONE)
    materials: Bitmap = np.array(list(COLOURS), np.uint8)[np.asarray(nearest)] * (pixels[..., 3] >= 128)
    return materials
