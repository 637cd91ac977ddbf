"""Keeping a map: a level file, and beside it the picture that it plays from."""

from pathlib import Path

import msgspec
import numpy as np
import tomli_w
from PIL import Image

from levels.level import VERSION, TerrainSpec
from levels.maps import Map
from levels.outputs import Guard, Output
from levels.paint import picture
from levels.pictures import as_png
from levels.plans import draw_plan
from terrain.materials import Material

HEADING = "# A saved map. Its picture can be edited in a paint program."


def save_map(map: Map, path: Path, guard: Guard | None = None, *, zones: bool = False) -> Path:
    """Write a preview to `path`, such as `cove.png`, with `cove.toml` and `cove.land.png` beside it.

    Returns the level file.
    """
    guard, level_file = guard or Guard(), path.with_suffix(".toml")
    guard.check(map_files(path))
    land, pictures = _land_files(map, path)
    text = f"{HEADING}\n{_level_text(map, path.stem, land.name)}"
    guard.write(
        {file: (Output.LAND, data) for file, data in pictures.items()}
        | {level_file: (Output.LEVEL, text.encode(errors="replace"))}
        | {path: (Output.PREVIEW, as_png(picture(map, zones), preview=True))}
    )
    return level_file


def map_files(path: Path) -> dict[Path, Output]:
    """With its land in both forms, since a new level file would cut off an edited one of the other form."""
    folder = path.with_suffix(".land")
    lands = [path.with_suffix(".land.png"), *folder.glob("*.png")]
    return {path: Output.PREVIEW, path.with_suffix(".toml"): Output.LEVEL} | dict.fromkeys(lands, Output.LAND)


def _land_files(map: Map, path: Path) -> tuple[Path, dict[Path, bytes]]:
    """What the level names as its picture, and the files that make that up."""
    materials, land = map.landscape.materials, path.with_suffix(".land.png")
    if map.art is None:
        return land, {land: as_png(draw_plan(materials))}
    art = as_png(Image.fromarray(map.art))
    if Material.ROCK.value not in materials:
        return land, {land: art}
    # One picture cannot hold both art and rock, but a folder in the form that Hedgewars uses can.
    land, mask = path.with_suffix(".land"), np.zeros_like(map.art)
    mask[..., 0], mask[..., 3] = (materials == Material.ROCK.value) * np.uint8(255), map.art[..., 3]
    return land, {land / "map.png": art, land / "mask.png": as_png(Image.fromarray(mask))}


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
    return text
