"""Text as pixels, in Liberation Sans (SIL Open Font License), which has Latin, Cyrillic and Greek."""

from bisect import bisect
from functools import cache, lru_cache

import arcade
from PIL import Image, ImageDraw, ImageFont

from artillery.ui.art.palette import INK, WHITE
from artillery.ui.art.shapes import Raster

FONT = ":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
MEASURING_SIZE = 64
LONGEST_LINE = 300
"""In letters. No more fit across the screen."""
HALF_CAPITAL = 0.35
"""From the baseline to the middle of a capital letter, as a share of the size."""


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(arcade.resources.resolve(FONT), size, layout_engine=ImageFont.Layout.BASIC)


def letter(text: str, size: int, outlined: bool) -> Raster:
    """One line of white text, to be tinted, with its origin at the left end, halfway up the capitals."""
    edge = max(1, round(size / 9)) if outlined else 0
    font, line = _font(size), text.replace("\n", " ")
    left, top, right, bottom = map(int, font.getbbox(line, anchor="ls", stroke_width=edge))
    image = Image.new("RGBA", (right - left + 2, bottom - top + 2))
    pen = ImageDraw.Draw(image)
    pen.text((1 - left, 1 - top), line, WHITE, font, "ls", stroke_width=edge, stroke_fill=INK)
    return Raster(image.convert("RGBa"), left - 1, top - 1 + round(size * HALF_CAPITAL))


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    return _font(MEASURING_SIZE).getlength(text) * size / MEASURING_SIZE


@lru_cache(maxsize=1024)
def shorten(text: str, size: float, width: float) -> str:
    if len(text) <= LONGEST_LINE and text_width(text, size) <= width:
        return text
    lengths = range(1, min(len(text), LONGEST_LINE))
    return text[: bisect(lengths, width, key=lambda length: text_width(text[:length] + "…", size))] + "…"


@lru_cache(maxsize=256)
def wrap(text: str, size: float, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(shorten(word, size, width))
    return tuple(lines)
