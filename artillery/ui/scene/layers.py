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
"""Water and back walls run this far past the edge of the land, so that no sky shows between them."""


class Layer(Enum):
    BACK_WALL = auto()
    GROUND = auto()
    RIVER = auto()


def compose(
    first: Bitmap, now: Bitmap, art: Bitmap, behind: Bitmap, theme: Theme
) -> dict[Layer, Image.Image]:
    """The layers that show anything, in RGBA whose alpha is a softened mask."""
    was_solid, solid = first >= Material.SAND.value, now >= Material.SAND.value
    walled, water = behind[..., 3] > 0, now == Material.WATER.value
    layers = {}
    if (bared := walled & ~solid).any():
        wall = _edged(behind, theme)
        wall = Image.blend(wall, Image.new("RGBA", wall.size, theme.back_wall), 0.62)
        wall.paste(mix(theme.back_wall, INK, 0.5), mask=_near(solid, SCORCH, 1.1))
        layers[Layer.BACK_WALL] = _masked(wall, walled & _grown(bared, BANK))
    if solid.any():
        ground = _edged(art, theme)
        if (carved := was_solid & ~solid).any():
            _scorch(ground, carved, theme)
        if (built := solid & (now != first)).any():
            _plank(ground, built, theme)
        layers[Layer.GROUND] = _masked(ground, solid)
    if water.any():
        layers[Layer.RIVER] = _river(water, solid, theme.river)
    return layers


def _edged(art: Bitmap, theme: Theme) -> Image.Image:
    """Clear pixels take the outline's colour, which is what the filter then blends into the edge."""
    image = Image.fromarray(art).copy()
    image.paste(theme.outline, mask=Image.fromarray(art[..., 3] == 0))
    return image


def _scorch(ground: Image.Image, carved: Mask, theme: Theme) -> None:
    left, top, right, bottom = Image.fromarray(carved).getbbox() or (0, 0, 0, 0)
    left, top = max(left - REACH, 0), max(top - REACH, 0)
    craters = carved[top : bottom + REACH, left : right + REACH]
    ground.paste(theme.outline, (left, top), _near(craters, SCORCH, 2.2))
    ground.paste(theme.crater_rim, (left, top), _near(craters, RIM, 9))
    ground.paste(theme.outline, (left, top), _near(craters, OUTLINE, 5))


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
    return Image.fromarray(
        (np.asarray(_blurred(mask, radius)) * np.float32(strength)).clip(0, 255).astype(np.uint8)
    )


def _grown(mask: Mask, radius: int) -> Mask:
    return np.asarray(_blurred(mask, radius)) > 0


def _masked(image: Image.Image, mask: Mask) -> Image.Image:
    # Each pixel stays on its own side of a half, or the blur would rub out a wall one pixel thick.
    soft = np.asarray(Image.fromarray(mask * np.uint8(255)).filter(ImageFilter.GaussianBlur(1.1)))
    kept = np.where(mask, np.where(soft < 128, 150, soft), np.minimum(soft, 127))
    image.putalpha(Image.fromarray(kept))
    return image
