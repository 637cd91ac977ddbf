"""All that stays the same through a match."""

import io
import math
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
        from levels.walls import back_wall

        materials, _ = unpack(briefing.land)
        walls = back_wall(materials) * np.uint8(Material.SOIL)
        art, behind = (paint(each, briefing.theme, briefing.map_seed) for each in (materials, walls))
        art[:, [0, 1, -2, -1], :3] = briefing.theme.outline  # the window shows past the map's sides
        return cls(briefing, art, behind)

    def __reduce__(self) -> tuple[object, ...]:
        """Pictures cross between processes compressed, since each side makes several copies of a pickle."""
        pictures = [self.art] if self.behind is self.art else [self.art, self.behind]
        return _unpacked, (self.briefing, [zlib.compress(picture.data, 1) for picture in pictures])


def _unpacked(briefing: Briefing, pictures: list[bytes]) -> Setting:
    shape = briefing.land.height, briefing.land.width, 4
    unzipped = (zlib.decompress(picture, bufsize=math.prod(shape)) for picture in pictures)
    rgbas = [np.frombuffer(each, np.uint8).reshape(shape) for each in unzipped]
    return Setting(briefing, rgbas[0], rgbas[-1])
