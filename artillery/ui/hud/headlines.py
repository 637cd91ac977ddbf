"""The events that are announced across the top of the screen, and in what words."""

from typing import NamedTuple

from artillery.rules import events as e
from artillery.rules.frames import NOBODY
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten
from artillery.ui.scene.state import MatchState

THINGS = {"flag": "flag", "relic": "relic", "stronghold": "stronghold", "post": "command post"}
DEEDS = {
    "took": "{team} take the {thing}",
    "passed": "{team} pass the {thing} on",
    "dropped": "{team} drop the {thing}",
    "recovered": "{team} recover their {thing}",
    "captured": "{team} capture the {thing}!",
    "lost": "{team} lose a {thing}",
}


class Headline(NamedTuple):
    words: str
    colour: p.Colour
    detail: str = ""


def headline(event: e.Event, state: MatchState) -> Headline | None:
    teams, units = state.briefing.teams, state.briefing.units
    match event:
        case e.Died(unit, drowned):
            fate = "went for a swim" if drowned else "is compost"
            return Headline(f"{_brief(units[unit].name)} {fate}", p.team_colour(units[unit].team))
        case e.BotFailed(unit, error):
            return Headline(f"{_brief(units[unit].name)}'s bot failed, so its turn is passed", p.RED, error)
        case e.SuddenDeath():
            return Headline("Sudden death!", p.RED)
        case e.SiteChanged(kind, deed, team) if team != NOBODY:
            words = DEEDS[deed].format(team=_brief(teams[team].name), thing=THINGS[kind])
            return Headline(words, p.team_colour(team))
        case e.WaveCame(number, _, peak):
            return Headline(f"Wave {number}{': here they all come!' * peak}", p.RED)
        case e.GoalMet():
            return Headline("Well done!", p.GREEN)
        case e.MatchEnded() if state.contest.failed:
            return Headline("You were seen!", p.RED)
    return None


def _brief(name: str) -> str:
    return shorten(name, 28, 300)
