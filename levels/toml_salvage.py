"""Reading as much of a TOML file as makes sense, and changing values in it without losing what was typed."""

import re
from collections.abc import Collection, MutableMapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import tomli_w

from levels.files import BadInput, choose
from levels.toml_files import decoded
from levels.toml_syntax import BadLine, parse
from levels.toml_values import BadValue, Keys
from levels.unused_keys import Unused

T = TypeVar("T")
Table = MutableMapping[str, Any]

MOST_MISTAKES = 30
_TEXT_OR_COMMENT = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|(#[^\r\n]*)""")


@dataclass(frozen=True)
class Salvage(Generic[T]):
    value: T
    mistakes: list[str]
    """One for each line or value that was left out."""
    kept: Table | None
    """The values that were not, as they were typed; or None if the text as a whole is not TOML."""


def salvage(text: str, type: type[T], unused: Sequence[Unused] = ()) -> Salvage[T]:
    """If too little can be made of it, it is refused for its first mistake."""
    lines, typed = text.split("\n"), None
    mistakes: list[BadInput] = []
    while len(mistakes) <= MOST_MISTAKES:
        try:
            typed = parse("\n".join(lines)) if typed is None else typed
            parsed = not any(isinstance(each, BadLine) for each in mistakes)
            return Salvage(
                decoded(typed, text, type, unused), [*map(str, mistakes)], typed if parsed else None
            )
        except BadLine as error:
            mistakes.append(error)
            if lines[error.number - 1].lstrip().startswith("["):
                break  # without their heading, the keys under it would be taken for others
            lines[error.number - 1] = ""
        except BadValue as error:
            mistakes.append(error)
            _leave_out(typed or {}, error.keys)
    raise mistakes[0]


def _leave_out(table: Table, keys: Keys) -> None:
    """A list goes whole, since its entries may mean something by their places."""
    key = str(keys[0])
    key = key if key in table else _spellings(table, [key])[key]
    if keys[1:] and isinstance(table[key], dict):
        _leave_out(table[key], keys[1:])
    else:
        del table[key]


def updated(text: str, kept: Table, before: Table, after: Table) -> str:
    """Put what differs between two tables into a text, keeping its comments, order and mistakes.

    `kept` is the text's `Salvage.kept`. A mistake that has to make way for a new value becomes a comment.
    """
    import tomlkit  # only a save needs it

    plain = parse(text)
    replaced = _update(plain, kept, before, after)
    edited = tomli_w.dumps(plain)
    # tomlkit keeps the layout, but it can misplace what is added to a table of dotted keys.
    with suppress(BadInput, ValueError, tomlkit.exceptions.TOMLKitError):
        document = tomlkit.parse(text.replace("\r\n", "\n"))
        _update(document, kept, before, after)
        if parse(document.as_string()) == parse(edited):
            edited = document.as_string().rstrip("\n") + "\n"
    placed = set(_TEXT_OR_COMMENT.findall(edited))
    edited += "".join(f"{each}\n" for each in _TEXT_OR_COMMENT.findall(text) if each and each not in placed)
    edited += "".join(
        f"# Replaced: {line}\n" for each in replaced for line in tomli_w.dumps(each).splitlines()
    )
    return edited.replace("\n", "\r\n") if "\r\n" in text else edited


def _update(typed: Table, kept: Table, before: Table, after: Table) -> list[Table]:
    """Returns the mistakes that made way."""
    names = {**after, **before}
    spelt, replaced = _spellings(typed, names), []
    for name in names:
        key, value = spelt.get(name, name), after.get(name)
        if isinstance(value, dict) and isinstance(typed.get(key), dict):
            replaced += _update(typed[key], kept.get(key, {}), before.get(name, {}), value)
        elif value != before.get(name):
            if key in typed and key not in kept:
                replaced.append({key: typed[key]})
            if value is None:
                typed.pop(key, None)
            else:
                typed[key] = value
    return replaced


def _spellings(typed: Table, names: Collection[str]) -> dict[str, str]:
    """How each name is first spelt in a table."""
    spelt: dict[str, str] = {}
    for key in typed:
        with suppress(BadInput):
            spelt.setdefault(key if key in names else choose(key, names, "key"), key)
    return spelt
