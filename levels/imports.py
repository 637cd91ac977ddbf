"""Players' own maps: ordinary pictures, and the maps of Worms Armageddon, Hedgewars and Warmux."""

import os
import zipfile
import zlib
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np

from levels.files import BadInput, cause, note_input, read_bytes, within
from levels.pictures import MAX_FILE_BYTES, RGBA, coloured, decode, land_in, read_picture, to_rgba
from levels.toml_files import MAX_TEXT_BYTES, path_from
from terrain.materials import Bitmap, Material

MAX_ARCHIVE_BYTES = 64 * 1024**2
WALL = 12
RED = (255, 0, 0)
HEDGEWARS_FILES = ("map.png", "mask.png", "map.lua")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)


class Imported(NamedTuple):
    materials: Bitmap
    art: RGBA | None


def import_map(path: Path) -> Imported:
    if path.suffix.lower() in (".hwp", ".zip"):
        return _hedgewars(path, _archived(path))
    if not os.path.isdir(path):  # noqa: PTH112
        return _picture(path)
    if (path / "config.xml").exists():
        return _warmux(path / "config.xml")
    for name in HEDGEWARS_FILES:
        note_input(path / name)  # a new one would change the map too
    found = [path / name for name in HEDGEWARS_FILES if (path / name).exists()]
    return _hedgewars(path, {file.name: read_bytes(file, MAX_FILE_BYTES) for file in found})


def _picture(path: Path) -> Imported:
    image = read_picture(path)
    art = to_rgba(image)
    return Imported(land_in(image, art) * np.uint8(Material.SOIL), art)


def _hedgewars(path: Path, files: dict[str, bytes]) -> Imported:
    art, mask = (
        to_rgba(decode(files[name], path / name)) if name in files else None for name in HEDGEWARS_FILES[:2]
    )
    if mask is not None:
        if art is not None and art.shape != mask.shape:
            raise BadInput(f"{path}: map.png and mask.png differ in size")
        materials = (mask[..., 3] > 0) * np.uint8(Material.SOIL)
        materials[coloured(mask, RED) & (materials > 0)] = Material.ROCK
        return Imported(materials, art)
    if art is not None:
        return Imported((art[..., 3] > 0) * np.uint8(Material.SOIL), art)
    if files:
        raise BadInput(f"{path}: this Hedgewars map is only a script, with no map.png or mask.png to play on")
    raise BadInput(f"{path}: no map here; expected map.png or mask.png (Hedgewars), or config.xml (Warmux)")


def _archived(path: Path) -> dict[str, bytes]:
    """The files of the one map in an archive. Nothing is unpacked to disk."""
    packed = BytesIO(read_bytes(path, MAX_ARCHIVE_BYTES))
    try:
        with zipfile.ZipFile(packed) as archive, within(path):
            members = {
                PureWindowsPath(member.filename): member  # it takes either kind of slash
                for member in archive.infolist()
                if member.filename.endswith(HEDGEWARS_FILES)
            }
            folders = sorted({name.parent for name in members if name.name in HEDGEWARS_FILES[:2]})
            if len(folders) > 1:
                names = ", ".join(folder.name for folder in folders[:5])
                raise BadInput(f"holds {len(folders)} maps ({names}); unpack it and name one folder")
            ours = {
                name.name: member
                for name, member in members.items()
                if name.name in HEDGEWARS_FILES and (not folders or name.parent == folders[0])
            }
            return {name: _unzipped(archive, member) for name, member in ours.items()}
    except _ZIP_ERRORS as error:
        raise BadInput(f"{path}: cannot read the archive: {cause(error)}") from None


def _unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # With any other method, `read` unpacks all that there is, whatever size it is asked for.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadInput(f"{member.filename} is not packed with Deflate; unpack it and name the folder")
    if member.file_size > MAX_FILE_BYTES:
        raise BadInput(f"{member.filename} is larger than the limit of {MAX_FILE_BYTES // 1024:,} kB")
    with archive.open(member) as file:
        return file.read(member.file_size)


def _warmux(config: Path) -> Imported:
    try:
        root = ElementTree.parse(BytesIO(read_bytes(config, MAX_TEXT_BYTES))).getroot()
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise BadInput(f"{config}: {error}") from None
    surface = root.find("surface[@name='map'][@file]")
    if surface is None:
        if root.findtext("random", "").strip() == "1":
            raise BadInput(f"{config}: this Warmux map is a generator, with no picture to play on")
        raise BadInput(f"{config}: no surface called 'map' names the terrain's picture")
    imported = _picture(path_from(config.parent, surface.attrib["file"]))
    if root.findtext("is_open", "").strip() == "0":
        imported.materials[:, :WALL] = imported.materials[:, -WALL:] = Material.ROCK
    return imported
