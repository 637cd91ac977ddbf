"""The ambition to advance: on foot, by a tool, or by digging through what is in the way."""

from collections.abc import Iterator

import numpy as np

from ai.geometry import scatter
from ai.planning.digging import DANGER_SHARE, digging_plans
from ai.planning.plan import Plan
from ai.planning.search import is_attack
from ai.planning.shoot import farthest_search
from ai.planning.support import braved, plan_for, tools_at_hand, uses
from ai.planning.survey import Survey
from ai.trials.attempt import Attempts, ends
from artillery.rules.weapons import weapon_rows
from terrain.grid import Floats, distances

_HEADWAY = 70.0
_CLOSE_ENOUGH = 120.0
_MOST_PROGRESS = 22.0
_HALF_PROGRESS = 200.0
"""The px gained that earn half of that."""
_SEARCHED = 0.75
_NOTHING_NEW = 0.15
_DEAD_END = 60.0
_TELEPORT_SPREAD = 220.0
_TELEPORT_IDEAS = 40


def advance_plans(survey: Survey, shot: Plan | None, tried: list[Attempts]) -> list[Plan]:
    searched_ticks = min(survey.time, farthest_search(survey))
    rows = weapon_rows()
    gain = _progress(survey, survey.xy)
    # From a place that it could have fired from this turn, it already knows that there is no shot.
    gain[survey.ticks < searched_ticks * _SEARCHED] *= _NOTHING_NEW
    for dead_end in survey.memory.dead_ends:
        gain[distances(survey.xy, dead_end) < _DEAD_END] = 0
    best = int(np.argmax(np.where(gain > 0, gain + survey.appeal * DANGER_SHARE - survey.tolls, -np.inf)))
    enemy = survey.situation.nearest_enemy(*survey.xy[best])
    terms = braved(survey.terms_at(best), DANGER_SHARE) | {"progress": gain[best]}
    plan = Plan("advance", f"Move closer to {survey.name(enemy.id)}", survey.places[best], terms)
    if survey.situation.at_peace:
        plan.summary, plan.rejected = "Move closer", "there is nobody to fight"
        return [plan]
    if not (survey.situation.armed and any(is_attack(rows[weapon]) for weapon in survey.situation.ammo)):
        plan.rejected = "it has nothing to attack with"
        return [plan]
    if shot:
        plan.rejected = "it has a shot already"
    elif gain[best] <= 0:
        plan.rejected = "it can get no closer on foot"
    plans = [plan] if shot else [plan, *_teleport(survey), *digging_plans(survey, tried)]
    for each in plans:
        if each.points <= 0 and not each.rejected:
            each.rejected = "the risk outweighs the gain"
    return plans


def _progress(survey: Survey, xy: Floats) -> Floats:
    apart = np.maximum(survey.distance_to_enemy(np.vstack([survey.xy[:1], xy])), _CLOSE_ENOUGH)
    gained = np.where(apart[0] - apart[1:] > _HEADWAY, apart[0] - apart[1:], 0)
    points: Floats = gained / (gained + _HALF_PROGRESS) * _MOST_PROGRESS * (0.5 + survey.doctrine.confidence)
    return points


def _teleport(survey: Survey) -> Iterator[Plan]:
    enemy = survey.situation.nearest_enemy(survey.me.x, survey.me.y)
    for weapon, row in tools_at_hand(survey):
        if row.behaviour == "teleport" and survey.skill.movement.tools:
            points = scatter(survey.random, _TELEPORT_IDEAS, 2) * _TELEPORT_SPREAD + (enemy.x, enemy.y)
            if len(attempts := uses(survey, weapon, 0, points)):
                gain = _progress(survey, ends(attempts))
                summary = f"Teleport close to {survey.name(enemy.id)}"
                plan = plan_for(survey, "advance", summary, attempts[[gain.argmax()]], DANGER_SHARE)
                plan.terms["progress"] = float(gain.max())
                yield plan
