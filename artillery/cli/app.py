"""The command line as a whole. Commands import what is heavy only when they run."""

import sys
from typing import NoReturn

from typer import Context, Typer

from artillery.cli.analysis import review_command, what_if_command
from artillery.cli.arguments import Command, with_home_folder
from artillery.cli.explain import explain_command
from artillery.cli.export import export_command
from artillery.cli.listing import list_command
from artillery.cli.maps import map_command
from artillery.cli.matches import match_command, play_command
from artillery.cli.output import warn
from artillery.cli.replays import replay_command, resume_command
from artillery.rules.controller import Cast
from levels.files import BadInput, cause

_COMMANDS: dict[str, Command] = {
    "play": play_command,
    "match": match_command,
    "map": map_command,
    "replay": replay_command,
    "explain": explain_command,
    "review": review_command,
    "what-if": what_if_command,
    "export": export_command,
    "resume": resume_command,
    "list": list_command,
}


def new_app(more_commands: dict[str, Command]) -> Typer:
    app = Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(_game)
    for name, command in (_COMMANDS | more_commands).items():
        app.command(name)(with_home_folder(command))
    return app


def _game(context: Context) -> None:
    """Artillery: worms, rockets and land that breaks. With no command, opens the game."""
    if context.invoked_subcommand is None:
        from artillery.ui.app import open_title

        open_title(context.obj)


def run(app: Typer, cast: Cast) -> None:
    """Commands find the cast in their context's `obj`."""
    if sys.stdout:
        # Line by line, so that a closed pipe or a full disk is met here and not as Python exits.
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)  # type: ignore[union-attr]
    try:
        app(prog_name="artillery-game", obj=cast)
    except BadInput as error:
        _fail(str(error))
    except UnicodeEncodeError as error:
        _fail(f"{error.object}: this name is not UTF-8 text; rename the file")
    except OSError as error:
        sys.stdout = None  # it may be what failed, and Python would try it again on the way out
        _fail(": ".join(map(str, filter(None, [error.filename, cause(error)]))))


def _fail(message: str) -> NoReturn:
    warn(f"Error: {message}")
    sys.exit(2)
