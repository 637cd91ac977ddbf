"""Finding the TOML files that players type, and reading them into typed structs."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from levels.files import BadInput, at_home, choose, read_bytes, within
from levels.toml_syntax import parse
from levels.toml_values import convert, tidied
from levels.unused_keys import Unused, refuse_unused

T = TypeVar("T")

MAX_TEXT_BYTES = 256 * 1024


def names_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.toml"))


def locate(file_or_name: str, what: str, *shelves: Path, folder: Path = Path()) -> Path:
    """A player's file, which may be relative to `folder`, or the file of ours that has that name."""
    typed = file_or_name.strip()
    ours = {name: shelf / f"{name}.toml" for shelf in shelves for name in names_in(shelf)}
    if re.search(r"[./\\]", typed) or (typed not in ours and os.path.isfile(folder / typed)):  # noqa: PTH113
        return path_from(folder, typed)
    return ours[choose(typed, ours, what)]


def path_from(folder: Path, typed: str) -> Path:
    """A file that was written on Windows is read everywhere."""
    return folder / at_home(Path(typed.strip().replace("\\", "/")))


def read_text(path: Path) -> str:
    data = read_bytes(path, MAX_TEXT_BYTES)
    try:
        return re.sub("\r(?!\n)", "\n", data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}: line {line} is not UTF-8 text; save the file as UTF-8") from None


def read_toml(path: Path, type: type[T], unused: Sequence[Unused] = ()) -> T:
    """Decode a file into a struct, forgiving letter case and stray spaces in keys and enumerated names."""
    text = read_text(path)
    with within(path):
        return decoded(parse(text), text, type, unused)


def decoded(typed: dict[str, Any], text: str, type: type[T], unused: Sequence[Unused]) -> T:
    """`typed` is what the parser made of `text`."""
    table = tidied(typed, type, text)
    whole = convert(table, type)
    refuse_unused(table, whole, unused)
    return whole
