"""The ambition to pick up a crate."""

from collections.abc import Iterator

from ai.planning.plan import SHOT_AFTERWARDS, Plan
from ai.planning.support import plan_for, tools_at_hand, uses
from ai.planning.survey import Survey
from ai.senses import Seen, cast_ray
from ai.trials.worth import need_for_health
from artillery.rules.commands import RIGHT_ANGLE
from artillery.rules.frames import Kind
from terrain.grid import distances

_AMMO = 12.0
_AMMO_WHEN_UNARMED = 45.0
_RACE = 0.4
_RACE_RANGE = 500.0
"""An enemy this near a crate is likely to take it first."""
_WORTH_FETCHING = 3.0
_WORTH_A_TOOL = 18.0
_PART_WAY = 0.3
_HEADWAY = 150.0
_MOST_CRATES = 6


def pickup_plans(survey: Survey, shot: Plan | None) -> list[Plan]:
    crates = survey.nearest(survey.situation.of_kind(Kind.HEALTH_CRATE, Kind.AMMO_CRATE), _MOST_CRATES)
    on_foot = {crate for place in survey.places for crate in place.crates}
    if any(crate.id not in on_foot and _worth(survey, crate) > _WORTH_A_TOOL for crate in crates):
        survey.widen()
    return [*(_plan(survey, crate, shot) for crate in crates), *_call_for_supplies(survey)]


def _call_for_supplies(survey: Survey) -> Iterator[Plan]:
    """Have them dropped on its own head, if they would get there."""
    me = survey.me
    for weapon, row in tools_at_hand(survey):
        if row.crates and cast_ray(survey.view, me.id, me.x, me.y, 1, RIGHT_ANGLE).hit == "nothing":
            for attempt in uses(survey, weapon, 0, survey.xy[:1]).reshape(-1, 1):
                plan = plan_for(survey, "pickup", f"Call a {row.title.lower()}", attempt)
                plan.terms["supplies"] = row.crates * _AMMO * survey.doctrine.greed
                yield plan


def _worth(survey: Survey, crate: Seen) -> float:
    if crate.kind == Kind.HEALTH_CRATE:
        worth = survey.view.scheme.crates.health * need_for_health(survey.me.health)
    else:
        worth = _AMMO if survey.situation.ammo else _AMMO_WHEN_UNARMED
    return worth * survey.doctrine.greed


def _plan(survey: Survey, crate: Seen, shot: Plan | None) -> Plan:
    what = "health" if crate.kind == Kind.HEALTH_CRATE else "ammunition"
    worth = _worth(survey, crate)
    index = next((index for index, place in enumerate(survey.places) if crate.id in place.crates), None)
    if index is None:
        return _set_out_for(survey, crate, what, worth)
    place = survey.places[index]
    contested = survey.situation.nearest_enemy(crate.x, crate.y).distance(crate.x, crate.y) < _RACE_RANGE
    terms = {what: worth, "race": worth * _RACE * contested, "travel": -survey.tolls[index]}
    plan = Plan("pickup", f"Pick up the {what} crate", place, terms, crate=crate.id)
    if 2 * place.ticks > survey.time:
        terms |= survey.terms_at(index)  # it will have to stay about there
    if plan.points < _WORTH_FETCHING:
        plan.rejected = "it is not worth the trip"
    elif shot and 2 * place.ticks + shot.place.ticks < survey.time:
        terms["shot_afterwards"] = max(shot.points, 0) * SHOT_AFTERWARDS
    return plan


def _set_out_for(survey: Survey, crate: Seen, what: str, worth: float) -> Plan:
    """A crate that is more than a turn away is claimed, so that no team-mate sets out for it too."""
    distance = distances(survey.xy, (crate.x, crate.y))
    index = int(distance.argmin())
    terms = survey.terms_at(index) | {what: worth * _PART_WAY}
    plan = Plan("pickup", f"Set out for the {what} crate", survey.places[index], terms, crate=crate.id)
    claimant = survey.memory.claims.get(crate.id, survey.me.id)
    out_of_time = survey.ticks[index] > survey.time * 0.8
    if claimant != survey.me.id and any(mate.id == claimant for mate in survey.situation.team):
        plan.rejected = f"{survey.name(claimant)} has claimed it"
    elif not out_of_time or distance[0] - distance[index] < _HEADWAY:
        plan.rejected = "there is no safe way to it"
    elif plan.points < _WORTH_FETCHING:
        plan.rejected = "it is not worth the trip"
    return plan
