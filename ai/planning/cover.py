"""The ambition to take cover, and waiting in the safest corner when nothing else will do."""

from collections.abc import Iterator

import numpy as np

from ai.planning.danger import SHELTER_REACH
from ai.planning.plan import SHOT_AFTERWARDS, Plan
from ai.planning.support import plan_for, tools_at_hand, uses
from ai.planning.survey import Survey
from ai.senses import cast_ray
from ai.trials.attempt import ends
from ai.trials.lab import Lab
from artillery.rules.weapons import WeaponRow
from terrain.grid import Floats
from terrain.materials import Zone

_THREATENED = 9.5
_REAL_SHELTER = 0.85
"""A place is cover if it leaves less than this share of the exposure."""
_WORTH_HIDING = 1.0
_TELEPORT_IDEAS = 60
_NO_TIME_TO_HIDE = 70.0
"""With a shot this good, tools that would take its place are not even tried."""


def cover_plans(survey: Survey, shot: Plan | None) -> list[Plan]:
    dangers = survey.dangers
    threat = dangers["exposure"] + dangers["flood"] + dangers["soldiers"]
    sheltered = threat < threat[0] * _REAL_SHELTER
    best = int(np.argmax(np.where(sheltered, survey.appeal - survey.tolls, -np.inf)))
    plans = [
        Plan("cover", f"Take cover {describe(survey, best)}", survey.places[best], survey.terms_at(best))
    ]
    if threat[0] < _THREATENED:
        plans[0].summary, plans[0].rejected = "Take cover", "it is in cover already"
    elif not sheltered.any():
        plans[0].summary, plans[0].rejected = "Take cover", "nowhere in reach is much more sheltered"
    if not (shot and shot.points > _NO_TIME_TO_HIDE):
        plans += _with_tools(survey, best, shot)
    for plan in plans:
        if plan.points < _WORTH_HIDING and not plan.rejected:
            plan.rejected = "it would be little safer"
    return plans


def wait_plan(survey: Survey) -> Plan:
    best = int(np.argmax(survey.appeal - survey.tolls))
    return Plan("wait", f"Wait {describe(survey, best)}", survey.places[best], survey.terms_at(best))


def describe(survey: Survey, index: int) -> str:
    x, y = survey.xy[index].tolist()
    side = survey.situation.enemy_side(x, y)
    if survey.dangers["flood"][index] < survey.dangers["flood"][0]:
        return "on higher ground"
    if cast_ray(survey.view, survey.me.id, x, y, side, 0, SHELTER_REACH).hit in ("land", "rock"):
        return f"behind the {'left' if side < 0 else 'right'} wall"
    zones = {Zone.FOREST: "among the trees", Zone.CAVE: "under the roof"}
    return zones.get(survey.view.landscape.zone_at(x, y), "in the safest corner" if index else "where it is")


def _with_tools(survey: Survey, refuge: int, shot: Plan | None) -> Iterator[Plan]:
    for weapon, row in tools_at_hand(survey):
        if row.behaviour != "heals" and not survey.skill.movement.tools:
            continue
        if row.behaviour == "heals" and survey.me.health >= survey.view.scheme.health:
            continue
        place = 0 if row.smoke or row.behaviour in ("girder", "teleport") else refuge
        points = _points_to_try(survey, row, place)
        if points is None:
            continue
        attempts = uses(survey, weapon, place, points, 0.3 if row.smoke else 2.0)
        if row.behaviour == "teleport" and len(attempts):
            attempts = attempts[[survey.appeal_of(ends(attempts), start=True).argmax()]]
        plans = []
        for index in range(len(attempts)):
            plan = plan_for(
                survey,
                "cover",
                _USES.get(row.behaviour, "Hide with the {}").format(row.title.lower()),
                attempts[index : index + 1],
            )
            if (
                row.behaviour == "girder"
                and shot
                and shot.place is survey.here
                and plan.points > _WORTH_HIDING
            ):
                plan.terms["shot_afterwards"] = _shot_past_girder(survey, shot)
            plans.append(plan)
        if plans:
            yield max(plans, key=lambda plan: plan.points)


_USES = {
    "heals": "Patch up with the {}",
    "girder": "Shelter behind a {}",
    "teleport": "Get away by {}",
    "digs": "Dig in with the {}",
}


def _points_to_try(survey: Survey, row: WeaponRow, place: int) -> Floats | None:
    x, y = survey.xy[place].tolist()
    side = survey.situation.enemy_side(x, y)
    if row.behaviour == "teleport":
        width, sea_y = survey.view.land.materials.shape[1], survey.view.landscape.sea_y
        return survey.random.uniform((0, 0), (width, max(sea_y, 1)), (_TELEPORT_IDEAS, 2))
    if row.behaviour == "girder":
        return np.array([(x + side * 34, y - 12), (x + side * 26, y - 26)])
    if row.behaviour == "digs":
        return np.array([(x - side * 100, y + 50)])
    if row.behaviour == "heals" or row.plants or (row.smoke and survey.dangers["soldiers"][place]):
        return np.array([(x + side, y + 2)])
    return None


def _shot_past_girder(survey: Survey, shot: Plan) -> float:
    """Building leaves the worm its attack. This is asked just after the girder's own trial."""
    assert shot.attempt is not None
    onwards = survey.scratch.onwards()
    onwards.start.bodies[survey.me.id].armed = True
    tried = Lab(onwards, survey.me.id, survey.doctrine.stakes, survey.random).run(shot.attempt.copy())
    return shot.points * SHOT_AFTERWARDS if tried["points"][0] >= shot.attempt["points"][0] else 0.0
