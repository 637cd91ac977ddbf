"""Printing for people and for scripts."""

import sys
from typing import Annotated

import msgspec
from typer import Option, echo

AsJson = Annotated[bool, Option("--json", help="Print one JSON object.")]


def print_json(value: object) -> None:
    """As UTF-8, whatever the terminal's encoding."""
    echo(msgspec.json.encode(value))


def _printable(row: str) -> str:
    """Players' text, with newlines and other control characters spelt out so that no terminal obeys them."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in row)


def column(texts: list[str]) -> list[str]:
    """Padded so that they are of one length when printed."""
    shown = [*map(_printable, texts)]
    width = max(map(len, shown))
    return [text.ljust(width) for text in shown]


def say(*rows: str) -> None:
    """Each takes one line, whatever is in it."""
    for row in rows:
        print(_printable(row))


def warn(*rows: str) -> None:
    for row in rows:
        print(_printable(row), file=sys.stderr)
