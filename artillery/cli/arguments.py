"""What all commands do alike with what is typed."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, TypeVar

from typer import Context, Option

from levels.files import at_home

T = TypeVar("T", str, list[str], None)

Command = Callable[..., None]

Force = Annotated[bool, Option("--force", help="Replace a file even if it may be your own work.")]


def with_home_folder(command: Command) -> Command:
    """`~` in its paths is the home folder. Shells leave it in `--out=~/a.png`, in quotes, and on Windows."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        command(
            **{
                name: at_home(value) if isinstance(value, Path) else value
                for name, value in arguments.items()
            }
        )

    return run


def trust(context: Context, players: T) -> T:
    """The callback of each option that names players. Only a program that is named in one is ever run."""
    context.obj = context.obj.trusting([players] if isinstance(players, str) else players or [])
    return players
