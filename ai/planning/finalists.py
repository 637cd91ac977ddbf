"""From a promising attempt to a plan: give it a retreat, and allow for the bot's error."""

from dataclasses import replace

import numpy as np

from ai.aim_error import every_way, with_error
from ai.navigation.graph import Place, coordinates
from ai.planning.plan import Plan
from ai.planning.stealth import chance_of_losing_the_turn
from ai.planning.survey import Survey
from ai.senses import cast_ray
from ai.trials.attempt import Attempts, mean_terms
from artillery.rules.frames import Kind
from artillery.rules.harm import blast_damage
from artillery.rules.rulebook import ticks
from artillery.rules.weapons import WeaponRow, weapon_rows
from terrain.records import table

_WORTH_FIRING = 3.0
_RETREATS = 2
_ERROR_SAMPLES = 8
_SCATTER_SAMPLES = 3
_BACKFIRE = 0.25
_TIGHT_SHOT = 0.25


def shot_plan(survey: Survey, attempt: Attempts, index: int, leads: bool) -> Plan:
    """From the place with that index. One that `leads` the search is worth more trouble."""
    row, place = weapon_rows()[attempt["weapon"][0]], survey.places[index]
    outcomes = [
        _outcome(survey, attempt, retreat) for retreat in _retreats(survey, attempt, place, row, leads)
    ]
    plan = max(outcomes, key=lambda plan: plan.points)
    assert plan.attempt is not None
    plan.place, exact = place, dict(plan.terms)
    plan.terms |= survey.costs(attempt["weapon"][0], index)
    samples = _samples(survey, plan, plan.attempt, row)
    outcome = mean_terms(samples)
    plan.terms |= outcome
    backfires = _backfires(survey, plan, plan.attempt)
    plan.terms["backfire"] = -_BACKFIRE * float(backfires["own_damage"].max(initial=0))
    plan.terms["tight_shot"] = _tight_shot(survey, plan.attempt, row)
    risk = chance_of_losing_the_turn(survey.view, place)
    plan.terms["under_fire"] = -risk * max(plan.points, 0)
    for other in outcomes:
        if other is not plan and all(other.terms[name] == exact[name] for name in outcome):
            standing = {name: points for name, points in other.terms.items() if name not in outcome}
            plan.other_retreats.append(replace(other, place=place, terms=plan.terms | standing))
    plan.summary = f"{row.title} {plan.summary}{_prospects(samples)}"
    worst, health = int(backfires["self_damage"].max(initial=samples["self_damage"].max())), survey.me.health
    sacrifice_pays = samples["points"].min() > 0 and not survey.skill.aim.degrees
    if samples["cut_short"].any() or backfires["cut_short"].any() or plan.attempt["cut_short"][0]:
        plan.rejected = "it could set off more than it can foresee"
    elif worst >= health and not sacrifice_pays:
        plan.rejected = f"it could cost all of its own {health} health"
    elif _harm(plan.attempt) < _WORTH_FIRING or _harm(samples) < 0:
        cost = f"it would cost {worst} of its own {health} health" if worst else "it would hurt its own side"
        plan.rejected = cost if samples["own_damage"].any() or worst else "it would hurt nobody"
    return plan


def _retreats(
    survey: Survey, attempt: Attempts, place: Place, row: WeaponRow, leads: bool
) -> list[Place | None]:
    """Staying put, the safest places in reach and, if it may come to that, the farthest on each side."""
    if not survey.skill.movement.retreats or row.behaviour == "digs":
        return [None]
    if row.shots > 1 and not survey.situation.mid_volley:
        return [None]
    time = ticks(survey.view.scheme.retreat_seconds)
    places = survey.graph.explore(survey.scratch, survey.me.id, [Place(place.x, place.y)], time)
    xy = coordinates(places)
    survey.lab.run(attempt.copy())
    appeal = survey.appeal_of(xy)
    safest = np.argsort(-appeal, kind="stable")[:_RETREATS]
    chosen = [index for index in safest if appeal[index] > appeal[0] + 0.5]
    if attempt["self_damage"][0] > 0 or (leads and survey.skill.confidence.looks_at_reply):
        chosen += [xy[:, 0].argmin(), xy[:, 0].argmax()]
    return [None, *(places[index] for index in dict.fromkeys(chosen) if index)]


def _outcome(survey: Survey, attempt: Attempts, retreat: Place | None) -> Plan:
    tried = survey.lab.run(attempt.copy(), retreat.route() if retreat else ())
    terms, victim = mean_terms(tried), _most_hurt(survey, tried["victim"][0])
    if tried["self_damage"][0] < survey.me.health:
        terms |= survey.terms_after(tried)
    return Plan("shoot", f"at {victim}", survey.here, terms, tried, retreat)


def _samples(survey: Survey, plan: Plan, attempt: Attempts, row: WeaponRow) -> Attempts:
    """The attempt as it might really go: off by the bot's error, and scattering as it may."""
    if survey.skill.aim.degrees:
        samples = with_error(attempt.repeat(_ERROR_SAMPLES), survey.skill.aim, survey.random, spread=True)
    elif row.fragments or row.flames or row.spread:
        samples = attempt.repeat(_SCATTER_SAMPLES)
    else:
        return attempt
    return survey.lab.run(samples, plan.way_out)


def _backfires(survey: Survey, plan: Plan, attempt: Attempts) -> Attempts:
    """The attempt across the whole of the bot's error."""
    if not survey.skill.aim.degrees:
        return attempt[:0]
    with survey.in_the_real_wind():
        return survey.lab.run(every_way(attempt, survey.skill.aim), plan.way_out)


def _tight_shot(survey: Survey, attempt: Attempts, row: WeaponRow) -> float:
    """Against firing an explosive when the aim ray ends within its own blast."""
    if not row.charged:
        return 0.0
    x, y, facing, aim = attempt[["x", "y", "facing", "aim"]][0].tolist()
    ray = cast_ray(survey.view, survey.me.id, x, y, facing, aim)
    return -_TIGHT_SHOT * blast_damage(row.damage, ray.distance)


def _harm(attempts: Attempts) -> float:
    """What they do to the enemy, less what they do to the bot's own side."""
    return float((attempts["points"] - attempts["terms"]["healing"]).mean())


def _most_hurt(survey: Survey, intended: int) -> str:
    """In the last trial. A search often ends up hitting somebody other than whom it set out for."""
    after = table(survey.scratch.world.bodies)["health"]
    for units in (survey.situation.enemies, survey.situation.of_kind(Kind.SOLDIER)):
        if hurt := [unit for unit in units if after[unit.id] < unit.health]:
            return survey.name(max(hurt, key=lambda unit: unit.health - after[unit.id]).id)
    return survey.name(intended)


def _prospects(samples: Attempts) -> str:
    terms = samples["terms"]
    enemy_damage, own_damage = (round(samples[name].mean()) for name in ("enemy_damage", "own_damage"))
    parts = [f" for {enemy_damage} damage"] if enemy_damage or not terms["soldier_damage"].any() else []
    aim, outcomes = ("win", terms["victory"]) if (terms["victory"] > 0).any() else ("kill", terms["kills"])
    if chance := (outcomes > 0).mean():
        article = "an" if f"{chance:.0%}".startswith("8") else "a"
        parts.append(f", to {aim}" if chance == 1 else f", with {article} {chance:.0%} chance to {aim}")
    if own_damage:
        parts.append(f", at a cost of {own_damage} to its own side")
    return "".join(parts)
