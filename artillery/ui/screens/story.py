"""What a match came to, read from its replay: each team's health turn by turn, and the awards."""

from collections import Counter
from typing import NamedTuple

from artillery.replay.reader import Replay, Turn
from artillery.rules import events as e
from artillery.rules.frames import NOBODY, Frame, Kind


class Award(NamedTuple):
    title: str
    unit: int
    deed: str


class Deeds(NamedTuple):
    """What came of one worm's turn, before any soldiers moved."""

    unit: int
    team: int
    damage: int
    own_damage: int
    kills: int


def deeds_of(turn: Turn, replay: Replay) -> Deeds:
    unit = team = NOBODY
    damage = own_damage = kills = 0
    for _, event in turn.events:
        if isinstance(event, e.TurnEnded):
            break
        if isinstance(event, e.TurnBegan):
            unit, team = event.unit, event.team
        elif (
            isinstance(event, e.Hurt | e.Died) and (side := replay.briefing.units[event.unit].team) != NOBODY
        ):
            if isinstance(event, e.Died):
                kills += side != team
            elif side == team:
                own_damage += event.damage
            else:
                damage += event.damage
    return Deeds(unit, team, damage, own_damage, kills)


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
    for deeds in (deeds_of(turn, replay) for turn in replay.turns):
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
