"""The land is painted in one byte a pixel, and only coloured at the end. That keeps large maps quick.

The byte is an ink, plus a depth of 0 to 3 into the land, plus a flag for shadow.
"""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from levels.themes import Colour, Theme

SHADOW = 4
SHADES = 8
WHITE = (255, 252, 235)


class Ink(IntEnum):
    CLEAR = 0 * SHADES
    OUTLINE = 1 * SHADES
    STRATUM_1 = 2 * SHADES
    STRATUM_2 = 3 * SHADES
    STRATUM_3 = 4 * SHADES
    STRATUM_4 = 5 * SHADES
    SEAM = 6 * SHADES
    GRIT = 7 * SHADES
    TURF = 8 * SHADES
    TURF_LIGHT = 9 * SHADES
    TURF_DARK = 10 * SHADES
    STONE = 11 * SHADES
    STONE_LIGHT = 12 * SHADES
    STONE_DARK = 13 * SHADES
    GEM = 14 * SHADES
    GEM_LIGHT = 15 * SHADES
    GEM_DARK = 16 * SHADES
    SAND = 17 * SHADES
    SAND_LIGHT = 18 * SHADES
    SAND_DARK = 19 * SHADES
    WOOD = 20 * SHADES
    WOOD_LIGHT = 21 * SHADES
    WOOD_DARK = 22 * SHADES
    ROCK = 23 * SHADES
    ROCK_LIGHT = 24 * SHADES
    ROCK_DARK = 25 * SHADES
    JOINT = 26 * SHADES


STRATA = (Ink.STRATUM_1, Ink.STRATUM_2, Ink.STRATUM_3, Ink.STRATUM_4)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def palette(theme: Theme) -> NDArray[np.uint32]:
    """The RGBA of every byte. Shades lean to the outline's colour rather than to black, and so stay warm."""
    inks = {
        Ink.OUTLINE: theme.outline,
        Ink.SEAM: mix(theme.strata[3], theme.outline, 0.3),
        Ink.GRIT: mix(theme.strata[2], WHITE, 0.2),
        Ink.JOINT: mix(theme.rock, theme.outline, 0.75),
        **dict(zip(STRATA, theme.strata, strict=True)),
    }
    for name in ("turf", "stone", "gem", "sand", "wood", "rock"):
        colour = getattr(theme, name)
        inks[Ink[name.upper()]] = colour
        inks[Ink[f"{name.upper()}_LIGHT"]] = mix(colour, WHITE, 0.6 if name in ("gem", "sand") else 0.28)
        inks[Ink[f"{name.upper()}_DARK"]] = (
            mix(colour, theme.strata[3], 0.22) if name == "sand" else mix(colour, theme.outline, 0.28)
        )

    colours = np.zeros((256, 4), np.uint8)
    for ink, colour in inks.items():
        for shade in range(SHADES):
            darkness = 0.11 * (shade % SHADOW) + 0.3 * (shade // SHADOW)
            colours[ink + shade] = (*mix(colour, theme.outline, darkness), 255)
    return colours.view(np.uint32).ravel()
