"""The `play` and `match` commands."""

from pathlib import Path
from typing import Annotated

from typer import Context, Option

from artillery.cli import match_options as given
from artillery.cli.arguments import Force
from artillery.cli.output import AsJson
from artillery.cli.recording import recording
from artillery.cli.results import print_result
from artillery.rules.options import HUMAN
from levels.files import BadInput, noting_inputs
from levels.outputs import Guard


def play_command(
    context: Context,
    teams: given.Teams = None,
    worms: given.Worms = 4,
    seed: given.Seed = None,
    style: given.Style = None,
    size: given.Size = None,
    source: given.MapPath = None,
    level: given.LevelName = None,
    scheme: given.SchemeName = None,
    mode: given.Mode = None,
) -> None:
    """Go straight into a match. With no --team, it is you against `regular`."""
    options = given.match_options(teams, worms, seed, style, size, source, level, scheme, mode)
    from artillery.ui.app import open_match

    open_match(options, context.obj)


def match_command(
    context: Context,
    teams: given.Teams = None,
    worms: given.Worms = 4,
    seed: given.Seed = None,
    style: given.Style = None,
    size: given.Size = None,
    source: given.MapPath = None,
    level: given.LevelName = None,
    scheme: given.SchemeName = None,
    mode: given.Mode = None,
    turns: Annotated[int | None, Option(min=1, help="Stop after this many turns.")] = None,
    replay: Annotated[Path | None, Option(metavar="FILE", help="Record it here.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, with no window."""
    teams = teams or (None if level else ["regular"] * 2)
    options = given.match_options(teams, worms, seed, style, size, source, level, scheme, mode)
    from artillery.replay.recorder import Recorder
    from artillery.replay.replacing import objection
    from artillery.rules.match import Match
    from artillery.rules.summary import play_through

    with noting_inputs() as inputs:
        match = Match(options, context.obj)
    if any(team.player == HUMAN for team in match.setting.teams):
        raise BadInput("`match` is for bots only: name one for each team with --team, or use `play`")
    if replay:
        Guard(force, inputs).check_file(replay, objection)
        with recording(Recorder(replay, match)) as recorder:
            summary = play_through(match, turns, lambda: recorder.tick()[1])
    else:
        summary = play_through(match, turns)
    print_result(match, summary, as_json)
