"""From a level to the map that it is played on."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from levels.edges import check_edges
from levels.files import BadInput, at_home
from levels.generate import generate
from levels.imports import import_map
from levels.level import Level, TerrainSpec, ZoneSpec, load_level
from levels.nature import follow_outlines, lay_sand
from levels.outlines import draw_land
from levels.pictures import RGBA, is_preview
from levels.plans import read_plan
from levels.themes import Theme, load_theme, theme_names
from terrain.grid import whole
from terrain.landscape import Landscape
from terrain.materials import Bitmap, Material, Tree, Zone
from terrain.rivers import drain
from terrain.trees import fell, grow, stands
from terrain.zoning import Outline

PICTURE_THEME = "temperate"


@dataclass(frozen=True)
class Map:
    landscape: Landscape
    theme: Theme
    seed: int
    art: RGBA | None = None
    """An imported picture's own art, opaque exactly on the land. Without it, the theme paints the land."""
    listed_zones: tuple[ZoneSpec, ...] = ()


def build_map(level: Level, *, zoned: bool = True) -> Map:
    """With `zoned` off there are no generated zones, trees or rivers, but a level's own zones still count."""
    if level.terrain.picture and is_preview(picture := at_home(Path(level.terrain.picture))):
        level = _behind_preview(level, picture)
    spec = level.terrain
    outlines: list[Outline] = [(Zone[zone.kind.upper()], zone.outline) for zone in level.zones]
    natural = zoned and not outlines
    theme = load_theme(spec.theme or _default_theme(spec))
    trees: list[Tree] = []
    if spec.shapes:
        (materials, sea_y), art = draw_land(spec), None
    elif spec.picture is None:
        materials, sea_y, trees = generate(spec, natural=natural)
        art = None
    else:
        materials, sea_y, art = _from_picture(spec, theme, zoned=zoned)
        if natural and not spec.plan:
            lay_sand(materials, sea_y)
    if zoned:
        _grow_listed(materials, [Tree(*tree) for tree in spec.trees], trees)
    follow_outlines(materials, sea_y, outlines, trees)
    landscape = Landscape(materials, sea_y, trees, None if natural else outlines)
    return Map(landscape, theme, spec.seed_number, art, tuple(level.zones))


def _behind_preview(level: Level, preview: Path) -> Level:
    """Someone who names the preview of a saved map means that map."""
    level_file = preview.with_suffix(".toml")
    if not level_file.exists():
        raise BadInput(
            f"{preview}: this is only a preview of a map, and its level file {level_file} is missing"
        )
    saved, asked = load_level(str(level_file)), level.terrain
    sea = saved.terrain.sea if asked.sea is None else asked.sea
    terrain = replace(saved.terrain, sea=sea, theme=asked.theme or saved.terrain.theme)
    return replace(level, terrain=terrain, zones=level.zones or saved.zones)


def _default_theme(spec: TerrainSpec) -> str:
    names = theme_names()
    return PICTURE_THEME if spec.picture else names[spec.seed_number % len(names)]


def _from_picture(spec: TerrainSpec, theme: Theme, *, zoned: bool) -> tuple[Bitmap, int, RGBA | None]:
    path = at_home(Path(spec.picture or ""))
    materials, art = (read_plan(path), None) if spec.plan else import_map(path)
    sea_y = len(materials) - (spec.sea or 0)
    if sea_y <= 0:
        raise BadInput(f"{path}: a sea of {spec.sea} px covers the picture, which is {len(materials)} high")
    if not materials[:sea_y].any():
        raise BadInput(f"{path}: no land above the sea; transparent, black or background pixels are air")
    check_edges(materials, path)
    if spec.plan and zoned:
        drain(materials, whole(materials))
    elif spec.plan:
        materials[materials == Material.WATER.value] = Material.AIR
    if art is not None:
        _fit_art(art, materials, theme)
    return materials, sea_y, art


def _fit_art(art: RGBA, materials: Bitmap, theme: Theme) -> None:
    """Show exactly what is solid: a mask or a wall can put land where the picture has none."""
    land = materials >= Material.SAND.value
    art[land & (art[..., 3] == 0), :3] = theme.rock
    art[..., 3] = land * np.uint8(255)


def _grow_listed(materials: Bitmap, listed: list[Tree], trees: list[Tree]) -> None:
    """A listed tree whose ground has been painted away is left out."""
    for tree in listed:
        grow(materials, tree)
        if stands(materials, tree):
            trees.append(tree)
        else:
            fell(materials, tree)
