"""Bank shots: grenades thrown every which way, to find those that bounce to somebody whom no arc reaches."""

import numpy as np

from ai.geometry import directions
from ai.planning.ideas import stand
from ai.senses import Seen
from ai.trials.attempt import Attempt, Attempts
from ai.trials.budget import Budget, step_trial
from ai.trials.lab import Lab
from ai.trials.playout import use
from ai.trials.scratch import begin
from ai.trials.worth import FAR_MISS
from artillery.rules.bodies import length
from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.frames import Kind, Pose
from artillery.rules.harm import end_control
from artillery.rules.weapons import WeaponRow
from artillery.rules.world import GRAVITY, World
from terrain.grid import Floats, distances
from terrain.jit import kernel
from terrain.land import Land
from terrain.records import Rows

_LONGEST_FUSE = 5
_GUIDE_SECONDS = 1.3
"""A throw is described by where it would be after this long, if it met nothing."""
_KEPT = 0.06
_BUDGET = 0.3


def bank_shots(
    lab: Lab, weapon: int, row: WeaponRow, places: Floats, victims: list[Seen], count: int
) -> Attempts:
    """Throw so many, and keep the few that come nearest a victim, each with the fuse that bursts it there."""
    random, scratch, ideas = lab.random, lab.scratch, Attempt.zeros(count)
    targets = np.array([(victim.id, victim.x, victim.y) for victim in victims])
    nearness = 1 / (distances(places, targets[:, 1:]).min(axis=1) + 300) ** 2
    stand(ideas, places, random.choice(len(places), count, p=nearness / nearness.sum()))
    vx, vy = row.speed * random.uniform(0.08, 0.99, count) * directions(random.uniform(-36, 216, count)).T
    ideas["weapon"], ideas["fuse"], ideas["seconds"] = weapon, _LONGEST_FUSE, _GUIDE_SECONDS
    ideas["bouncy"] = random.random(count) < 0.85
    ideas["at_x"] = ideas["x"] + vx * _GUIDE_SECONDS
    ideas["at_y"] = ideas["y"] + (vy + GRAVITY * _GUIDE_SECONDS / 2) * _GUIDE_SECONDS
    scratch.trials += count
    ideas["miss"], ideas["victim"] = FAR_MISS, victims[0].id
    _scout(
        *(scratch.world, scratch.land, scratch.start, scratch.kept_edits, lab.who, ideas, targets),
        *(scratch.budget, scratch.budget.share(_BUDGET)),
    )
    return np.take(ideas, np.argsort(ideas["miss"], kind="stable")[: int(count * _KEPT) + 1])


@kernel
def _scout(
    world: World,
    land: Land,
    start: World,
    kept_edits: int,
    who: int,
    ideas: Rows[Attempt],
    targets: Floats,
    budget: Budget,
    reserve: int,
) -> None:
    """One flight shows where every fuse would have burst."""
    for index in range(len(ideas)):
        idea = ideas[index]
        if budget.left <= reserve:
            return
        unit = begin(world, land, start, kept_edits, who, idea.x, idea.y, 1)
        if not use(world, land, unit, idea):
            continue
        end_control(unit)
        slot = start.state.units
        while world.bodies[slot].id != start.state.next_id:
            slot += 1
        grenade = world.bodies[slot]
        for fuse in range(1, _LONGEST_FUSE + 1):
            while grenade.age < fuse * TICKS_PER_SECOND - 1 and grenade.kind == Kind.SHOT:
                if grenade.pose == Pose.RESTING or not step_trial(world, land):
                    break
            for target in range(len(targets) if grenade.kind == Kind.SHOT else 0):
                miss = length(grenade.x - targets[target, 1], grenade.y - targets[target, 2])
                if miss < idea.miss:
                    idea.miss, idea.fuse, idea.victim = miss, fuse, int(targets[target, 0])
        budget.left -= world.work
