"""A decision's account of itself."""

import numpy as np
from msgspec.structs import replace

from ai.planning.decision import AMBITIONS, Decision
from ai.planning.reply import aftermath
from ai.senses import cast_ray
from artillery.rules.trace import Ambition, Trace
from terrain.records import table

_CANDIDATES = 10
_FLIGHTS = 4
_PLACES = 80
_DEADLY = 40.0
"""The danger that halves a place's safety."""
_NO_PLANS = {"shoot": "it has no shot to take", "pickup": "there are no crates"}


def account_for(decision: Decision, strategy: str) -> Trace:
    survey, chosen = decision.survey, decision.chosen
    me, situation = survey.me, survey.situation
    others = sorted((plan for plan in decision.plans if plan is not chosen), key=lambda plan: -plan.points)
    plans = [chosen, *others][:_CANDIDATES]
    for plan in plans[:_FLIGHTS]:
        if plan.attempt is not None:
            plan.flight = survey.lab.flight(plan.attempt)
    rays, expected = situation.rays, []
    if chosen.attempt is not None:
        x, y, facing, aim = chosen.attempt[["x", "y", "facing", "aim"]][0].tolist()
        rays = replace(rays, aim=cast_ray(survey.view, me.id, x, y, facing, aim))
        after = aftermath(survey, chosen).start
        expected = table(after.bodies)[: after.state.units][["health", "x", "y"]].tolist()
    danger = sum(survey.dangers[name] for name in survey.dangers.dtype.names or ())
    safety = np.round(_DEADLY / (_DEADLY + danger), 2).tolist()
    places = [(*place.point, safe) for place, safe in zip(survey.places, safety, strict=True)]
    return Trace(
        unit=me.id,
        at=me.point,
        intent=chosen.intent,
        sentence=_sentence(decision),
        zone=situation.zone.label,
        rays=rays,
        ambitions=[_ambition(decision, name) for name in AMBITIONS],
        candidates=[plan.as_candidate() for plan in plans],
        path=decision.path,
        places=sorted(places)[:: len(places) // _PLACES + 1],
        confidence=round(survey.doctrine.confidence, 3),
        trials=survey.scratch.trials + survey.other_trials,
        strategy=strategy,
        tactics=survey.doctrine.tactics,
        alerts=survey.doctrine.alerts,
        expected=expected,
    )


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
        reason = "nothing that it has can reach an enemy"
    elif shot.rejected:
        reason = f"its best shot is no good, as {shot.rejected}"
    else:
        reason = f"that is worth more than its best shot ({shot.summary})"
    if chosen.intent == "wait":
        reason += ", and there is no better cover, crate or way forward"
    return f"{chosen.summary}: {reason}."
