"""Refusing a key that is sound in itself, but that the game would not use where it stands."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from levels.toml_values import BadValue, Keys


class Unused(NamedTuple):
    table: type[Struct]
    keys: str
    """With spaces between them. One counts as given whatever its value."""
    when: Callable[[Any, Any], object]
    """Given the table and the whole file."""
    because: str


def refuse_unused(typed: dict[str, Any], whole: object, rules: Sequence[Unused]) -> None:
    """`typed` is the table that `whole` was made from, which tells the keys given from those left out."""
    for place, given, table in _tables(typed, whole, ()) if rules else ():
        for rule in rules:
            keys = [key for key in given if key in rule.keys.split()] if type(table) is rule.table else []
            if keys and rule.when(table, whole):
                *others, last = (f"`{key}`" for key in keys)
                named, them = (f"{', '.join(others)} and {last}", "them") if others else (last, "it")
                raise BadValue(place, f"{named} would be ignored, as {rule.because}; remove {them}", keys[0])


def _tables(typed: Any, value: Any, place: Keys) -> Iterator[tuple[Keys, dict[str, Any], Struct]]:
    if isinstance(value, Struct):
        yield place, typed, value
        value = {key: getattr(value, key) for key in typed}
    if isinstance(typed, dict | list):
        for key in typed if isinstance(typed, dict) else range(len(typed)):
            yield from _tables(typed[key], value[key], (*place, key))
