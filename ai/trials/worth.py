"""What the end of a trial is worth to the side that made it."""

import math

from ai.trials.attempt import Attempt, Stakes
from artillery.rules.bodies import length
from artillery.rules.frames import Kind
from artillery.rules.notices import What
from artillery.rules.world import World
from terrain.jit import inner

VICTORY = 300.0
FAR_MISS = 5000.0
_DIRECT_HIT = 46
_TWO_BARRELS = 50
"""What a good turn takes off a worm, with a rocket and with the shotgun."""
_HIT_SAVED = 14.0
"""For each such turn fewer that a worm will take to finish."""
_SOLDIER_KILL = 40.0


@inner
def appraise(world: World, start: World, who: int, stakes: Stakes, attempt: Attempt) -> None:
    terms = attempt.terms
    terms.damage = terms.kills = terms.softening = terms.own_damage = terms.own_deaths = 0.0
    terms.healing = terms.soldier_damage = terms.victory = 0.0
    attempt.enemy_damage = attempt.own_damage = 0
    friends_left = enemies_left = 0
    for index in range(start.state.units):
        before, health = start.bodies[index], world.bodies[index].health
        if before.health <= 0:
            continue
        lost, weight = before.health - health, stakes.weights[index]
        killed = 1.0 if health == 0 else 0.0
        if before.kind == Kind.SOLDIER and before.team != stakes.team:
            terms.soldier_damage += (lost + killed * _SOLDIER_KILL) * stakes.soldier * weight
        elif before.team == stakes.team:
            friends_left += health > 0
            attempt.own_damage += max(lost, 0)
            terms.own_damage -= max(lost, 0) * stakes.own_side * weight
            terms.own_deaths -= killed * stakes.kill * stakes.own_side * weight
            terms.healing += max(-lost, 0) * need_for_health(before.health)
        else:
            enemies_left += health > 0
            attempt.enemy_damage += max(lost, 0)
            terms.damage += lost * weight
            terms.kills += killed * stakes.kill * weight
            terms.softening += (_hits_to_finish(before.health) - _hits_to_finish(health)) * _HIT_SAVED
    if (friends_left == 0 or enemies_left == 0) and not stakes.worms_return:
        terms.victory = VICTORY * (min(friends_left, 1) - min(enemies_left, 1))
    attempt.points = (terms.damage + terms.kills + terms.softening + terms.own_damage + terms.own_deaths) + (
        terms.healing + terms.soldier_damage + terms.victory
    )
    unit = world.bodies[who]
    attempt.self_damage = max(start.bodies[who].health - unit.health, 0)  # a crate may have healed it
    attempt.end_x, attempt.end_y = unit.x, unit.y
    _read_notices(world, start, attempt)


@inner
def _hits_to_finish(health: int) -> float:
    return (math.ceil(health / _DIRECT_HIT) + math.ceil(health / _TWO_BARRELS)) / 2.0


@inner
def need_for_health(health: int) -> float:
    """Health is worth more to the hurt."""
    return min(max(1.5 - health / 80.0, 0.15), 1.3)


@inner
def _read_notices(world: World, start: World, attempt: Attempt) -> None:
    attempt.miss, attempt.planted = FAR_MISS, False
    victim = start.bodies[attempt.victim]
    for index in range(world.notice_count):
        notice = world.notices[index]
        if notice.what == What.EXPLODED or notice.what == What.BULLET:
            miss = length(notice.to_x - victim.x, notice.to_y - victim.y)
            if miss < attempt.miss:
                attempt.miss, attempt.miss_x, attempt.miss_y = miss, notice.to_x, notice.to_y
        attempt.planted |= notice.what == What.PLANTED
