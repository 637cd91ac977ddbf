"""Reading what players type and save, and writing files without ever leaving half of one."""

import math
import os
import re
import tomllib
import zlib
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from terrain.stored import MAX_PIXELS, MAX_SIDE

T = TypeVar("T")

MAX_TOML_BYTES = 256 * 1024
MAX_NESTING = 32
MIN_SIZE = (480, 240)
SEEDS = 2**32

# The parser's cost grows with the square of a dotted key's length, so those are refused before it starts.
_ENDLESS_KEY = re.compile(rf"(?:\.[^.,\n]+){{{MAX_NESTING}}}")


class BadInput(Exception):  # noqa: N818
    """Something that the player can put right. The message names the file, the place and the cause."""


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"{path}: not a file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"{path}: {cause(error)}") from None
    if len(data) > limit:
        raise BadInput(f"{path}: larger than the limit of {limit // 1024:,} kB")
    return data


def read_toml(path: Path, type: type[T]) -> T:
    """Decode a file into a struct, forgiving letter case and stray spaces in keys and enumerated names."""
    data = read_bytes(path, MAX_TOML_BYTES)
    try:
        text = data.decode("utf-8-sig")
        if _ENDLESS_KEY.search(text):
            raise RecursionError
        return msgspec.convert(_tidy(tomllib.loads(text), inspect.type_info(type), ()), type)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}: line {line} is not UTF-8 text; save the file as UTF-8") from None
    except RecursionError:
        raise BadInput(f"{path}: nested more than {MAX_NESTING} deep") from None
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$.")
        raise BadInput(": ".join(filter(None, [str(path), place.rstrip("`"), problem]))) from None
    except (BadInput, ValueError) as error:
        raise BadInput(f"{path}: {error}") from None


def _tidy(value: Any, wanted: inspect.Type, place: tuple[str, ...]) -> Any:
    """Respell the keys and names in a parsed value as its type spells them. msgspec checks the rest."""
    if len(place) > MAX_NESTING:
        raise RecursionError
    where = "".join(place).lstrip(".") + ": " if place else ""
    if isinstance(value, float) and not math.isfinite(value):
        raise BadInput(f"{where}{value} is not a usable number")

    def spelt(name: str, known: Iterable[object], what: str) -> str:
        try:
            return choose(name, map(str, known), what)
        except BadInput as error:
            raise BadInput(f"{where}{error}") from None

    match value, _option_for(value, wanted):
        case str(), inspect.LiteralType(values=names):
            return spelt(value, names, "name")
        case str(), inspect.EnumType(cls=members):
            return spelt(value, (member.value for member in members), "name")
        case list(), inspect.CollectionType(item_type=item):
            return [_tidy(each, item, (*place, f"[{index}]")) for index, each in enumerate(value)]
        case dict(), inspect.DictType(key_type=key, value_type=item):
            return {_tidy(k, key, place): _tidy(v, item, (*place, f".{k}")) for k, v in value.items()}
        case dict(), inspect.StructType(fields=fields, tag_field=tag_field):
            types = {field.encode_name: field.type for field in fields}
            types |= {tag_field: inspect.AnyType()} if tag_field else {}
            table: dict[str, Any] = {}
            for typed, each in value.items():
                name = spelt(typed, types, "key")
                if name in table:
                    raise BadInput(f"{where}'{name}' is given twice")
                table[name] = _tidy(each, types[name], (*place, f".{name}"))
            return table
    return value


def _option_for(value: Any, wanted: inspect.Type) -> inspect.Type:
    """The member of a union that a value is meant as."""
    if isinstance(wanted, inspect.Metadata):
        return _option_for(value, wanted.type)
    if not isinstance(wanted, inspect.UnionType):
        return wanted
    for option in (_option_for(value, member) for member in wanted.types):
        match value, option:
            case dict(), inspect.StructType(tag_field=str(field), tag=tag) if value.get(field) != tag:
                continue
            case (
                (dict(), inspect.StructType() | inspect.DictType())
                | (list(), inspect.CollectionType())
                | (str(), inspect.LiteralType() | inspect.EnumType())
            ):
                return option
    return wanted


def choose(name: str, known: Iterable[str], what: str) -> str:
    """The known name that the player meant, whatever its letter case and spacing."""
    spellings = {_plain(each): each for each in known}
    if _plain(name) in spellings:
        return spellings[_plain(name)]
    close = get_close_matches(_plain(name)[:80], spellings, n=1)
    hint = f"did you mean '{spellings[close[0]]}'?" if close else f"try {', '.join(spellings.values())}"
    raise BadInput(f"unknown {what} {name[:80]!r}; {hint}")


def _plain(name: str) -> str:
    return "_".join(name.casefold().replace("-", " ").split())


def write_atomic(path: Path, data: bytes) -> None:
    """Replace a file in one step, making its folder if need be."""
    draft = path.parent / f".{os.getpid()}-{id(data)}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise BadInput(f"{path}: cannot write: {cause(error)}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def cause(error: Exception) -> str:
    """An error's reason, without the number and the file name that the system adds to it."""
    return getattr(error, "strerror", None) or str(error)


def parse_seed(text: str) -> int:
    """A number below 2³² stands for itself. Anything else is a word, the same in any letter case."""
    word = text.strip().casefold()
    if not word:
        raise BadInput("the seed is empty; give a number or a word")
    if re.fullmatch(r"[0-9]{1,10}", word) and int(word) < SEEDS:
        return int(word)
    return zlib.crc32(word.encode(errors="replace"))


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
