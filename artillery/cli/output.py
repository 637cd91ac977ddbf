"""Printing for people and for scripts."""

import sys
from typing import Annotated

import msgspec
from typer import Option, echo

from levels.files import printable

AsJson = Annotated[bool, Option("--json", help="Print one JSON object.")]


def print_json(value: object) -> None:
    """As UTF-8, whatever the terminal's encoding."""
    echo(msgspec.json.encode(value))


def column(texts: list[str]) -> list[str]:
    """Padded so that they are of one length when printed."""
    shown = [*map(printable, texts)]
    width = max(map(len, shown))
    return [text.ljust(width) for text in shown]


def say(*rows: str) -> None:
    """Each takes one line, whatever is in it."""
    for row in rows:
        print(printable(row))


def warn(*rows: str) -> None:
    for row in rows:
        print(printable(row), file=sys.stderr)
