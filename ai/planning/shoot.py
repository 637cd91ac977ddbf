"""The ambition to shoot: search nearby, and farther afield if that gives only a poor shot."""

import numpy as np

from ai.planning.finalists import shot_plan
from ai.planning.ideas import plain_spots, sweet_spots
from ai.planning.plan import Plan
from ai.planning.search import Search, is_attack
from ai.planning.survey import Survey
from ai.senses import Seen
from ai.trials.attempt import Attempts
from artillery.rules.frames import Kind
from artillery.rules.rulebook import ticks
from artillery.rules.weapons import weapon_rows

_FINALISTS = 5
_ERRING_FINALISTS = 8
_OUT_OF_THE_RUNNING = 35.0
_POOR_SHOT = 25.0
_BANKS = 0.6
"""With only a poor shot it searches again, and throws this many bank shots for each trial."""
_MOST_VICTIMS = 8
_SOLDIER_RANGE = 450
_EXPOSURE_AFTER_RETREAT = 0.5
_MOVE_ANYWAY = ticks(12)
"""A bot that likes to fire from where it stands goes this far when it has no shot from there."""


class Shooting:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.tried: list[Attempts] = []

    def plans(self) -> list[Plan]:
        survey = self.survey
        if not survey.situation.armed:
            return []
        habit = ticks(survey.skill.movement.seconds)
        trials = survey.skill.aim.trials
        plans = self._search(0, habit, trials)
        if all(plan.rejected for plan in plans) or (habit >= _MOVE_ANYWAY and _best(plans) < _POOR_SHOT):
            plans += self._search(0, farthest_search(survey), trials, int(trials * _BANKS))
        on_foot = len(survey.places)
        if _best(plans) < _POOR_SHOT and survey.widen():
            plans += self._search(on_foot, survey.time, trials // 2)
        return plans

    def _search(self, first_place: int, within_ticks: int, trials: int, banks: int = 0) -> list[Plan]:
        survey, skill, rows = self.survey, self.survey.skill, weapon_rows()
        indices = first_place + np.flatnonzero(survey.ticks[first_place:] <= within_ticks)
        prices = {
            weapon: price
            for weapon, price in survey.doctrine.prices.items()
            if is_attack(rows[weapon]) and rows[weapon].behaviour not in skill.close_combat.shuns
        }
        if survey.out_of_time or not (prices and len(indices)):
            return []
        tolls = (survey.tolls - survey.appeal * _EXPOSURE_AFTER_RETREAT)[indices]
        search = Search(survey.lab, survey.xy[indices], tolls, prices, skill)
        victims, seeks_spots = self._victims(), skill.aim.seeks_spots and len(prices) > 1
        spots = sweet_spots(survey.lab, survey.me, victims) if seeks_spots else plain_spots(victims)
        search.run(spots, victims, trials, banks=banks, hint=None if self.tried else survey.earlier)
        self.tried.append(search.tried.copy())
        self.tried[-1]["place"] = indices[search.tried["place"]]
        best = search.best(_ERRING_FINALISTS if skill.aim.degrees else _FINALISTS)
        plans: list[Plan] = []
        for index, promise in enumerate(search.net(best)):
            attempt = best[index : index + 1]
            if plans and survey.out_of_time:
                break
            if len(plans) < 2 or promise > max(_best(plans) - _OUT_OF_THE_RUNNING, 0):
                plans.append(shot_plan(survey, attempt, int(indices[attempt["place"][0]]), leads=index < 2))
        return plans

    def _victims(self) -> list[Seen]:
        situation, me = self.survey.situation, self.survey.me
        soldiers = [s for s in situation.of_kind(Kind.SOLDIER) if s.distance(me.x, me.y) < _SOLDIER_RANGE]
        enemies = sorted(situation.enemies, key=lambda enemy: enemy.distance(me.x, me.y) + 4 * enemy.health)
        return enemies[:_MOST_VICTIMS] + [s for s in soldiers[:1] if s not in enemies]


def farthest_search(survey: Survey) -> int:
    """How many ticks away it is willing to look for a shot."""
    return max(ticks(survey.skill.movement.seconds), _MOVE_ANYWAY)


def _best(plans: list[Plan]) -> float:
    return max((plan.points for plan in plans if not plan.rejected), default=0.0)
