"""What all commands do alike with what is typed."""

import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, TypeVar

from typer import Context, Option

T = TypeVar("T", str, list[str], None)

Command = Callable[..., None]

Force = Annotated[bool, Option("--force", help="Replace a file even if it may be your own work.")]

_FILES_OR_NAMES = ("level", "scheme")


def with_home_folder(command: Command) -> Command:
    """`~` in its paths is the home folder. Shells leave it in `--out=~/a.png`, in quotes, and on Windows."""

    def expanded(name: str, value: Any) -> Any:
        is_path = isinstance(value, Path) or (name in _FILES_OR_NAMES and value)
        # Unlike Path's own method, this leaves alone a name such as `~old.png`.
        return type(value)(os.path.expanduser(value)) if is_path else value  # noqa: PTH111

    @wraps(command)
    def run(**arguments: Any) -> None:
        command(**{name: expanded(name, value) for name, value in arguments.items()})

    return run


def trust(context: Context, players: T) -> T:
    """The callback of each option that names players. Only a program that is named in one is ever run."""
    context.obj = context.obj.trusting([players] if isinstance(players, str) else players or [])
    return players
