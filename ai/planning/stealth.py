"""Reckoning with soldiers: keeping out of their cones on the way, and knowing which are worth a shot."""

import numpy as np

from ai.navigation.graph import Place, coordinates
from ai.navigation.routes import on_the_way
from ai.senses import Situation
from ai.soldiers.perception import noticed_at
from ai.trials.attempt import Stakes
from artillery.rules.controller import View
from terrain.grid import Floats, Mask
from terrain.records import table

_REACTION_SHOT = 22.0
"""Points for walking into one: the damage, and a turn of middling worth put at risk."""
_REACTION_HITS = 0.3
"""About the share of reaction shots that hit, in matches between bots."""
_BEING_NOTICED = 2.5
_MENACE = 3.5
"""How much more it pays to hit a soldier that is firing on the team."""


def route_risks(view: View, places: list[Place]) -> Floats:
    """What it costs to be seen on the way to each place."""
    seen = on_the_way(places, noticed_at(view, coordinates(places)))
    risks: Floats = (seen * np.where(_aggressive(view), _REACTION_SHOT, _BEING_NOTICED)).sum(axis=1)
    return risks


def chance_of_losing_the_turn(view: View, place: Place) -> float:
    """A worm that is hit on its way does nothing when it gets there, however good its plan."""
    seen = noticed_at(view, coordinates(place.stops()))[1:]
    return _REACTION_HITS * bool((seen & _aggressive(view)).any())


def weigh_soldiers(view: View, situation: Situation, stakes: Stakes) -> None:
    watching = noticed_at(view, coordinates(situation.team)).any(axis=0)
    table(stakes.weights)[np.flatnonzero(watching & _aggressive(view))] *= _MENACE


def _aggressive(view: View) -> Mask:
    """For each unit."""
    return np.array([view.moods.get(unit) == "aggressive" for unit in range(len(view.roster))])
