"""The ambition to advance: on foot, by a tool, or by digging through what is in the way."""

from collections.abc import Iterator

import numpy as np

from ai.planning.ideas import Floats
from ai.planning.plan import Plan
from ai.planning.search import Search, is_attack
from ai.planning.support import ends, plan_for, tools_at_hand, uses
from ai.planning.survey import Survey
from ai.senses import cast_ray
from ai.trials.aiming import heading
from artillery.rules.weapons import arsenal

_HEADWAY = 30.0
_CLOSE_ENOUGH = 120.0
_MOST_PROGRESS = 22.0
_HALF_PROGRESS = 200.0
"""The px gained that earn half of that."""
_DANGER_SHARE = 0.35
_DEAD_END = 60.0
_DIGGING = 5.0
_NOTHING_TO_SAVE_FOR = 0.25
_IN_THE_WAY = 260
_UNDERMINING = 170.0
_TELEPORT_IDEAS = 40


def advance_plans(survey: Survey, shot: Plan | None, searches: list[Search]) -> list[Plan]:
    rows = list(arsenal().values())
    gain = _progress(survey, survey.xy)
    for dead_end in survey.memory.dead_ends:
        gain[np.linalg.norm(survey.xy - dead_end, axis=1) < _DEAD_END] = 0
    best = int(np.argmax(np.where(gain > 0, gain + survey.appeal * _DANGER_SHARE - survey.tolls, -np.inf)))
    enemy = survey.situation.nearest_enemy(*survey.xy[best])
    terms = {name: column[best] * _DANGER_SHARE for name, column in survey.standing.items()}
    terms |= {"progress": gain[best], "travel": -survey.tolls[best], "flood": survey.standing["flood"][best]}
    plan = Plan("advance", f"Move closer to {survey.name(enemy.id)}", survey.places[best], terms)
    if not (survey.situation.armed and any(is_attack(rows[weapon]) for weapon in survey.situation.ammo)):
        plan.rejected = "it has nothing to attack with"
        return [plan]
    if shot:
        plan.rejected = "it has a shot already"
    elif gain[best] <= 0:
        plan.rejected = "it can get no closer on foot"
    plans = [plan] if shot else [plan, *_with_tools(survey), *_undermine(survey, searches)]
    for each in plans:
        if each.points <= 0 and not each.rejected:
            each.rejected = "the risk outweighs the gain"
    return plans


def _progress(survey: Survey, xy: Floats) -> Floats:
    apart = np.maximum(survey.distance_to_enemy(np.vstack([survey.xy[:1], xy])), _CLOSE_ENOUGH)
    gained = np.where(apart[0] - apart[1:] > _HEADWAY, apart[0] - apart[1:], 0)
    points: Floats = gained / (gained + _HALF_PROGRESS) * _MOST_PROGRESS * (0.5 + survey.doctrine.confidence)
    return points


def _with_tools(survey: Survey) -> Iterator[Plan]:
    front = int(np.argmin(survey.distance_to_enemy(survey.xy) + survey.tolls))
    x, y = survey.xy[front].tolist()
    enemy = survey.situation.nearest_enemy(x, y)
    name, target = survey.name(enemy.id), np.array([(enemy.x, enemy.y)])
    ray = cast_ray(survey.view, survey.me.id, x, y, *heading(enemy.x - x, enemy.y - y))
    walled_in = ray.hit in ("land", "tree") and ray.distance < _IN_THE_WAY
    for weapon, row in tools_at_hand(survey):
        if row.behaviour == "teleport" and survey.skill.movement.tools:
            attempts = uses(survey, weapon, 0, target + survey.random.normal(0, 220, (_TELEPORT_IDEAS, 2)))
            summary = f"Teleport close to {name}"
        elif (
            walled_in
            and row.crater + (row.behaviour == "digs")
            and row.behaviour in ("digs", "hitscan", "flies")
        ):
            attempts = uses(survey, weapon, front, target, 1.0 if row.charged else 5.0)
            summary = f"Dig towards {name} with the {row.title.lower()}"
        else:
            continue
        if len(attempts):
            gain = _progress(survey, ends(attempts))
            plan = plan_for(survey, "advance", summary, attempts[[gain.argmax()]])
            for term in survey.standing.keys() - {"flood"}:
                plan.terms[term] *= _DANGER_SHARE
            plan.terms["progress"] = float(gain.max())
            if row.behaviour != "teleport":
                plan.terms["ammunition"] *= _NOTHING_TO_SAVE_FOR
                plan.terms["digging"] = _DIGGING * min((row.crater or 60) * row.shots / 28, 1.5)
            yield plan


def _undermine(survey: Survey, searches: list[Search]) -> Iterator[Plan]:
    """The near miss that best eats into an enemy's cover, with a weapon that costs nothing."""
    for search in searches[:1]:
        tried = search.tried
        free = tried[tried["used"] & (tried["own_damage"] == 0) & (search.prices[tried["weapon"]] <= 0)]
        free = free[(free["miss"] < _UNDERMINING) & (free["power"] > 0)]
        if len(free):
            attempt = free[[free["miss"].argmin()]]
            attempt["place"] = np.linalg.norm(survey.xy - attempt[["x", "y"]][0].tolist(), axis=1).argmin()
            plan = plan_for(
                survey, "advance", f"Blast at {survey.name(attempt['victim'][0])}'s cover", attempt
            )
            plan.terms["digging"] = 2 * _DIGGING
            yield plan
