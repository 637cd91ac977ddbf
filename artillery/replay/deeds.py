"""What came of one worm's turn, before any soldiers moved."""

from collections.abc import Iterable
from typing import NamedTuple

from artillery.replay.reader import Turn
from artillery.rules import events as e
from artillery.rules.frames import NOBODY
from artillery.rules.options import Briefing


class Deeds(NamedTuple):
    unit: int
    team: int
    damage: int
    own_damage: int
    kills: int
    foiled: bool
    """A bot had decided on a shot, and its turn ended first."""


def deeds_of(turn: Turn) -> Deeds:
    return deeds_in((event for _, event in turn.events), turn.briefing)


def deeds_in(happened: Iterable[e.Event], briefing: Briefing) -> Deeds:
    unit = team = NOBODY
    damage = own_damage = kills = 0
    waiting_to_fire = foiled = False
    for event in happened:
        if isinstance(event, e.TurnEnded):
            foiled = waiting_to_fire
            break
        if isinstance(event, e.TurnBegan):
            unit, team = event.unit, event.team
        elif isinstance(event, e.Decided):
            waiting_to_fire = event.trace.intent == "shoot"
        elif isinstance(event, e.Fired) and event.unit == unit:
            waiting_to_fire = False
        elif isinstance(event, e.Hurt | e.Died) and (side := briefing.units[event.unit].team) != NOBODY:
            if isinstance(event, e.Died):
                kills += side != team
            elif side == team:
                own_damage += event.damage
            else:
                damage += event.damage
    return Deeds(unit, team, damage, own_damage, kills, foiled)
