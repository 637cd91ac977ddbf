"""From a style and a seed to materials: draw a sketch, then give it pixels."""

import math
from importlib import import_module
from typing import NamedTuple

import numpy as np
import shapely
from shapely import affinity

from levels.drawing.figures import Shape, fill, rounded
from levels.drawing.sketch import HEIGHT, NARROWEST, Sketch
from levels.files import BadInput, choose
from levels.level import TerrainSpec
from levels.nature import dig_river, lay_sand, plant_forests
from levels.specks import specks
from levels.styles import style_names
from terrain.materials import Bitmap, Material, Tree

SEA_SHARE = 1 / 16
LARGEST_SCALE = 1.4
"""Beyond this a larger map gets more landforms, not larger ones: worms stay the same size."""
LONGEST = 16
CORNER = 7
SPECK = 3000
LEAST_PIECE = 50
RIVER_WIDTHS = (150, 290)


class Generated(NamedTuple):
    materials: Bitmap
    sea_y: int
    trees: list[Tree]


def generate(spec: TerrainSpec, *, natural: bool) -> Generated:
    """Without `natural` there is the same land, but no sand, rivers or trees."""
    width, height = spec.dimensions
    if max(width, height) > LONGEST * min(width, height):
        raise BadInput(f"size {width}x{height}: one side may be at most {LONGEST} times the other")
    sea = round(height * SEA_SHARE) if spec.sea is None else spec.sea
    if sea > height // 2:
        raise BadInput(f"sea: {sea} px is more than half of the map's height, {height}")
    sea_y = height - sea
    scale = min(sea_y / HEIGHT, width / NARROWEST, LARGEST_SCALE)

    style = choose(spec.style, style_names(), "style")
    rng = np.random.default_rng([spec.seed_number, *style.encode()])
    sketch = Sketch(
        width / scale, sea_y / scale, -sea / scale - 20, spec.roughness, rng, mirrored=spec.mirror
    )
    import_module(f"levels.styles.{style}").draw(sketch)

    # A mirrored map keeps its west half, which must be the one with the best river.
    flip = sketch.fords[0][0] > sketch.width / 2 if sketch.mirrored else sketch.chance(0.5)
    across, origin = (-scale, width) if flip else (scale, 0)
    materials = _rasterise(sketch, [across, 0, 0, -scale, origin, sea_y], (width, height), scale)

    kept = materials[:, : (width + 1) // 2] if sketch.mirrored else materials
    if natural:
        lay_sand(materials, sea_y, min(scale, 1))
        fords = [(round(origin + across * x), round(sea_y - scale * y)) for x, y in sketch.fords]
        _dig_rivers(kept, fords, spec.rivers, scale)
    _sweep_up(kept, SPECK * scale**2 / 2)
    trees = plant_forests(kept, sea_y, spec.forest, rng) if natural else []
    if sketch.mirrored:
        materials[:, -(width // 2) :] = materials[:, width // 2 - 1 :: -1]
        trees += [tree._replace(x=width - 1 - tree.x) for tree in trees]
    return Generated(materials, sea_y, trees)


def _dig_rivers(materials: Bitmap, fords: list[tuple[int, int]], amount: float, scale: float) -> None:
    width = round(float(np.interp(amount, (0, 1), RIVER_WIDTHS)) * scale)
    wanted = math.ceil(amount * len(fords))
    for x, y in fords:
        if wanted and dig_river(materials, x, y, width):
            wanted -= 1


def _sweep_up(materials: Bitmap, least_area: float) -> None:
    """Remove the crumbs that mirroring and digging can leave of a prop or a bank."""
    materials[specks(materials > Material.AIR.value, max(least_area, LEAST_PIECE))] = Material.AIR


def _rasterise(sketch: Sketch, matrix: list[float], size: tuple[int, int], scale: float) -> Bitmap:
    def placed(shape: Shape) -> Shape:
        shape = affinity.affine_transform(shape, matrix)
        return _mirrored(shape, size) if sketch.mirrored else shape

    soil = rounded(placed(sketch.soil), max(CORNER * scale, 3), SPECK * scale**2)
    layers = [(material, placed(prop)) for material, prop in sketch.props]
    layers += [(Material.SOIL, soil)]
    layers += [(Material.ROCK, placed(vein).intersection(soil)) for vein in sketch.veins]

    materials = np.zeros(size[::-1], np.uint8)
    for material, shape in layers:
        fill(materials, shape, material)
    return materials


def _mirrored(shape: Shape, size: tuple[int, int]) -> Shape:
    width, height = size
    west = shape.intersection(shapely.box(-width, -height, width / 2, 2 * height))
    return west.union(affinity.scale(west, -1, origin=(width / 2, 0)))
