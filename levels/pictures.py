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

from levels.files import BadInput, note_input, read_bytes
from levels.sizes import check_area
from terrain.grid import Mask, spread
from terrain.materials import BODY_RADIUS
from terrain.stored import MAX_PIXELS

RGBA = NDArray[np.uint8]

FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP")
MAX_FILE_BYTES = 4 * MAX_PIXELS + 2**20
PREVIEW_NOTE = "Artillery preview"
BAND = 64
BLACK = (0, 0, 0)
LOSSY_SLACK = 24
"""How far JPEG and lossy WebP may have moved a channel of the background colour."""
LOSSY_SPECK = 32
THICKEST_OUTLINE = 2 * BODY_RADIUS - 2
"""Black that is any thicker may be a tunnel for a worm."""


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
    image.info["lossy"] = image.format in ("JPEG", "MPO") or (image.format == "WEBP" and _lossy_webp(data))
    return image


def _lossy_webp(data: bytes) -> bool:
    """Pillow does not say. The name of the first chunk of pixels does, and an animation's is in its frame."""
    start = 12
    while (name := data[start : start + 4]) not in (b"VP8 ", b"VP8L", b""):
        size = 16 if name == b"ANMF" else int.from_bytes(data[start + 4 : start + 8], "little")
        start += 8 + size + size % 2
    return name != b"VP8L"


def is_preview(path: Path) -> bool:
    """Whether this is the picture that was written to show a saved map. The mark follows the header."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):  # noqa: PTH113, as it never raises
        return False
    note_input(path)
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
    """Air is what is transparent; failing that, what is black, unless that is outlines; or else the sky."""
    opaque = art[..., 3] >= 128
    if not opaque.all():
        return opaque
    if image.info["lossy"]:
        return _land_in_lossy(art)
    black = _first_black(image) if image.mode == "P" else coloured(art, BLACK)
    if not black.any():
        return ~coloured(art, _sky_colour(art))
    sky = _sky_behind_outlines(art, black)
    return ~(black if sky is None else sky)


def _first_black(image: Image.Image) -> Mask:
    """As in Worms Armageddon, only the first black entry is air, so that land can have black in it too."""
    blacks = np.flatnonzero(~np.reshape(image.getpalette() or [], (-1, 3)).any(axis=1))
    return np.asarray(np.asarray(image) == blacks[0]) if blacks.size else np.zeros(image.size[::-1], np.bool_)


def _sky_colour(art: RGBA) -> list[int]:
    """The top corners' colour. If one of them is land, the sky is the one that more of the top row has."""
    corners: list[list[int]] = art[0, [0, -1], :3].tolist()
    return max(corners, key=lambda corner: coloured(art[:1], corner, LOSSY_SLACK).sum())


def _sky_behind_outlines(art: RGBA, black: Mask, slack: int = 0) -> Mask | None:
    """The plain colour that the picture is drawn on, if its black is only the lines of the drawing."""
    stroke = min(THICKEST_OUTLINE, min(black.shape) // 8)
    framed = black[0].all() and black[:, 0].all() and black[:, -1].all()
    inside = np.s_[stroke : len(art) - stroke, stroke : art.shape[1] - stroke] if framed else np.s_[:, :]
    colour = _sky_colour(art[inside])
    if max(colour) <= slack or not black[inside].any():
        return None
    sky = coloured(art, colour, slack)
    if sky.mean() < 1 / 10:
        return None
    cores = ~spread(~black, left=stroke, up=stroke)
    cores[len(cores) - stroke :] = cores[:, cores.shape[1] - stroke :] = False
    filled = np.count_nonzero(spread(cores, right=stroke, down=stroke))
    # A drawing may have a black door or two, and a cavern some cracks.
    return sky if filled < min(np.count_nonzero(black) * 3 / 4, black.size / 20) else None


def _land_in_lossy(art: RGBA) -> Mask:
    """The same rule with some slack, and without the specks that compression leaves along edges."""
    from levels.specks import specks

    def patches(mask: Mask) -> Mask:
        return mask & ~specks(mask, LOSSY_SPECK + 1)

    dark = coloured(art, BLACK, LOSSY_SLACK)
    air = _sky_behind_outlines(art, dark, LOSSY_SLACK)
    if air is None:
        on_black = patches(coloured(art, BLACK, slack=2)).any()
        air = dark if on_black else coloured(art, _sky_colour(art), LOSSY_SLACK)
    return patches(~patches(air))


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
