"""Contact sheets: many maps side by side, for choosing a seed."""

import math

from PIL import Image, ImageDraw, ImageFont

from levels.maps import Map
from levels.paint import picture

THUMBNAIL = (640, 640)
GUTTER = 4


def thumbnail(map: Map, zones: bool = False) -> Image.Image:
    """A small picture of a map, labelled with its seed."""
    image = picture(map, zones)
    image.thumbnail(THUMBNAIL)
    font = ImageFont.load_default(18)
    label = f"seed {map.seed}"
    ImageDraw.Draw(image).text(
        (image.width - 8, 6), label, "white", font, "ra", stroke_width=2, stroke_fill="black"
    )
    return image


def contact_sheet(thumbnails: list[Image.Image]) -> Image.Image:
    columns = round(math.sqrt(len(thumbnails)))
    width, height = (side + GUTTER for side in thumbnails[0].size)
    sheet = Image.new(
        "RGB", (columns * width - GUTTER, math.ceil(len(thumbnails) / columns) * height - GUTTER)
    )
    for index, image in enumerate(thumbnails):
        sheet.paste(image, (index % columns * width, index // columns * height))
    return sheet
