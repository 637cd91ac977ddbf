"""Sand, rivers and forests, put where they would be in nature or where a level's outlines ask for them."""

import numpy as np
import shapely
from numpy.random import Generator
from scipy import ndimage

from levels.drawing.figures import stencil
from terrain.grid import Ints, Mask, grown, material_at, spread, surface
from terrain.materials import Bitmap, Box, Material, Tree, Zone
from terrain.rivers import DEPTH, flood
from terrain.trees import HALF_TRUNK, SPACING, sprout
from terrain.zoning import Outline

BEACH_HEIGHT = 66
BEACH_LENGTH = 360
UNEVEN = 30
"""How far the ground may rise or fall where a river is dug."""
NARROWEST_RIVER = 40
WET_SHARE = 0.76
LIP = 1.06
GROVE = 170
"""How far a wood reaches from its middle."""
WOODED = 0.6
"""The share of fertile ground that gets trees when the `forest` option is at its most."""
MOST_TREES = 1000
DEEP_SOIL = 160
SKY = 200
"""Trees seed themselves only where there is this much air above."""


def lay_sand(materials: Bitmap, sea_y: int, scale: float = 1) -> None:
    """Turn low ground by open water into sand, which dives under the soil where the land rises."""
    top = max(sea_y - round(BEACH_HEIGHT * scale), 0)
    water, low = ~np.isin(materials[[sea_y - 1, top]], (Material.SOIL, Material.ROCK))
    stretches, _ = ndimage.label(low)
    shore = low & np.isin(stretches, stretches[water])
    shore &= ndimage.maximum_filter1d(water, 2 * BEACH_LENGTH)
    if shore.any():
        inland = ndimage.distance_transform_edt(~shore)
        line = inland * 0.55 + 4 * np.sin(inland / 13)
        band = materials[top:]
        band[(band == Material.SOIL.value) & (np.arange(len(band))[:, None] >= line)] = Material.SAND


def dig_river(materials: Bitmap, x: int, y: int, width: int) -> bool:
    """Dig and fill a river in the level soil round (x, y), narrower if need be. False if there is no room."""
    window = materials[grown(Box(x, y, x + 1, y), width, 2 * UNEVEN, materials).slices]
    if not window.size:
        return False
    left, ground = _level_stretch(window, longest=round(width / WET_SHARE))
    if len(ground) < NARROWEST_RIVER:
        return False
    window = window[:, left : left + len(ground)]
    rows = np.arange(len(window))[:, None]
    level = int(np.median(ground)) + 3

    # `out` is 0 in midstream and 1 at the water's edge. Past a low lip, the bank eases into the old ground.
    out = np.abs(np.linspace(-1, 1, len(ground))) / WET_SHARE
    bed = level + (DEPTH - 1) * (1 - np.minimum(out, LIP) ** 4)
    ease = np.interp(out, (LIP, 1 / WET_SHARE), (0, 1))
    shaped = np.rint(bed + (ground - bed) * ease**2 * (3 - 2 * ease))
    window[(rows >= ground) & (rows < shaped) & (window <= Material.SOIL.value)] = Material.AIR
    window[(rows >= shaped) & (rows < np.maximum(ground, shaped + DEPTH * (out < LIP)))] = Material.SOIL
    flood(window, (rows >= level) & (out < LIP))
    return True


def _level_stretch(window: Bitmap, longest: int) -> tuple[int, Ints]:
    """The first column and the ground rows of the longest stretch of soil that keeps near one height."""
    tops = np.isin(window[1:], (Material.SAND, Material.SOIL)) & (window[:-1] == Material.AIR.value)
    ground = tops.argmax(axis=0) + 1
    height = ground[len(ground) // 2]
    breaks = np.abs(np.diff(ground, prepend=ground[0])) > 3
    stretches, _ = ndimage.label(tops.any(axis=0) & (np.abs(ground - height) <= UNEVEN) & ~breaks)
    runs = [run for (run,) in ndimage.find_objects(stretches)]
    run = max(runs, key=lambda run: run.stop - run.start, default=slice(0, 0))
    spare = max(run.stop - run.start - longest, 0) // 2
    return run.start + spare, ground[run.start + spare : run.stop - spare]


def plant_forests(materials: Bitmap, sea_y: int, amount: float, rng: Generator) -> list[Tree]:
    """Woods on gentle, open soil away from water. Broad, deep ground is the likeliest to get one."""
    step = 8
    xs, ys = surface(materials[:sea_y], step)
    fertile = _fertile(materials, xs, ys)
    xs, ys = xs[fertile], ys[fertile]
    promise = 1 + 2 * (material_at(materials, xs, ys + DEEP_SOIL) == Material.SOIL.value)
    wanted = amount * WOODED * len(xs) * step / (SPACING + step)
    trees: list[Tree] = []
    while len(trees) < min(wanted, MOST_TREES) and len(xs):
        tried = rng.integers(len(xs), size=6)[:, None]
        woods = (np.abs(xs - xs[tried]) < GROVE) & (np.abs(ys - ys[tried]) < GROVE / 2)
        wood = woods[(woods @ promise).argmax()]
        _plant_along(materials, xs[wood], ys[wood], trees)
        xs, ys, promise = xs[~wood], ys[~wood], promise[~wood]
    return trees


def _fertile(materials: Bitmap, xs: Ints, ys: Ints) -> Mask:
    def around(across: range, down: range) -> Bitmap:
        dx, dy = (offsets.ravel() for offsets in np.meshgrid(across, down))
        return material_at(materials, xs[:, None] + dx, ys[:, None] + dy)

    fertile: Mask = (
        (around(range(-14, 15, 14), range(12, 13)) == Material.SOIL.value).all(axis=1)
        & (around(range(-14, 15, 14), range(-14, -SKY, -12)) == Material.AIR.value).all(axis=1)
        & (around(range(-60, 61, 20), range(-12, 37, 4)) != Material.WATER.value).all(axis=1)
        & (materials[ys, xs] == Material.SOIL.value)
        & (xs < materials.shape[1] - SPACING // 2)
    )
    return fertile


def _plant_along(materials: Bitmap, xs: Ints, ys: Ints, trees: list[Tree]) -> None:
    for x, y in sorted(zip(xs.tolist(), ys.tolist(), strict=True)):
        if len(trees) < MOST_TREES and (tree := sprout(materials, x, y, trees)):
            trees.append(tree)


def follow_outlines(materials: Bitmap, sea_y: int, outlines: list[Outline], trees: list[Tree]) -> None:
    """Give a listed river its water, a listed beach its sand and a listed forest its trees."""
    for zone, points in sorted(outlines, key=lambda outline: -outline[0]):
        shape = shapely.Polygon(points)
        left, top, right, bottom = map(int, shape.bounds)
        box = grown(Box(left, top, right + 1, min(bottom, sea_y - 1) + 1), 1, 1, materials)
        window = materials[box.slices]
        if not window.size or zone in (Zone.OPEN, Zone.CAVE):
            continue
        inside = stencil(shape, window, (box.left, box.top))
        if zone == Zone.RIVER:
            flood(window, inside)
        elif zone == Zone.BEACH:
            topsoil = spread(window < Material.SAND.value, down=BEACH_HEIGHT // 2)
            window[inside & topsoil & (window == Material.SOIL.value)] = Material.SAND
        else:
            # The row under the outline counts, for an outline that is drawn along the ground.
            xs, ys = surface(window, HALF_TRUNK + 1)
            wooded = (ys > 0) & inside[ys - 1, xs] & (xs > 2 * HALF_TRUNK)
            _plant_along(materials, xs[wooded] + box.left, ys[wooded] + box.top, trees)
