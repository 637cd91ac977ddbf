"""Printing for people and for scripts."""

import sys
from typing import Annotated

import msgspec
from typer import Option, echo

AsJson = Annotated[bool, Option("--json", help="Print one JSON object.")]


def print_json(value: object) -> None:
    """As UTF-8, whatever the terminal's encoding."""
    echo(msgspec.json.encode(value))


def _printable(text: str) -> str:
    """Players' text, with any control characters spelt out so that a terminal does not obey them."""
    return "".join(each if each.isprintable() or each == "\n" else repr(each)[1:-1] for each in text)


def say(text: str) -> None:
    print(_printable(text))


def warn(text: str) -> None:
    print(_printable(text), file=sys.stderr)
