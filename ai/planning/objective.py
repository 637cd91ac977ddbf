"""The ambition to play the mode, or to carry out an order."""

from collections.abc import Iterator

import numpy as np

from ai.geometry import scatter
from ai.planning.objective_aims import FORFEIT
from ai.planning.objective_errands import Errand
from ai.planning.plan import SHOT_AFTERWARDS, Plan
from ai.planning.support import plan_for, tools_at_hand, uses
from ai.planning.survey import Survey
from ai.trials.attempt import ends
from ai.trials.worth import VICTORY
from artillery.rules.weapons import weapon_index
from terrain.grid import Mask, distances

_HEADWAY = 40.0
_MARGIN = 3.0
_SCATTER = 40.0
_TELEPORT_IDEAS = 16


def objective_plans(survey: Survey, shot: Plan | None, others: list[Plan]) -> list[Plan]:
    aims = survey.aims
    if aims.last_chance:
        _allow_sacrifices(others)
    if aims.order and aims.order.item:
        return [*_use_item(survey, aims.order.item)]
    errands = sorted(aims.errands, key=lambda errand: -aims.worth(errand, survey.xy[:1])[0])
    if errands and not _there(survey, errands[0]).any():
        survey.widen()
    plans = [_go(survey, errand, shot) for errand in errands]
    if errands and not _there(survey, errands[0]).any():
        plans += _with_tools(survey, errands[0])
    return plans


def _allow_sacrifices(plans: list[Plan]) -> None:
    """A worm's life is a small price for not losing the match."""
    for plan in plans:
        if plan.intent == "shoot" and plan.rejected and plan.terms["damage"] > 0 and plan.points > 0:
            plan.rejected, plan.summary = "", f"{plan.summary}, as a sacrifice"


def _there(survey: Survey, errand: Errand) -> Mask:
    there: Mask = distances(survey.xy, errand.spot) < errand.reach - _MARGIN
    return there


def _go(survey: Survey, errand: Errand, shot: Plan | None) -> Plan:
    there, distance = _there(survey, errand), distances(survey.xy, errand.spot)
    good = there if there.any() else distance < distance[0] - _HEADWAY
    # A worm that only has to touch something is free to move on, so the place need not be safe.
    merit = survey.appeal * (errand.stays or not there.any()) - survey.tolls
    index = int(np.argmax(np.where(good, merit, -np.inf)))
    place, terms = survey.places[index], survey.terms_at(index)
    plan = Plan(
        "objective", errand.summary if there.any() else f"Set out to {_lower(errand.summary)}", place, terms
    )
    if there[0] or not good.any():
        plan.place, plan.terms = survey.here, {}
        plan.rejected = "it is there already" if there[0] else "there is no safe way to get closer"
        return plan
    if there.any():
        if errand.decisive:
            terms = plan.terms = {"winning_point": VICTORY}
            plan.summary += ", whatever it costs"
        elif not errand.stays:
            terms = plan.terms = {
                "travel": terms["travel"],
                errand.term: errand.worth * survey.aims.zeal,
            }
    if errand.disarms and there.any() and "travel" in terms:
        terms["travel"] += FORFEIT
    if "objective" in terms:
        terms[errand.term] = terms.pop("objective")
    if plan.points <= 0:
        plan.rejected = "the risk outweighs the gain"
    elif shot and not (errand.disarms and there.any()):
        terms["shot_afterwards"] = max(shot.points - shot.terms.get("objective", 0), 0) * SHOT_AFTERWARDS
    return plan


def _with_tools(survey: Survey, errand: Errand) -> Iterator[Plan]:
    """Dig on from the nearest place, or teleport, which a carrier cannot do without dropping its load."""
    distance = distances(survey.xy, errand.spot)
    front = int(np.argmin(distance + survey.tolls))
    for weapon, row in tools_at_hand(survey):
        if row.behaviour == "digs":
            attempts = uses(survey, weapon, front, np.array([errand.spot]))
        elif row.behaviour == "teleport" and not survey.view.contest.carried_by(survey.me.id):
            points = scatter(survey.random, _TELEPORT_IDEAS, 2) * _SCATTER + errand.spot
            attempts = uses(survey, weapon, 0, points)
        else:
            continue
        left = distances(ends(attempts), errand.spot)
        if left.min(initial=np.inf) < distance[front] - _HEADWAY:
            summary = f"Use the {row.title.lower()} to {_lower(errand.summary)}"
            yield plan_for(survey, "objective", summary, attempts[[left.argmin()]])


def _use_item(survey: Survey, item: str) -> Iterator[Plan]:
    """It is worth enough to be sure of being chosen, so the order is done with here."""
    aims, me, weapon = survey.aims, survey.me, weapon_index(item)
    if not (aims.order and survey.situation.armed):
        return
    at = np.array([aims.order.at or (me.x + me.facing, me.y)])
    aims.duty.finish(survey.view)
    if weapon in survey.doctrine.prices and len(attempts := uses(survey, weapon, 0, at, 1.0)):
        plan = plan_for(survey, "objective", f"Use the {item}, as ordered", attempts)
        plan.terms["orders"] = VICTORY
        yield plan


def _lower(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
