"""Printing a match that bots have played in the terminal."""

from typing import TYPE_CHECKING

from artillery.cli.output import column, print_json, say
from artillery.rules.modes.contest import CO_OP, MISSION

if TYPE_CHECKING:
    from artillery.rules.match import Match
    from artillery.rules.summary import MatchSummary


def print_result(match: "Match", summary: "MatchSummary", as_json: bool) -> None:
    if as_json:
        print_json(summary)
        return
    names, over = [f"{team.name} ({team.player})" for team in match.setting.teams], match.over
    padded = column(names)
    for turn in summary.turns:
        damage = f"dealt {turn.damage:>3}, lost {turn.own_damage:>3}"
        say(f"{turn.number:>3}  {padded[turn.team]}  {damage}  {turn.sentence}")
    result = "Stopped" if not over else "A draw" if summary.winner is None else f"{names[summary.winner]} won"
    if over and summary.mode in (CO_OP, MISSION):
        result = "Failed" if summary.winner is None else "Succeeded"
    elif any(summary.scores):
        result += f", {' to '.join(map(str, summary.scores))},"
    turns = f"{match.game.order.turn} turn{'s' * (match.game.order.turn != 1)}"
    say(f"{result} after {turns}. Seed {match.options.seed}, hash {summary.hash}.")
