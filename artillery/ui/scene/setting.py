"""All that stays the same through a match."""

import io
import zlib
from dataclasses import dataclass
from typing import Self

import numpy as np
from PIL import Image

from artillery.rules.options import Briefing
from terrain.materials import Bitmap, Material
from terrain.stored import unpack


@dataclass(frozen=True)
class Setting:
    briefing: Briefing
    art: Bitmap
    """The land's RGBA."""
    behind: Bitmap
    """The RGBA that shows, darkened, in caves and craters."""

    @classmethod
    def painted(cls, briefing: Briefing) -> Self:
        if briefing.art is not None:
            art = np.asarray(Image.open(io.BytesIO(briefing.art)).convert("RGBA"))
            return cls(briefing, art, art)
        # Imported here because they are slow to load, and in a live match only the worker paints.
        from levels.paint import paint
        from levels.scenery import back_wall

        materials, _ = unpack(briefing.land)
        walls = back_wall(materials) * np.uint8(Material.SOIL)
        art, behind = (paint(each, briefing.theme, briefing.map_seed) for each in (materials, walls))
        art[:, [0, 1, -2, -1], :3] = briefing.theme.outline  # the window shows past the map's sides
        return cls(briefing, art, behind)

    def __reduce__(self) -> tuple[object, ...]:
        """Pictures cross between processes compressed, since each side makes several copies of a pickle."""
        return _unpacked, (self.briefing, *(zlib.compress(each.data, 1) for each in (self.art, self.behind)))


def _unpacked(briefing: Briefing, *pictures: bytes) -> Setting:
    height, width = briefing.land.height, briefing.land.width
    rgbas = (zlib.decompress(picture, bufsize=height * width * 4) for picture in pictures)
    return Setting(briefing, *(np.frombuffer(rgba, np.uint8).reshape(height, width, 4) for rgba in rgbas))
