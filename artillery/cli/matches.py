"""The `play` and `match` commands."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

from artillery.cli import match_options as given
from artillery.cli.output import AsJson, print_json, say
from artillery.cli.recording import check_replaceable, recording
from artillery.rules.modes.contest import CO_OP, MISSION
from artillery.rules.options import HUMAN, Team
from levels.files import BadInput

if TYPE_CHECKING:
    from artillery.rules.summary import MatchSummary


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
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, with no window."""
    teams = teams or (None if level else ["regular"] * 2)
    options = given.match_options(teams, worms, seed, style, size, source, level, scheme, mode)
    if replay:
        check_replaceable(replay)
    from artillery.replay.recorder import Recorder
    from artillery.rules.match import Match
    from artillery.rules.summary import play_through

    match = Match(options, context.obj)
    if any(team.player == HUMAN for team in match.setting.teams):
        raise BadInput("`match` is for bots only: name one for each team with --team, or use `play`")
    if replay:
        with recording(Recorder(replay, match)) as recorder:
            summary = play_through(match, turns, lambda: recorder.tick()[1])
    else:
        summary = play_through(match, turns)
    if as_json:
        print_json(summary)
    else:
        _tell(summary, match.setting.teams, match.over, options.seed)


def _tell(summary: "MatchSummary", teams: list[Team], over: bool, seed: int) -> None:
    names = [f"{team.name} ({team.player})" for team in teams]
    width = max(map(len, names))
    for number, turn in enumerate(summary.turns, 1):
        damage = f"dealt {turn.enemy_damage:>3}, lost {turn.own_damage:>3}"
        say(f"{number:>3}  {names[turn.team]:<{width}}  {damage}  {turn.sentence}")
    result = "Stopped" if not over else "A draw" if summary.winner is None else f"{names[summary.winner]} won"
    if over and summary.mode in (CO_OP, MISSION):
        result = "Failed" if summary.winner is None else "Succeeded"
    elif any(summary.scores):
        result += f", {' to '.join(map(str, summary.scores))},"
    say(f"{result} after {len(summary.turns)} turns. Seed {seed}, hash {summary.hash}.")
