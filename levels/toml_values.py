"""Checking parsed TOML against a struct's types and limits, in a player's words.

msgspec would check them too, but in a programmer's, and without the key of a table that is at fault.
"""

import json
import math
import operator
import re
from functools import cache
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, inspect

from levels.files import BadInput, choose, printable
from levels.toml_syntax import BACKSLASH, MAX_NESTING, TOO_DEEP, BadLine

T = TypeVar("T")

Keys = tuple[str | int, ...]
"""The way from the top of a file to a value."""
PathText = Annotated[str, Meta(extra={"path": True})]
"""Text that may hold a file's path."""

_FORMS_GIVEN = {
    bool: "true or false",
    int: "a number",
    float: "a number",
    str: "text in quotes",
    list: "a list",
    dict: "a table",
}
_described = cache(inspect.type_info)


class BadValue(BadInput):
    """A fault at a place in a file. If that is a table, `key` may be the key of it that is to blame."""

    def __init__(self, place: Keys, cause: str, key: str | None = None) -> None:
        self.keys = place if key is None else (*place, key)
        written = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:80]}" for step in place)
        super().__init__(f"{printable(written.lstrip('.'))}: {cause}" if place else cause)


def tidied(typed: dict[str, Any], type: Any, text: str) -> Any:
    """A parsed file, with its keys and names spelt as its type spells them."""
    return _tidy(typed, _described(type), (), text)


def convert(table: Any, type: type[T]) -> T:
    """All that is left to go wrong with a tidied table is a struct's own check."""
    try:
        return msgspec.convert(table, type)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        raise BadInput(": ".join(filter(None, [place.strip(".`"), problem]))) from None


def _tidy(value: Any, wanted: inspect.Type, place: Keys, text: str) -> Any:
    if len(place) > MAX_NESTING:
        raise BadInput(TOO_DEEP)
    try:
        wanted = _option_for(value, wanted)
        value = _within_limits(value, wanted, text)
    except BadInput as error:
        raise BadValue(place, str(error)) from None

    match wanted:
        case inspect.CollectionType(item_type=item):
            return [_tidy(each, item, (*place, index), text) for index, each in enumerate(value)]
        case inspect.TupleType(item_types=items):
            return [_tidy(each, items[index], (*place, index), text) for index, each in enumerate(value)]
        case inspect.DictType(key_type=key, value_type=item):
            return _table(value, dict.fromkeys(_names(key) or value, item), place, text)
        case inspect.StructType(fields=fields):
            table = _table(value, {field.encode_name: field.type for field in fields}, place, text)
            for field in fields:
                if field.required and field.encode_name not in table:
                    raise BadValue(place, f"`{field.encode_name}` is missing")
            return table
        case inspect.LiteralType(values=(int(), *_) as versions) if value not in versions:
            # Not a BadValue, since nothing else in such a file can be trusted either.
            raise BadInput(f"version: this game reads version {versions[-1]}, not {value}")
    return value


def _table(typed: dict[str, Any], kinds: dict[str, inspect.Type], place: Keys, text: str) -> dict[str, Any]:
    table = {}
    for key, value in typed.items():
        try:
            name = key if key in kinds else choose(key, kinds, "key")
        except BadInput as error:
            raise BadValue(place, str(error), key) from None
        if name in table:
            raise BadValue(place, f"'{name}' is given twice", key)
        table[name] = _tidy(value, kinds[name], (*place, name), text)
    return table


def _within_limits(value: Any, wanted: inspect.Type, text: str) -> Any:
    match wanted:
        case inspect.Metadata(extra={"path": True}):
            _check_backslashes(value, text)
        case inspect.IntType() | inspect.FloatType():
            value = _number(value, whole=isinstance(wanted, inspect.IntType))
            _check_range(value, wanted)
        case inspect.LiteralType(values=(int(), *_)):
            return _number(value, whole=True)
        case inspect.LiteralType() | inspect.EnumType():
            return choose(value, _names(wanted), "name")
        case inspect.StrType(min_length=least, max_length=most):
            _check_length(len(value), least, most, "characters")
        case inspect.CollectionType(min_length=least, max_length=most):
            _check_length(len(value), least, most, "entries")
        case inspect.TupleType(item_types=items) if len(items) != len(value):
            raise BadInput(f"expected a list of {len(items)} numbers, not {len(value)}")
    return value


def _number(value: float, *, whole: bool) -> float:
    if isinstance(value, float) and not math.isfinite(value):
        raise BadInput(f"{value} is not a usable number")
    if (whole or isinstance(value, int)) and abs(value) >= 2**63:
        raise BadInput("the number is too large")
    return int(value) if whole else value


def _check_range(value: float, wanted: inspect.IntType | inspect.FloatType) -> None:
    limits = [
        (f"{words} {limit:.12g}", holds(value, limit))
        for words, limit, holds in (
            ("of at least", wanted.ge, operator.ge),
            ("above", wanted.gt, operator.gt),
            ("of at most", wanted.le, operator.le),
            ("below", wanted.lt, operator.lt),
        )
        if limit is not None
    ]
    if not all(holds for _, holds in limits):
        span = " and ".join(words for words, _ in limits)
        if wanted.ge is not None and wanted.le is not None:
            span = f"from {wanted.ge:.12g} to {wanted.le:.12g}"
        raise BadInput(f"{value} is out of range; give a number {span}")


def _check_length(length: int, least: int | None, most: int | None, parts: str) -> None:
    if most is not None and length > most:
        raise BadInput(f"too many {parts}: it has {length:,}, and the limit is {most:,}")
    if least is not None and length < least:
        raise BadInput(f"too few {parts}: it has {length:,}, and needs at least {least:,}")


def _check_backslashes(path: str, text: str) -> None:
    r"""To the parser, "maps\ford.png" is sound, and holds a form feed."""
    if swallowed := re.search(r"[\b\t\n\f\r]", path):
        as_typed = json.dumps(path[: swallowed.end()], ensure_ascii=False)[:-1]
        if (index := text.find(as_typed)) >= 0:
            raise BadLine(text, index, BACKSLASH)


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
    given = int if isinstance(value, float) and value.is_integer() else type(value)
    for option, types, _ in forms:
        if given in types:
            return option
    instead = value if given is float else _FORMS_GIVEN.get(given, "a date or time")
    raise BadInput(f"expected {' or '.join(words for _, _, words in forms)}, not {instead}")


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
