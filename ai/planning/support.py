"""Tools that change where a worm stands or what stands round it, judged by where they leave it."""

from collections.abc import Iterator

import numpy as np

from ai.planning.ideas import stand
from ai.planning.plan import Plan
from ai.planning.survey import Survey
from ai.trials.attempt import Attempt, Attempts, mean_terms
from artillery.rules.weapons import WeaponRow, weapon_rows
from terrain.grid import Floats

_BUDGET = 0.25


def tools_at_hand(survey: Survey) -> Iterator[tuple[int, WeaponRow]]:
    rows = weapon_rows()
    if survey.situation.armed:
        yield from ((weapon, rows[weapon]) for weapon in survey.doctrine.prices)


def uses(survey: Survey, weapon: int, place: int, points: Floats, seconds: float = 5.0) -> Attempts:
    """Try a weapon from one place on each of some points, and keep the attempts that worked."""
    ideas = Attempt.zeros(len(points))
    ideas["weapon"], ideas["seconds"], ideas["fuse"] = weapon, seconds, 1
    ideas["at_x"], ideas["at_y"] = points.T
    ideas["victim"] = survey.situation.nearest_enemy(*survey.xy[place]).id
    stand(ideas, survey.xy, place)
    survey.lab.sample(ideas, _BUDGET)
    return np.compress(ideas["used"] & (ideas["own_damage"] == 0), ideas)


def plan_for(survey: Survey, intent: str, summary: str, attempt: Attempts, danger_share: float = 1.0) -> Plan:
    """Play one attempt again, and look at the danger in the world that it leaves."""
    with survey.in_the_real_wind():
        survey.lab.run(attempt)
    place, terms = attempt["place"][0], braved(survey.terms_after(attempt), danger_share)
    terms |= mean_terms(attempt) | survey.costs(attempt["weapon"][0], place)
    return Plan(intent, summary, survey.places[place], terms, attempt)


def braved(terms: dict[str, float], share: float) -> dict[str, float]:
    """Count only a share of the danger, though all of the sea's."""
    return {name: points * (1 if name in ("flood", "travel") else share) for name, points in terms.items()}
