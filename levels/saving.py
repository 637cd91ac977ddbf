"""Keeping a map: a level file, and beside it the picture that it plays from."""

import zlib
from collections.abc import Iterable
from pathlib import Path

import msgspec
import numpy as np
import tomli_w
from PIL import Image

from levels.files import BadInput, read_bytes, write_together
from levels.level import VERSION, Level, TerrainSpec
from levels.maps import Map
from levels.paint import picture
from levels.pictures import MAX_FILE_BYTES, as_png
from levels.plans import draw_plan
from levels.toml_files import MAX_TEXT_BYTES, read_toml
from terrain.materials import Material

HEADING = "# A saved map. Its picture can be edited in a paint program."
_WOULD_BE_LOST = "and would be replaced; choose another name"


def save_map(map: Map, path: Path, *, zones: bool = False) -> Path:
    """Write a preview to `path`, such as `cove.png`, with `cove.toml` and `cove.land.png` beside it.

    Returns the level file. What a player has written, added to or painted on is never replaced.
    """
    level_file = path.with_suffix(".toml")
    land, pictures = _land_files(map, path)
    _check_replaceable(level_file, pictures)
    stamps = "".join(_stamp(data) for data in pictures.values())
    text = f"{HEADING}\n{stamps}{_level_text(map, path.stem, land.name)}"
    preview = as_png(picture(map, zones), preview=True)
    write_together(pictures | {level_file: text.encode(errors="replace"), path.with_suffix(".png"): preview})
    return level_file


def _check_replaceable(level_file: Path, pictures: Iterable[Path]) -> None:
    text = b""
    if level_file.exists():
        text = read_bytes(level_file, MAX_TEXT_BYTES)
        if HEADING.encode() not in text or not _only_a_map(read_toml(level_file, Level)):
            raise BadInput(f"{level_file}: this is more than a saved map, {_WOULD_BE_LOST}")
    for file in filter(Path.exists, pictures):
        if _stamp(read_bytes(file, MAX_FILE_BYTES)).strip().encode() not in text:
            raise BadInput(f"{file}: this is not the picture as it was saved, {_WOULD_BE_LOST}")


def _only_a_map(level: Level) -> bool:
    return level == Level(name=level.name, terrain=level.terrain, zones=level.zones)


def _stamp(picture: bytes) -> str:
    """A comment by which an edited picture can be told later."""
    return f"# Saved with a picture whose checksum was {zlib.crc32(picture):08x}.\n"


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
