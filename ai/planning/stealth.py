"""Reckoning with soldiers: keeping out of their cones on the way, and knowing which are worth a shot."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from ai.navigation.graph import Place
from ai.routes import passes
from ai.senses import Situation
from ai.soldiers.perception import notices
from ai.trials.attempt import Stakes
from artillery.rules.controller import View
from artillery.rules.frames import Kind

_REACTION_SHOT = 22.0
"""Points for walking into one: the damage, and a turn of middling worth put at risk."""
_REACTION_HITS = 0.3
"""About the share of reaction shots that hit, in matches between bots."""
_BEING_NOTICED = 2.5
_MENACE = 3.5
"""How much more it pays to hit a soldier that is firing on the team."""


def route_risks(view: View, situation: Situation, places: list[Place]) -> NDArray[np.float64]:
    """What it costs to be seen on the way to each place."""
    risks = np.zeros(len(places))
    for soldier in situation.of_kind(Kind.SOLDIER):
        price = _REACTION_SHOT if view.moods.get(soldier.id) == "aggressive" else _BEING_NOTICED
        risks += price * passes(places, partial(notices, view.world, view.land, soldier.id))
    return risks


def chance_of_losing_the_turn(view: View, situation: Situation, place: Place) -> float:
    """A worm that is hit on its way does nothing when it gets there, however good its plan."""
    for soldier in situation.of_kind(Kind.SOLDIER):
        sees = partial(notices, view.world, view.land, soldier.id)
        if view.moods.get(soldier.id) == "aggressive" and passes(place.stops(), sees)[-1]:
            return _REACTION_HITS
    return 0.0


def weigh_soldiers(view: View, situation: Situation, stakes: Stakes) -> None:
    for soldier in situation.of_kind(Kind.SOLDIER):
        watched = any(notices(view.world, view.land, soldier.id, worm.x, worm.y) for worm in situation.team)
        if watched and view.moods.get(soldier.id) == "aggressive":
            stakes.weights[soldier.id] *= _MENACE
