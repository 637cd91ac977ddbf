"""What a match came to, read from its replay: each team's health turn by turn, and the awards."""

from collections import Counter
from typing import NamedTuple

from artillery.replay.deeds import deeds_of
from artillery.replay.reader import Replay
from artillery.rules.frames import Frame, Kind


class Award(NamedTuple):
    title: str
    unit: int
    deed: str


def health_by_turn(replay: Replay) -> list[list[int]]:
    """For each team, its health at the start and after each turn."""
    frames = [replay.turns[0].frame(0), *(turn.frame(turn.ticks - 1) for turn in replay.turns)]
    return [[_health(frame, team) for frame in frames] for team in range(len(replay.briefing.teams))]


def _health(frame: Frame, team: int) -> int:
    worms = frame.sprites[(frame.sprites["kind"] == Kind.WORM) & (frame.sprites["team"] == team)]
    return int(worms["health"].clip(0).sum())


def awards(replay: Replay) -> list[Award]:
    """Only those that somebody earned."""
    best, dealt, kills, own = Counter[int](), Counter[int](), Counter[int](), Counter[int]()
    for deeds in map(deeds_of, replay.turns):
        best[deeds.unit] = max(best[deeds.unit], deeds.damage)
        dealt[deeds.unit] += deeds.damage
        kills[deeds.unit] += deeds.kills
        own[deeds.unit] += deeds.own_damage
    contests = (
        ("Shot of the match", best, "{} damage in one turn"),
        ("Heavy hitter", dealt, "{} damage in all"),
        ("Undertaker", kills, "{} sent to the compost"),
        ("Loose cannon", own, "{} damage to its own side"),
    )
    return [
        Award(title, unit, deed.format(score))
        for title, scores, deed in contests
        for unit, score in (+scores).most_common(1)
    ]
