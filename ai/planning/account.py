"""A decision's account of itself."""

import copy

import numpy as np
from msgspec.structs import replace

from ai.planning.decision import AMBITIONS, TREE, Decision
from ai.planning.plan import Plan
from ai.planning.reply import aftermath
from ai.planning.survey import Survey
from ai.senses import cast_ray
from ai.trials.attempt import Attempts
from artillery.rules.trace import Ambition, Candidate, Point, Ray, Spot, Trace
from artillery.rules.weapons import weapon_rows
from terrain.records import table

_CANDIDATES = 9
_NO_PLANS = {
    "shoot": "it has no shot to take",
    "pickup": "there are no crates",
    "objective": "it has none to go for",
}


def account_for(decision: Decision, strategy: str) -> Trace:
    trials = decision.survey.scratch.trials + decision.survey.other_trials
    survey, chosen = _with_dice_of_its_own(decision.survey), decision.chosen
    me, situation = survey.me, survey.situation
    rays, expected = situation.rays, []
    if chosen.attempt is not None:
        rays = replace(rays, aim=_aim_ray(survey, chosen.attempt))
        after = aftermath(survey, chosen).start
        expected = table(after.bodies)[: after.state.units][["health", "x", "y"]].tolist()
    return Trace(
        unit=me.id,
        at=me.point,
        intent=chosen.intent,
        sentence=_sentence(decision),
        zone=situation.zone.label,
        rays=rays,
        ambitions=[_ambition(decision, name) for name in AMBITIONS],
        candidates=[_candidate(survey, plan) for plan in _shortlist(decision)],
        path=decision.path,
        tree=list(TREE.outline()),
        places=_spots(survey),
        danger_names=list(survey.dangers.dtype.names or ()),
        confidence=round(survey.doctrine.confidence, 3),
        trials=trials,
        strategy=strategy,
        tactics=survey.doctrine.tactics,
        alerts=survey.doctrine.alerts,
        expected=expected,
    )


def _with_dice_of_its_own(survey: Survey) -> Survey:
    """Tracing a flight takes a trial. If that drew on the bot's random numbers, it would change the match."""
    survey = copy.copy(survey)
    survey.lab = copy.copy(survey.lab)
    survey.lab.random = np.random.default_rng(0)
    return survey


def _shortlist(decision: Decision) -> list[Plan]:
    """The chosen plan, then the best of the rest, with room kept for each ambition's best."""
    champions = [decision.best(name) for name in AMBITIONS]
    others = sorted(
        (plan for plan in decision.plans if plan is not decision.chosen),
        key=lambda plan: (not any(plan is champion for champion in champions), -plan.points),
    )
    return [decision.chosen, *sorted(others[: _CANDIDATES - 1], key=lambda plan: -plan.points)]


def _candidate(survey: Survey, plan: Plan) -> Candidate:
    if plan.attempt is not None:
        plan.flight = _flight(survey, plan.attempt)
    return plan.as_candidate()


def _flight(survey: Survey, attempt: Attempts) -> list[Point]:
    row = weapon_rows()[attempt["weapon"][0]]
    if row.behaviour == "hitscan":
        return [(int(attempt["x"][0]), int(attempt["y"][0])), _aim_ray(survey, attempt).end]
    return survey.lab.flight(attempt)


def _aim_ray(survey: Survey, attempt: Attempts) -> Ray:
    return cast_ray(survey.view, survey.me.id, *attempt[["x", "y", "facing", "aim"]][0].tolist())


def _spots(survey: Survey) -> list[Spot]:
    scores, dangers = (survey.appeal - survey.tolls).tolist(), survey.dangers.tolist()
    return [
        Spot(*place.point, round(score), [*map(round, danger)])
        for place, score, danger in zip(survey.places, scores, dangers, strict=True)
    ]


def _ambition(decision: Decision, name: str) -> Ambition:
    best = decision.best(name)
    why_not = best.rejected if best else _NO_PLANS[name]
    return Ambition(name, round(float(decision.utility(name)), 4), not why_not, why_not)


def _sentence(decision: Decision) -> str:
    chosen, shot = decision.chosen, decision.best("shoot")
    if chosen.intent == "shoot":
        return f"{chosen.summary}{', for a change from its best idea' * decision.surprised}."
    if chosen.terms.get("shot_afterwards"):
        reason = "there is time to shoot afterwards"
    elif shot is None:
        hurried = decision.survey.out_of_time or decision.survey.scratch.budget.skimped
        reason = (
            "it found no shot in the time it had" if hurried else "nothing that it has can reach an enemy"
        )
    elif shot.rejected:
        reason = f"its best shot is no good, as {shot.rejected}"
    else:
        reason = f"that is worth more than its best shot ({shot.summary})"
    if chosen.intent == "wait":
        reason += ", and there is no better cover, crate or way forward"
    return f"{chosen.summary}: {reason}."
