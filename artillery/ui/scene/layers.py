"""What a piece of land looks like now, worked out from what it was made of and what it is made of.

Rims and back walls need no memory of the blasts, so a replay can jump to any moment.
"""

from enum import Enum, auto

import numpy as np
from PIL import Image, ImageFilter

from artillery.ui.art.palette import INK, WHITE, Colour, mix
from levels.themes import Theme
from terrain.grid import Mask
from terrain.materials import Bitmap, Material

REACH = 12
"""No pixel's look depends on anything further off than this."""
SCORCH, RIM, OUTLINE = 10, 5, 2
BANK = 2
"""Water runs this far over its bed, so that no sky shows between them."""


class Layer(Enum):
    BACK_WALL = auto()
    GROUND = auto()
    RIVER = auto()


def compose(first: Bitmap, now: Bitmap, art: Bitmap, theme: Theme) -> dict[Layer, Image.Image]:
    """The layers that show anything, in RGBA whose alpha is a softened mask."""
    was_solid, solid = first >= Material.SAND.value, now >= Material.SAND.value
    carved, water = was_solid & ~solid, now == Material.WATER.value
    built = solid & (now != first)
    layers = {}
    if was_solid.any() or solid.any():
        ground = Image.fromarray(art).copy()
        ground.paste(theme.outline, mask=Image.fromarray(~was_solid))
        if carved.any():
            wall = Image.blend(ground, Image.new("RGBA", ground.size, theme.back_wall), 0.78)
            wall.paste(mix(theme.back_wall, INK, 0.5), mask=_near(solid & ~built, SCORCH, 1.1))
            layers[Layer.BACK_WALL] = _masked(wall, was_solid & _grown(carved, BANK))
            _scorch(ground, carved, theme)
        if built.any():
            _plank(ground, built, theme)
        layers[Layer.GROUND] = _masked(ground, solid)
    if water.any():
        layers[Layer.RIVER] = _river(water, solid, theme.river)
    return layers


def _scorch(ground: Image.Image, carved: Mask, theme: Theme) -> None:
    ground.paste(theme.outline, mask=_near(carved, SCORCH, 2.2))
    ground.paste(theme.crater_rim, mask=_near(carved, RIM, 9))
    ground.paste(theme.outline, mask=_near(carved, OUTLINE, 5))


def _plank(ground: Image.Image, built: Mask, theme: Theme) -> None:
    ground.paste(theme.wood, mask=Image.fromarray(built))
    ground.paste(mix(theme.wood, WHITE, 0.35), mask=Image.fromarray(built & ~np.roll(built, 4, axis=0)))
    ground.paste(mix(theme.wood, INK, 0.3), mask=Image.fromarray(built & ~np.roll(built, -4, axis=0)))
    edge = np.asarray(_near(~built, 1, 3)) * _grown(built, 1)
    ground.paste(theme.outline, mask=Image.fromarray(edge))


def _river(water: Mask, solid: Mask, colour: Colour) -> Image.Image:
    wet = water | (solid & _grown(water, BANK))
    river = Image.new("RGBA", water.shape[::-1], colour)
    river.paste(mix(colour, WHITE, 0.75), mask=Image.fromarray(~np.roll(wet | solid, 2, axis=0)))
    return _masked(river, wet)


def _blurred(mask: Mask, radius: float) -> Image.Image:
    return Image.fromarray(mask * np.uint8(255)).filter(ImageFilter.BoxBlur(radius))


def _near(mask: Mask, radius: int, strength: float) -> Image.Image:
    """How much of each pixel's neighbourhood the mask covers, times `strength`."""
    return _blurred(mask, radius).point(np.minimum(np.arange(256) * strength, 255).astype(int).tolist())


def _grown(mask: Mask, radius: int) -> Mask:
    return np.asarray(_blurred(mask, radius)) > 0


def _masked(image: Image.Image, mask: Mask) -> Image.Image:
    # Each pixel stays on its own side of a half, or the blur would rub out a wall one pixel thick.
    soft = np.asarray(_blurred(mask, 1))
    image.putalpha(Image.fromarray(np.where(mask, np.maximum(soft, 150), np.minimum(soft, 120))))
    return image
