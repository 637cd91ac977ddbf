"""Land that a level file draws itself, as outlines."""

import numpy as np
import shapely

from levels.drawing.figures import stencil
from levels.files import BadInput
from levels.level import TerrainSpec
from terrain.materials import Bitmap, Material


def draw_land(spec: TerrainSpec) -> tuple[Bitmap, int]:
    """The materials and the level of the sea. Each shape covers those before it."""
    width, height = spec.dimensions
    materials = np.zeros((height, width), np.uint8)
    for shape in spec.shapes:
        polygon = shapely.make_valid(shapely.Polygon(shape.outline))
        rounded = polygon.buffer(shape.rounding).buffer(-2 * shape.rounding).buffer(shape.rounding)
        for part in shapely.get_parts(rounded):
            if not part.is_empty:
                materials[stencil(part, materials, (0, 0))] = Material[shape.material.upper()]
    sea_y = height - (spec.sea or 0)
    if not materials[: max(sea_y, 0)].any():
        raise BadInput("terrain.shapes: they leave no land above the sea")
    return materials, sea_y
