"""The look of the land: textures inside, and turf, shadow and an outline along its edges."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from levels import scenery, textures
from levels.maps import Map
from levels.palette import SHADOW, Ink, palette
from levels.pictures import RGBA
from levels.themes import Theme
from terrain.grid import Ints, Mask, material_at, surface
from terrain.materials import CELL, Bitmap, Material

DEPTH_STEP = 52
"""The land gets a shade darker for every so many px from the air."""
UNDERSIDE = 15
TURF = 15
PEN = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if abs(dx) + abs(dy) < 4]


def paint(materials: Bitmap, theme: Theme, seed: int) -> RGBA:
    """The textured land, transparent everywhere else."""
    rng = np.random.default_rng([abs(seed), *b"paint"])
    inks = _fill(materials, rng)
    xs, ys = surface(materials)
    _light(inks, materials, xs, ys)
    _turf(inks, materials, xs, ys)
    _outline(inks, materials)

    colours = palette(theme)
    pixels = np.zeros(materials.shape, np.uint32)
    for rows in _bands(materials):
        colours.take(inks[rows] * (materials[rows] >= Material.SAND.value), out=pixels[rows], mode="wrap")
    return pixels.view(np.uint8).reshape(*materials.shape, 4)


def picture(map: Map, zones: bool = False) -> Image.Image:
    """The whole map as it looks in play, with its zones tinted and named if asked."""
    land = paint(map.landscape.materials, map.theme, map.seed) if map.art is None else map.art
    return scenery.compose(map, land, zones)


def _bands(materials: Bitmap) -> Iterator[slice]:
    """Strips one tile high, leaving out those of empty sky."""
    for top in range(0, len(materials), textures.TILE):
        if materials[top : top + textures.TILE].any():
            yield slice(top, top + textures.TILE)


def _fill(materials: Bitmap, rng: Generator) -> Bitmap:
    height, width = materials.shape
    land = materials[::CELL, ::CELL] >= Material.SAND.value
    depth = ndimage.distance_transform_edt(land) * CELL
    inks = textures.soil((width, height), depth, rng)
    tiles = {Material.SAND: textures.sand, Material.WOOD: textures.wood, Material.ROCK: textures.rock}
    strips = {material: np.tile(tile(rng), width // textures.TILE + 1) for material, tile in tiles.items()}
    gloom = _gloom(depth, rng)
    for rows in _bands(materials):
        band = materials[rows]
        for material, strip in strips.items():
            np.copyto(inks[rows], strip[: len(band), :width], where=band == material.value)
        cells = (0, rows.start / CELL, width / CELL, (rows.start + len(band)) / CELL)
        inks[rows] |= np.asarray(gloom.resize(band.shape[::-1], Image.Resampling.BILINEAR, cells)) >> 6
    return inks


def _gloom(depth: NDArray[np.float64], rng: Generator) -> Image.Image:
    """Depth, made lumpy, and scaled so that its top two bits are the shade."""
    lumps = ndimage.gaussian_filter(rng.standard_normal(depth.shape, np.float32), 2, truncate=2.5) * 60
    return Image.fromarray(((depth + lumps) * 64 / DEPTH_STEP).clip(0, 255).astype(np.uint8))


def _light(inks: Bitmap, materials: Bitmap, xs: Ints, ys: Ints) -> None:
    """Light falls from above: a bright lip on sand, wood and rock, and shadow on every underside."""
    under_xs, under_ys = surface(materials[-2::-1])
    under_xs, under_ys = under_xs[under_ys > 0], len(materials) - 2 - under_ys[under_ys > 0]
    thin = materials[under_ys, under_xs] == Material.WOOD.value
    inks[_runs(materials, under_xs, under_ys, np.where(thin, 5, UNDERSIDE), -1)] |= SHADOW
    for material, ink, thickness in (
        (Material.SAND, Ink.SAND_LIGHT, 9),
        (Material.WOOD, Ink.WOOD_LIGHT, 5),
        (Material.ROCK, Ink.ROCK_LIGHT, 6),
    ):
        lit = (materials[ys, xs] == material.value) & (ys > 0)
        inks[_runs(materials, xs[lit], ys[lit], np.full(lit.sum(), thickness))] = ink


def _turf(inks: Bitmap, materials: Bitmap, xs: Ints, ys: Ints) -> None:
    """A scalloped strip on top of the soil. It thins out under a roof, and a river's bed has gravel."""
    soil = (materials[ys, xs] == Material.SOIL.value) & (ys > 0)
    wet = materials[ys - 1, xs] == Material.WATER.value
    bed = soil & wet
    inks[_runs(materials, xs[bed], ys[bed], 9 + xs[bed] // 5 % 3)] = Ink.STONE_DARK
    xs, ys = xs[soil & ~wet], ys[soil & ~wet]

    overhead = ys[:, None] - np.arange(50, 150, 24)
    sky = [
        material_at(materials, xs[:, None] + dx, overhead).max(axis=1) < Material.SAND.value
        for dx in range(-18, 19, 6)
    ]
    daylight = np.minimum(np.mean(sky, axis=0) * 2, 1)
    scallops = 7 * np.abs(np.sin(xs / 6.5 + np.sin(xs / 23))) + 2 * np.sin(xs / 41)
    thickness = ((TURF + scallops) * daylight).astype(np.int64)
    inks[_runs(materials, xs, ys, thickness * 4 // 3 + 1)] |= SHADOW
    for ink, depth in (
        (Ink.TURF_DARK, thickness),
        (Ink.TURF, thickness - 4),
        (Ink.TURF_LIGHT, thickness // 7 + 4 * (thickness > 6)),
    ):
        inks[_runs(materials, xs, ys, depth)] = ink


def _runs(materials: Bitmap, xs: Ints, ys: Ints, lengths: Ints, step: int = 1) -> tuple[Ints, Ints]:
    """The pixels of a run down (or up) from each point, each ending early where its material does."""
    along = np.arange(lengths.max(initial=0))
    rows = (ys[:, None] + step * along).clip(0, len(materials) - 1)
    same = materials[rows, xs[:, None]] == materials[ys, xs][:, None]
    inside = np.logical_and.accumulate(same, axis=1) & (along < lengths[:, None])
    return rows[inside], np.broadcast_to(xs[:, None], rows.shape)[inside]


def _outline(inks: Bitmap, materials: Bitmap) -> None:
    """A thick line against the air, and a thin one where two materials meet."""
    height, width = materials.shape
    for dx, dy in ((1, 0), (0, 1)):
        changes: Mask = materials[dy:, dx:] != materials[: height - dy, : width - dx]
        ys, xs = np.divmod(np.flatnonzero(changes), width - dx)
        one, other = materials[ys, xs], materials[ys + dy, xs + dx]
        lower, higher = np.minimum(one, other), np.maximum(one, other)

        seam = lower >= Material.SAND.value
        ink = np.where(higher[seam] == Material.SOIL.value, Ink.SEAM, Ink.OUTLINE)
        inks[ys[seam], xs[seam]] = inks[ys[seam] + dy, xs[seam] + dx] = ink

        rim = (higher >= Material.SAND.value) & ~seam
        air_xs, air_ys = xs[rim] + dx * (one > other)[rim], ys[rim] + dy * (one > other)[rim]
        for across, down in PEN:
            inks[(air_ys + down).clip(0, height - 1), (air_xs + across).clip(0, width - 1)] = Ink.OUTLINE
