"""The sizes that a map may have."""

import re

from levels.files import BadInput
from terrain.stored import MAX_PIXELS, MAX_SIDE

MIN_SIZE = (480, 240)


def parse_size(text: str) -> tuple[int, int]:
    """The size of a map to generate, from text such as `2560x1280`."""
    match = re.fullmatch(r"\s*(\d{1,12})\s*[xX×]\s*(\d{1,12})\s*", text)
    if not match:
        raise BadInput(f"size {text[:80]!r}: write it as WIDTHxHEIGHT, such as 2560x1280")
    width, height = int(match[1]), int(match[2])
    if width < MIN_SIZE[0] or height < MIN_SIZE[1]:
        raise BadInput(f"size {width}x{height}: the smallest map is {MIN_SIZE[0]}x{MIN_SIZE[1]}")
    check_area(width, height, "size")
    return width, height


def check_area(width: int, height: int, what: object) -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise BadInput(
            f"{what}: {width}x{height} is over the limit of {MAX_PIXELS // 10**6} million pixels"
            f" or {MAX_SIDE:,} a side"
        )
