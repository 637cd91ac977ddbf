"""Decoding pictures within the limits, and telling their land from their air."""

import os
import struct
import warnings
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError
from PIL.PngImagePlugin import PngInfo

from levels.files import BadInput, read_bytes
from levels.sizes import check_area
from terrain.grid import Mask
from terrain.stored import MAX_PIXELS

RGBA = NDArray[np.uint8]

FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP")
MAX_FILE_BYTES = 4 * MAX_PIXELS + 2**20
PREVIEW_NOTE = "Artillery preview"
BAND = 64
BLACK = (0, 0, 0)
LOSSY_SLACK = 24
"""How far JPEG and WebP may have moved a channel of the background colour."""
LOSSY_SPECK = 32


def read_picture(path: Path) -> Image.Image:
    return decode(read_bytes(path, MAX_FILE_BYTES), path)


def decode(data: bytes, path: Path) -> Image.Image:
    """The picture, the right way up. Its size is checked from the header, before any pixel is decoded."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=FORMATS)
            check_area(*image.size, path)
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
    except Image.DecompressionBombError:
        raise BadInput(f"{path}: over the limit of {MAX_PIXELS // 10**6} million pixels") from None
    except UnidentifiedImageError:
        raise BadInput(f"{path}: not a PNG, JPEG, BMP, GIF or WebP picture") from None
    except (OSError, ValueError, SyntaxError, EOFError, struct.error) as error:
        raise BadInput(f"{path}: the picture is damaged: {error}") from None
    return image


def is_preview(path: Path) -> bool:
    """Whether this is the picture that was written to show a saved map. The mark follows the header."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):  # noqa: PTH113, as it never raises
        return False
    with path.open("rb") as file:
        return PREVIEW_NOTE.encode() in file.read(64)


def to_rgba(image: Image.Image) -> RGBA:
    """A band at a time, since Pillow makes several copies of what it hands to NumPy."""
    art = np.empty((image.height, image.width, 4), np.uint8)
    for top in range(0, image.height, BAND):
        band, rows = image.crop((0, top, image.width, min(top + BAND, image.height))), art[top : top + BAND]
        if image.mode.startswith("I"):
            # Pillow would clip 16-bit grey to white rather than scale it.
            deep = np.asarray(band)
            rows[..., :3] = (deep >> 8)[..., None]
            rows[..., 3] = (deep != image.info.get("transparency")) * np.uint8(255)
        else:
            rows[:] = np.asarray(band.convert("RGBA"))
    return art


def land_in(image: Image.Image, art: RGBA) -> Mask:
    """Air is what is transparent; failing that, what is black; failing that, the top corners' colour."""
    opaque = art[..., 3] >= 128
    if not opaque.all():
        return opaque
    if image.mode == "P":
        # As in Worms Armageddon, only the first black entry is air, so that land can have black in it too.
        blacks = np.flatnonzero(~np.reshape(image.getpalette() or [], (-1, 3)).any(axis=1))
        if blacks.size and not (land := np.asarray(image) != blacks[0]).all():
            return np.asarray(land)
    if image.format in ("JPEG", "MPO", "WEBP"):
        return _land_in_lossy(art)
    black = coloured(art, BLACK)
    return ~(black if image.mode != "P" and black.any() else coloured(art, _sky_colour(art)))


def _sky_colour(art: RGBA) -> list[int]:
    """The top corners' colour. If one of them is land, the sky is the one that more of the top row has."""
    corners: list[list[int]] = art[0, [0, -1], :3].tolist()
    return max(corners, key=lambda corner: coloured(art[:1], corner, LOSSY_SLACK).sum())


def _land_in_lossy(art: RGBA) -> Mask:
    """The same rule with some slack, and without the specks that compression leaves along edges."""
    from levels.specks import specks

    def patches(mask: Mask) -> Mask:
        return mask & ~specks(mask, LOSSY_SPECK + 1)

    background = BLACK if patches(coloured(art, BLACK, slack=2)).any() else _sky_colour(art)
    return patches(~patches(coloured(art, background, LOSSY_SLACK)))


def coloured(art: RGBA, colour: Sequence[int], slack: int = 0) -> Mask:
    alike = np.ones(art.shape[:2], np.bool_)
    for top in range(0, len(art), BAND):
        channels = np.ascontiguousarray(np.moveaxis(art[top : top + BAND], 2, 0)[:3])
        for channel, value in zip(channels, colour, strict=True):
            alike[top : top + BAND] &= (channel >= value - slack) & (channel <= value + slack)
    return alike


def as_png(image: Image.Image, *, preview: bool = False) -> bytes:
    """A preview is marked as one, so that its sky and sea are never imported as land."""
    notes, buffer = PngInfo(), BytesIO()
    if preview:
        notes.add_text(PREVIEW_NOTE, "")
    image.save(buffer, "PNG", compress_level=3, pnginfo=notes)
    return buffer.getvalue()
