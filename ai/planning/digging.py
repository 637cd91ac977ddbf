"""When nothing can hit an enemy: blast away what shields it, or dig out of a hole."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from ai.planning.ideas import Floats
from ai.planning.plan import Plan
from ai.planning.support import plan_for, tools_at_hand, uses
from ai.planning.survey import Survey
from ai.trials.attempt import Attempt, Attempts
from artillery.rules.angles import direction
from artillery.rules.bodies import COVER, length
from artillery.rules.commands import FULL_CHARGE
from artillery.rules.frames import Kind
from artillery.rules.weapons import arsenal
from artillery.rules.world import DT, GRAVITY, Behaviour, World
from terrain.jit import kernel
from terrain.land import Land, material_at
from terrain.materials import Material
from terrain.records import Rows, table

DANGER_SHARE = 0.35
"""A worm that has no shot must put up with some danger to get one."""

_BREAKTHROUGH = 45.0
"""Points for opening the way, shared between the turns that it takes."""
_NOTHING_TO_SAVE_FOR = 0.25
_HEMMED_IN = 150.0
_WAYS_OUT = np.radians([0, 15, 30, 150, 165, 180, -20, -160])
_OPEN_AIR = 220.0
_ON_TARGET = 30.0
_FAR_OFF = 130.0
_SAMPLE = 5.0
_NEAR_ENOUGH = 0.8
"""In craters from the mark: from there, the next blast hurts."""


def digging_plans(survey: Survey, tried: list[Attempts]) -> Iterator[Plan]:
    """`tried` is what the search for a shot has tried in vain."""
    tried = [_at_victims(survey, attempts) for attempts in tried]
    yield from _best(survey, tried, "Blast a way through to {victim} with the {weapon}")
    front = int(np.argmin(survey.distance_to_enemy(survey.xy) + survey.tolls))
    enemy = survey.situation.nearest_enemy(*survey.xy[front])
    diggers = [weapon for weapon, row in tools_at_hand(survey) if row.behaviour in ("digs", "hitscan")]
    straight = [uses(survey, weapon, front, np.array([(enemy.x, enemy.y)])) for weapon in diggers]
    yield from _best(survey, straight, "Dig towards {victim} with the {weapon}")
    if np.ptp(survey.xy, axis=0).max() < _HEMMED_IN:
        fan = np.column_stack([np.cos(_WAYS_OUT), -np.sin(_WAYS_OUT)]) * _OPEN_AIR
        ends = [int(survey.xy[:, 0].argmax()), int(survey.xy[:, 0].argmin())]
        ways = [
            uses(survey, weapon, end, survey.xy[end] + fan[fan[:, 0] * side > 0])
            for weapon in diggers
            for end, side in zip(ends, (1, -1), strict=True)
        ]
        yield from _best(survey, ways, "Dig its way out with the {weapon}", share=0.5)


def _at_victims(survey: Survey, attempts: Attempts) -> Attempts:
    bodies = table(survey.scratch.start.bodies)[attempts["victim"]]
    on_target = np.hypot(attempts["at_x"] - bodies["x"], attempts["at_y"] - bodies["y"]) < _ON_TARGET
    return np.compress(attempts["used"] & on_target & (bodies["kind"] == Kind.WORM), attempts)


def _best(survey: Survey, batches: list[Attempts], summary: str, share: float = 1.0) -> Iterator[Plan]:
    if not sum(map(len, batches)):
        return
    attempts = np.concatenate(batches)
    turns = np.zeros(len(attempts))
    _count_turns(survey.scratch.start, survey.view.land, attempts.view(np.recarray), turns)
    # A crater close to the victim serves the whole team, wherever each of them stands.
    gain: Floats = _BREAKTHROUGH * share / (turns + np.minimum(attempts["miss"] / _FAR_OFF, 2.0))
    prices = np.array([survey.doctrine.prices[weapon] for weapon in attempts["weapon"].tolist()])
    net = gain + attempts["points"] - prices * _NOTHING_TO_SAVE_FOR - survey.tolls[attempts["place"]]
    best = int(np.argmax(np.where(gain > 0, net, -np.inf)))
    if gain[best] > 0:
        weapon = list(arsenal().values())[attempts["weapon"][best]].title.lower()
        words = summary.format(victim=survey.name(attempts["victim"][best]), weapon=weapon)
        plan = plan_for(survey, "advance", words, attempts[[best]], danger_share=DANGER_SHARE)
        plan.terms["ammunition"] *= _NOTHING_TO_SAVE_FOR
        plan.terms["digging"] = gain[best]
        yield plan


@kernel
def _count_turns(world: World, land: Land, attempts: Rows[Attempt], turns: Any) -> None:
    """How many turns like each attempt would clear the line that it was aimed along, if any would."""
    for index in range(len(attempts)):
        attempt = attempts[index]
        weapon = world.rules.weapons[attempt.weapon]
        turns[index] = math.inf
        dx, dy = direction(attempt.facing, attempt.aim)
        if weapon.behaviour == Behaviour.FLIES and not weapon.homing:
            speed, pull = weapon.speed * attempt.power / FULL_CHARGE, GRAVITY
        elif weapon.behaviour == Behaviour.HITSCAN or weapon.behaviour == Behaviour.DIGS:
            speed, pull = 1000.0, 0.0
        else:
            continue
        depth = weapon.speed * weapon.duration * DT if weapon.behaviour == Behaviour.DIGS else weapon.crater
        wind = weapon.wind * world.state.wind * world.rules.full_wind
        near_enough = max(weapon.crater * _NEAR_ENOUGH, 12.0)
        x, y, vx, vy = attempt.x, attempt.y, dx * speed, dy * speed
        craters, since_crater = 0, math.inf
        for _ in range(1000):
            seconds = _SAMPLE / max(length(vx, vy), 50.0)
            vx, vy = vx + wind * seconds, vy + pull * seconds
            x, y, since_crater = x + vx * seconds, y + vy * seconds, since_crater + _SAMPLE
            material = material_at(land, math.floor(x), math.floor(y))
            if material == Material.ROCK or y > world.state.sea_y:
                break
            if material >= COVER and since_crater > depth:
                craters, since_crater = craters + 1, 0.0
            if length(x - attempt.at_x, y - attempt.at_y) < near_enough:
                if craters > 0:
                    turns[index] = math.ceil(craters / (weapon.shots * weapon.burst))
                break
