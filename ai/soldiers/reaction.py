"""A soldier's one shot out of turn."""

from numpy.random import Generator

from ai.hands import Hands
from ai.senses import Seen
from ai.soldiers.gunnery import line_up
from ai.soldiers.mind import Soldier
from artillery.rules.commands import TICKS_PER_SECOND, Verb
from artillery.rules.controller import Ticks
from artillery.rules.weapons import arsenal

CROSSING = 24.0
"""How far a worm may move in an aggressive soldier's view before it draws fire."""
WIND_UP = 18
"""Ticks from choosing the aim to the shot. A worm that stops or jumps in that time spoils the lead."""
_LOB_TICKS = TICKS_PER_SECOND


def snap_shot(soldier: Soldier, worm: Seen, pace: tuple[float, float], random: Generator) -> Ticks | None:
    """The commands for it, if there is a shot. `pace` is the worm's recent motion, in px a tick."""
    hands = Hands(soldier.view, soldier.id, random)
    weapon, row = list(arsenal().items())[hands.feel("weapon")]
    if row.guards or not (row.damage and hands.feel("armed")):
        return None
    ahead = WIND_UP + _LOB_TICKS * row.charged
    shot = line_up(soldier, weapon, worm, random, (pace[0] * ahead, pace[1] * ahead))
    return None if shot is None else _fire(hands, *shot[["facing", "aim", "power"]][0].tolist())


def _fire(hands: Hands, facing: int, aim: int, power: int) -> Ticks:
    yield [hands.order(Verb.FACE, facing), hands.order(Verb.AIM, aim)]
    yield from hands.pause(WIND_UP - 1)
    yield from hands.pull_trigger(power)
