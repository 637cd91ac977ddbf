"""The one account of a worm's turn: what came of it, up to the moment when the soldiers' phase begins."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from artillery.rules import events as e
from artillery.rules.frames import NOBODY
from artillery.rules.options import Unit


class Deeds(NamedTuple):
    unit: int
    team: int
    damage: int
    """All that it dealt: `enemy_damage` and `soldier_damage` together."""
    enemy_damage: int
    """To the worms of other sides."""
    soldier_damage: int
    own_damage: int
    """To its own side, which in co-op is every team."""
    kills: int
    """Of other sides' worms, and of soldiers."""
    foiled: bool
    """A bot had decided on a shot, and its turn ended first."""


def deeds_in(happened: Iterable[e.Event], units: Sequence[Unit], *, allied: bool) -> Deeds:
    """`happened` is one turn's events, and `allied` says that all teams are on one side."""
    unit = team = NOBODY
    enemy_damage = soldier_damage = own_damage = kills = 0
    waiting_to_fire = foiled = False

    def own(victim: int) -> bool:
        return units[victim].team != NOBODY and (allied or units[victim].team == team)

    for event in happened:
        match event:
            case e.TurnEnded():
                foiled = waiting_to_fire
                break
            case e.TurnBegan():
                unit, team = event.unit, event.team
            case e.Decided(trace):
                waiting_to_fire = trace.intent == "shoot"
            case e.Fired(shooter) if shooter == unit:
                waiting_to_fire = False
            case e.Died(victim):
                kills += not own(victim)
            case e.Hurt(victim, damage) if own(victim):
                own_damage += damage
            case e.Hurt(victim, damage) if units[victim].team == NOBODY:
                soldier_damage += damage
            case e.Hurt(_, damage):
                enemy_damage += damage
    dealt = enemy_damage + soldier_damage
    return Deeds(unit, team, dealt, enemy_damage, soldier_damage, own_damage, kills, foiled)
