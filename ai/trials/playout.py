"""Playing an attempt out to the end, through the rules' own `obey` and `step`."""

import math

from ai.navigation.moves import Moves, make_move, move_in
from ai.trials.aiming import heading, work_out
from ai.trials.attempt import Attempt, Stakes
from ai.trials.budget import Budget, cut_short, step_trial
from ai.trials.scratch import begin
from ai.trials.worth import FAR_MISS, appraise
from artillery.rules.bodies import COVER, length
from artillery.rules.commands import TICKS_PER_SECOND, Verb
from artillery.rules.frames import NOBODY, Kind, Pose
from artillery.rules.harm import end_control, explode
from artillery.rules.notices import What
from artillery.rules.obey import obey
from artillery.rules.world import Body, World
from terrain.grid import Ints
from terrain.jit import inner, kernel
from terrain.land import Land
from terrain.records import Rows
from terrain.sweep import in_sight, overlaps

UNUSABLE = -1000.0
SECOND_SHOT_WAIT = 4 * TICKS_PER_SECOND
_TRAIL_EVERY = 4
_SHUFFLE = 1_000_003
"""A prime. Attempts are taken at this stride, so that a batch stopped early has tried some of each kind."""
_AMPLE_CLOCK = 60 * TICKS_PER_SECOND


@kernel
def play_out(
    world: World,
    land: Land,
    start: World,
    kept_edits: int,
    who: int,
    stakes: Stakes,
    seed: int,
    attempts: Rows[Attempt],
    retreat: Moves,
    trail: Ints,
    budget: Budget,
    reserve: int,
) -> int:
    """Try each attempt, followed by the moves of `retreat`. With no weapon, an attempt is only the retreat.

    Once the budget is down to `reserve`, the rest are left unused. The last one's flight goes into `trail`,
    as far as there is room; returns the number of points in it.
    """
    points = 0
    for count in range(len(attempts)):
        index = count * _SHUFFLE % len(attempts)
        attempt = attempts[index]
        attempt.used = attempt.cut_short = False
        attempt.points, attempt.miss = UNUSABLE, FAR_MISS
        if budget.left <= reserve:
            budget.skimped = True
            continue
        unit = begin(world, land, start, kept_edits, who, attempt.x, attempt.y, seed + 7919 * index)
        if not (attempt.weapon == NOBODY or use(world, land, unit, attempt)):
            continue
        if unit.busy > 0 or unit.shots > 0:
            _follow_through(world, land, unit, attempt)
        for move in range(len(retreat)):
            make_move(world, land, who, move_in(retreat, move))
        end_control(unit)
        points = _run_to_rest(world, land, who, trail)
        appraise(world, start, who, stakes, attempt)
        budget.left -= world.work
        attempt.used, attempt.cut_short = not cut_short(world), cut_short(world)
        if attempt.cut_short:
            attempt.points, budget.skimped = UNUSABLE, True
    return points


@inner
def use(world: World, land: Land, unit: Body, attempt: Attempt) -> bool:
    weapon, who = world.rules.weapons[attempt.weapon], unit.id
    if attempt.probe:
        if overlaps(land, math.floor(attempt.at_x), math.floor(attempt.at_y), 1, COVER):
            return False
        explode(world, land, attempt.at_x, attempt.at_y, weapon.damage, weapon.crater)
        return True
    if not attempt.aimed and not work_out(world, land, attempt):
        return False
    unit.clock = _AMPLE_CLOCK
    obey(world, land, who, Verb.SELECT.value, attempt.weapon, 0)
    obey(world, land, who, Verb.FACE.value, attempt.facing, 0)
    obey(world, land, who, Verb.AIM.value, attempt.aim, 0)
    obey(world, land, who, Verb.FUSE.value, attempt.fuse, 0)
    obey(world, land, who, Verb.BOUNCE.value, int(attempt.bouncy), 0)
    obey(world, land, who, Verb.TARGET.value, attempt.target_x, attempt.target_y)
    if unit.weapon != attempt.weapon:
        return False
    obey(world, land, who, Verb.CHARGE.value, 0, 0)
    if unit.charge > 0:
        unit.charge = max(attempt.power, 1)  # nothing moves while it charges, so there is no need to wait
        obey(world, land, who, Verb.FIRE.value, 0, 0)
    fired = world.notice_count > 0 and world.notices[world.notice_count - 1].what == What.FIRED
    if fired:
        step_trial(world, land)
    return fired


@inner
def stop_tick(attempt: Attempt) -> int:
    """When to press the trigger again, on a weapon that goes on until it is stopped."""
    return int(attempt.seconds * TICKS_PER_SECOND)


@inner
def _follow_through(world: World, land: Land, unit: Body, attempt: Attempt) -> None:
    tick = 0
    while unit.busy > 0:
        tick += 1
        if tick == stop_tick(attempt):
            obey(world, land, unit.id, Verb.CHARGE.value, 0, 0)
        step_trial(world, land)
    while unit.shots > 0:
        for _ in range(SECOND_SHOT_WAIT):
            if all_at_rest(world):
                break
            step_trial(world, land)
        shots = unit.shots
        _shoot_again(world, land, unit, attempt)
        step_trial(world, land)
        if unit.shots == shots:
            return


@inner
def _shoot_again(world: World, land: Land, unit: Body, attempt: Attempt) -> None:
    """At the nearest enemy in sight, or else down the same line. The real second shot is searched afresh."""
    nearest = math.inf
    for index in range(world.state.units):
        other = world.bodies[index]
        if other.kind == Kind.WORM and other.team != unit.team and other.health > 0:
            distance = 0.0 if index == attempt.victim else length(other.x - unit.x, other.y - unit.y)
            if distance < nearest and in_sight(land, unit.x, unit.y, other.x, other.y, COVER):
                nearest = distance
                facing, aim = heading(other.x - unit.x, other.y - unit.y)
                obey(world, land, unit.id, Verb.FACE.value, facing, 0)
                obey(world, land, unit.id, Verb.AIM.value, aim, 0)
    obey(world, land, unit.id, Verb.CHARGE.value, 0, 0)


@kernel
def all_at_rest(world: World) -> bool:
    for index in range(world.state.count):
        body = world.bodies[index]
        if body.awake and (body.pose != Pose.RESTING or body.fuse > 0):
            return False
    return True


@inner
def _run_to_rest(world: World, land: Land, who: int, trail: Ints) -> int:
    points = tick = 0
    while step_trial(world, land):
        tick += 1
        if points < len(trail) and tick % _TRAIL_EVERY == 0:
            for index in range(world.state.units, world.state.count):
                shot = world.bodies[index]
                if shot.kind == Kind.SHOT and shot.owner == who:
                    trail[points, 0], trail[points, 1] = shot.x, shot.y
                    points += 1
                    break
    return points
