"""Keeping a map: a level file, and beside it the picture that it plays from."""

import os
from pathlib import Path

import msgspec
import numpy as np
import tomli_w
from PIL import Image

from levels.files import BadInput, read_bytes, write_atomic
from levels.level import VERSION, Level, TerrainSpec
from levels.maps import Map
from levels.paint import picture
from levels.pictures import write_png
from levels.plans import draw_plan
from levels.toml_files import MAX_TEXT_BYTES, read_toml
from terrain.materials import Material

HEADING = "# A saved map. Its picture can be edited in a paint program."


def save_map(map: Map, path: Path, *, zones: bool = False) -> Path:
    """Write a preview to `path`, such as `cove.png`, with `cove.toml` and `cove.land.png` beside it.

    Returns the level file. One that a player wrote, or has put teams or things in, is never replaced.
    """
    level_file = path.with_suffix(".toml")
    if os.path.exists(level_file) and not _only_a_map(level_file):  # noqa: PTH110
        raise BadInput(
            f"{level_file}: this is more than a saved map, and would be replaced; choose another name"
        )
    land = _write_land(map, path)
    write_atomic(level_file, _level_text(map, path.stem, land.name).encode(errors="replace"))
    write_png(path.with_suffix(".png"), picture(map, zones), preview=True)
    return level_file


def _only_a_map(level_file: Path) -> bool:
    if HEADING.encode() not in read_bytes(level_file, MAX_TEXT_BYTES):
        return False
    level = read_toml(level_file, Level)
    return level == Level(name=level.name, terrain=level.terrain, zones=level.zones)


def _write_land(map: Map, path: Path) -> Path:
    materials, land = map.landscape.materials, path.with_suffix(".land.png")
    if map.art is None:
        write_png(land, draw_plan(materials))
    elif Material.ROCK.value not in materials:
        write_png(land, Image.fromarray(map.art))
    else:
        # One picture cannot hold both art and rock, but a folder in the form that Hedgewars uses can.
        land = path.with_suffix(".land")
        mask = np.zeros_like(map.art)
        mask[..., 0], mask[..., 3] = (materials == Material.ROCK.value) * np.uint8(255), map.art[..., 3]
        write_png(land / "map.png", Image.fromarray(map.art))
        write_png(land / "mask.png", Image.fromarray(mask))
    return land


def _level_text(map: Map, name: str, land: str) -> str:
    sea = len(map.landscape.materials) - map.landscape.sea_y
    terrain = TerrainSpec(picture=land, plan=map.art is None, sea=sea, theme=map.theme.name, seed=map.seed)
    text = tomli_w.dumps({"version": VERSION, "name": name[:80], "terrain": msgspec.to_builtins(terrain)})
    # The library would give each number a line of its own.
    if map.landscape.trees:
        rows = "".join(f"    {list(tree)},\n" for tree in map.landscape.trees)
        text += f"trees = [  # x, y, height, crown\n{rows}]\n"
    for zone in map.listed_zones:
        text += f'\n[[zones]]\nkind = "{zone.kind}"\noutline = {[list(point) for point in zone.outline]}\n'
    return f"{HEADING}\n{text}"
