"""When nothing can hit an enemy: blast away what shields it, or dig out of a hole."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from ai.planning.plan import Plan
from ai.planning.support import plan_for, tools_at_hand, uses
from ai.planning.survey import Survey
from ai.trials.attempt import Attempt, Attempts, joined
from ai.trials.worth import FAR_MISS
from artillery.rules.angles import direction
from artillery.rules.bodies import COVER, length
from artillery.rules.commands import FULL_CHARGE
from artillery.rules.frames import Kind
from artillery.rules.weapons import weapon_rows
from artillery.rules.world import DT, GRAVITY, Behaviour, World
from terrain.grid import Floats
from terrain.jit import inner, kernel
from terrain.land import Land, material_at
from terrain.materials import Material
from terrain.records import Rows

DANGER_SHARE = 0.35
"""A worm that has no shot must put up with some danger to get one."""

_BREAKTHROUGH = 45.0
"""Points for opening the way, shared between the turns that it takes."""
_NOTHING_TO_SAVE_FOR = 0.25
_HEMMED_IN = 150.0
_WAYS_OUT = np.radians([0, 15, 30, 150, 165, 180, -20, -160])
_OPEN_AIR = 220.0
_ONE_ARC = 2.0
_LONGEST_LINE = 700
_SAMPLE = 5.0
_NEAR_ENOUGH = 25.0

Pair = tuple[float, float]


def digging_plans(survey: Survey, tried: list[Attempts]) -> Iterator[Plan]:
    """`tried` is what the search for a shot has tried in vain."""
    tried = [np.compress(attempts["used"], attempts) for attempts in tried]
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


def _best(survey: Survey, batches: list[Attempts], summary: str, share: float = 1.0) -> Iterator[Plan]:
    if not sum(map(len, batches)):
        return
    attempts = joined(batches)
    turns = np.zeros(len(attempts))
    _count_turns(survey.scratch.start, survey.view.land, attempts, turns)
    gain: Floats = _BREAKTHROUGH * share / turns
    prices = np.array([survey.doctrine.prices[weapon] for weapon in attempts["weapon"].tolist()])
    net = gain + attempts["points"] - prices * _NOTHING_TO_SAVE_FOR - survey.tolls[attempts["place"]]
    best = int(np.argmax(np.where(gain > 0, net, -np.inf)))
    if gain[best] > 0:
        weapon = weapon_rows()[attempts["weapon"][best]].title.lower()
        words = summary.format(victim=survey.name(attempts["victim"][best]), weapon=weapon)
        plan = plan_for(survey, "advance", words, attempts[[best]], danger_share=DANGER_SHARE)
        plan.terms["ammunition"] *= _NOTHING_TO_SAVE_FOR
        plan.terms["digging"] = gain[best]
        yield plan


@kernel
def _count_turns(world: World, land: Land, attempts: Rows[Attempt], turns: Any) -> None:
    """How many turns like each attempt would open a way to its victim; infinite if none would."""
    for index in range(len(attempts)):
        attempt = attempts[index]
        weapon, victim = world.rules.weapons[attempt.weapon], world.bodies[attempt.victim]
        dx, dy = direction(attempt.facing, attempt.aim)
        count = math.inf
        if not weapon.charged:
            digs = weapon.behaviour == Behaviour.DIGS
            depth = (
                weapon.speed * weapon.duration * DT if digs else weapon.crater * weapon.shots * weapon.burst
            )
            if digs or weapon.behaviour == Behaviour.HITSCAN:
                mark = (attempt.at_x, attempt.at_y)
                count = _craters(world, land, (attempt.x, attempt.y), (dx, dy), (0.0, 0.0), mark, depth) + 1.0
        elif attempt.miss < FAR_MISS:
            # Either deepen the crater that is nearest the victim, which the whole team can work on...
            blast, mark = (attempt.miss_x, attempt.miss_y), (victim.x, victim.y)
            onwards = (victim.x - attempt.miss_x, victim.y - attempt.miss_y)
            if _craters(world, land, blast, onwards, (0.0, 0.0), mark, weapon.crater) < math.inf:
                count = max(attempt.miss / max(weapon.crater, 1.0) - 1.0, 1.0)
            # ...or clear this one arc, which will be of less use when the wind has changed.
            if weapon.behaviour == Behaviour.FLIES and not weapon.homing:
                speed, wind = (
                    weapon.speed * attempt.power / FULL_CHARGE,
                    world.state.wind * world.rules.full_wind,
                )
                start, pull = (attempt.x, attempt.y), (weapon.wind * wind, GRAVITY)
                craters = _craters(world, land, start, (dx * speed, dy * speed), pull, mark, weapon.crater)
                count = min(count, craters * _ONE_ARC + 1.0)
        turns[index] = count if victim.kind == Kind.WORM else math.inf


@inner
def _craters(
    world: World, land: Land, start: Pair, speed: Pair, pull: Pair, mark: Pair, depth: float
) -> float:
    """How many craters would clear a line or an arc; infinite if it is clear, meets rock or misses."""
    (x, y), (vx, vy) = start, speed
    craters, since_crater = 0, math.inf
    for _ in range(_LONGEST_LINE):
        seconds = _SAMPLE / max(length(vx, vy), 1.0 if pull[1] == 0.0 else 50.0)
        vx, vy = vx + pull[0] * seconds, vy + pull[1] * seconds
        x, y, since_crater = x + vx * seconds, y + vy * seconds, since_crater + _SAMPLE
        material = material_at(land, math.floor(x), math.floor(y))
        if material == Material.ROCK or y > world.state.sea_y:
            break
        if material >= COVER and since_crater > depth:
            craters, since_crater = craters + 1, 0.0
        if length(x - mark[0], y - mark[1]) < _NEAR_ENOUGH:
            return float(craters) if craters > 0 else math.inf
    return math.inf
