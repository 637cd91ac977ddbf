"""Land that a level file draws itself, as outlines."""

import numpy as np
import shapely

from levels.drawing.figures import fill
from levels.edges import check_edges
from levels.files import BadInput
from levels.level import TerrainSpec
from terrain.materials import Bitmap, Material


def draw_land(spec: TerrainSpec) -> tuple[Bitmap, int]:
    """The materials and the level of the sea. Each shape covers those before it."""
    width, height = spec.dimensions
    materials = np.zeros((height, width), np.uint8)
    for index, shape in enumerate(spec.shapes):
        polygon = shapely.Polygon(shape.outline)
        if not polygon.is_valid:
            fault = shapely.is_valid_reason(polygon)
            raise BadInput(f"terrain.shapes[{index}].outline: it must not cross or touch itself: {fault}")
        rounded = polygon.buffer(shape.rounding).buffer(-2 * shape.rounding).buffer(shape.rounding)
        fill(materials, rounded, Material[shape.material.upper()])
    sea_y = height - (spec.sea or 0)
    if not materials[: max(sea_y, 0)].any():
        raise BadInput("terrain.shapes: they leave no land above the sea")
    check_edges(materials, "terrain.shapes")
    return materials, sea_y
