"""Seeds, as players type them."""

import re
import zlib

from levels.files import BadInput

SEEDS = 2**32


def parse_seed(text: str) -> int:
    """A number below 2³² stands for itself. Anything else is a word, the same in any letter case."""
    word = text.strip().casefold()
    if not word:
        raise BadInput("the seed is empty; give a number or a word")
    if re.fullmatch(r"[0-9]{1,10}", word) and int(word) < SEEDS:
        return int(word)
    return zlib.crc32(word.encode(errors="replace"))
