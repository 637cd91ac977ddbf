"""Reading the TOML that players type into typed structs."""

import math
import os
import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from levels.files import BadInput, by_name, choose, read_bytes, within

T = TypeVar("T")

MAX_TEXT_BYTES = 256 * 1024
MAX_NESTING = 32

# The parser's cost grows with the square of a dotted key's length, so those are refused before it starts.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_ENDLESS_KEY = re.compile(rf"(?:\.{_KEY_PART}){{{MAX_NESTING}}}")
_FORMS_GIVEN = {
    bool: "true or false",
    int: "a number",
    float: "a number with a decimal point",
    str: "text in quotes",
    list: "a list",
    dict: "a table",
}
_described = cache(inspect.type_info)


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
    return folder / typed.strip().replace("\\", "/")


def read_toml(path: Path, type: type[T]) -> T:
    """Decode a file into a struct, forgiving letter case and stray spaces in keys and enumerated names."""
    data = read_bytes(path, MAX_TEXT_BYTES)
    with within(path):
        try:
            text = data.decode("utf-8-sig")
            if _ENDLESS_KEY.search(text):
                raise RecursionError
            return msgspec.convert(_tidy(tomllib.loads(text), _described(type), ()), type)  # type: ignore[arg-type]
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise BadInput(f"line {line} is not UTF-8 text; save the file as UTF-8") from None
        except RecursionError:
            raise BadInput(f"nested more than {MAX_NESTING} deep") from None
        except msgspec.ValidationError as error:
            problem, _, place = str(error).partition(" - at `$")
            raise BadInput(": ".join(filter(None, [place.strip(".`"), problem]))) from None
        except ValueError as error:
            raise BadInput(str(error)) from None


def _tidy(value: Any, wanted: inspect.Type, place: tuple[str, ...]) -> Any:
    """Respell the keys and names in a parsed value as its type spells them, and check its kinds and numbers.

    msgspec would check those too, but it cannot say under which key of a table the fault is.
    """
    if len(place) > MAX_NESTING:
        raise RecursionError
    with within(_written(place)):
        wanted = _option_for(value, wanted)
        if not isinstance(value, list | dict):
            return _plain_value(value, wanted)

    match value, wanted:
        case list(), inspect.CollectionType(item_type=item):
            kinds = [item] * len(value)
        case list(), inspect.TupleType(item_types=items) if len(items) == len(value):
            kinds = list(items)
        case dict(), inspect.DictType(key_type=key, value_type=item):
            return _table(value, dict.fromkeys(_names(key) or value, item), place)
        case dict(), inspect.StructType(fields=fields):
            return _table(value, {field.encode_name: field.type for field in fields}, place)
        case _:
            return value
    return [_tidy(each, kinds[index], (*place, f"[{index}]")) for index, each in enumerate(value)]


def _table(typed: dict[str, Any], kinds: dict[str, inspect.Type], place: tuple[str, ...]) -> dict[str, Any]:
    with within(_written(place)):
        table = by_name(typed, kinds, "key")
    return {key: _tidy(each, kinds[key], (*place, f".{key[:80]}")) for key, each in table.items()}


def _written(place: tuple[str, ...]) -> str:
    return "".join(place).lstrip(".")


def _plain_value(value: Any, wanted: inspect.Type) -> Any:
    match value, wanted:
        case float(), _ if not math.isfinite(value):
            raise BadInput(f"{value} is not a usable number")
        case int(), _ if value.bit_length() > 63:
            raise BadInput("the number is too large")
        case int(), inspect.LiteralType(values=versions) if value not in versions:
            raise BadInput(f"this game reads version {versions[-1]}, not {value}")
        case _, inspect.IntType(ge=low, le=high) | inspect.FloatType(ge=low, le=high) if (
            low is not None and high is not None and not low <= value <= high
        ):
            raise BadInput(f"{value} is out of range; give a number from {low:g} to {high:g}")
        case str(), _ if names := _names(wanted):
            return choose(value, names, "name")
    return value


def _names(wanted: inspect.Type) -> list[str]:
    """All that a type may be, if it is a choice among names."""
    match wanted:
        case inspect.LiteralType(values=values):
            return [value for value in values if isinstance(value, str)]
        case inspect.EnumType(cls=members):
            return [member.value for member in members]
    return []


def _option_for(value: Any, wanted: inspect.Type) -> inspect.Type:
    """The type, or the member of a union, that a value is meant as."""
    options = wanted.types if isinstance(wanted, inspect.UnionType) else (wanted,)
    forms = [(option, *_form(option)) for option in options if not isinstance(option, inspect.NoneType)]
    for option, types, _ in forms:
        if type(value) in types:
            return option
    given = _FORMS_GIVEN.get(type(value), "a date or time")
    raise BadInput(f"expected {' or '.join(words for _, _, words in forms)}, not {given}")


def _form(wanted: inspect.Type) -> tuple[tuple[type, ...], str]:
    """What the parser gives for a type, and what a player would call that."""
    match wanted:
        case inspect.BoolType():
            return (bool,), "true or false"
        case inspect.IntType() | inspect.LiteralType(values=(int(), *_)):
            return (int,), "a whole number"
        case inspect.FloatType():
            return (int, float), "a number"
        case inspect.CollectionType() | inspect.TupleType():
            return (list,), "a list"
        case inspect.DictType() | inspect.StructType():
            return (dict,), "a table"
    return (str,), " or ".join(f'"{name}"' for name in _names(wanted)) or "text in quotes"
