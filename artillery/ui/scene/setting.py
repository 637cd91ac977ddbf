"""All that stays the same through a match."""

import io
from dataclasses import dataclass
from typing import Self

import numpy as np
from PIL import Image

from artillery.rules.options import Briefing
from artillery.ui.scene.mosaic import Mosaic
from terrain.materials import Material
from terrain.stored import unpack


@dataclass(frozen=True)
class Setting:
    briefing: Briefing
    art: Mosaic
    behind: Mosaic
    """What shows, darkened, in caves and craters."""

    @classmethod
    def painted(cls, briefing: Briefing) -> Self:
        if briefing.art is not None:
            own = Mosaic(np.asarray(Image.open(io.BytesIO(briefing.art)).convert("RGBA")))
            return cls(briefing, own, own)
        # Imported here because they are slow to load, and in a live match only the worker paints.
        from levels.paint import paint
        from levels.walls import back_wall

        materials, _ = unpack(briefing.land)
        walls = back_wall(materials) * np.uint8(Material.SOIL)
        behind = Mosaic(paint(walls, briefing.theme, briefing.map_seed))
        art = paint(materials, briefing.theme, briefing.map_seed)
        art[:, [0, 1, -2, -1], :3] = briefing.theme.outline  # the window shows past the map's sides
        return cls(briefing, Mosaic(art), behind)
