"""A soldier's aim."""

import numpy as np
from numpy.random import Generator

from ai.hands import Hands
from ai.senses import Seen, cast_ray
from ai.soldiers.mind import Soldier
from ai.trials.aiming import heading
from ai.trials.attempt import Attempt, Attempts
from ai.trials.lab import Lab, new_stakes
from ai.trials.scratch import Scratch
from artillery.rules.controller import Ticks, View
from artillery.rules.frames import NOBODY
from artillery.rules.harm import end_control
from artillery.rules.modes.contest import Spot
from artillery.rules.weapons import arsenal, weapon_index
from terrain.materials import BODY_RADIUS

_BELOW_CENTRE = {"head": -4.0, "body": 0.0, "feet": float(BODY_RADIUS)}
_FLIGHT_SECONDS = (0.6, 0.8, 1.0, 1.3)
_NEAR_MISS = 70.0


def still_life(view: View, who: int) -> Scratch:
    """A scratch world in which nobody else is on the move."""
    scratch = Scratch(view.world, view.land)
    for index in range(scratch.start.state.units):
        end_control(scratch.start.bodies[index])
    scratch.start.bodies[who].armed = True
    return scratch


def line_up(
    soldier: Soldier, weapon: str, worm: Seen, random: Generator, drift: Spot = (0, 0)
) -> Attempts | None:
    """A shot that, but for its noise, would reach a worm and spare soldiers. `drift` is the lead."""
    me, row, rank = soldier.me, arsenal()[weapon], soldier.rank
    x, y = worm.x + drift[0], worm.y + drift[1]
    if row.charged:
        shot = _lob(soldier, weapon, worm, (x, y + _BELOW_CENTRE[rank.aims_at]), random)
    else:
        shot = Attempt.zeros(1)
        for below in (_BELOW_CENTRE[rank.aims_at], _BELOW_CENTRE["head"]):
            ray = cast_ray(soldier.view, me.id, me.x, me.y, *heading(worm.x - me.x, worm.y + below - me.y))
            if ray.hit == "unit" and worm.distance(*ray.end) <= BODY_RADIUS + 2:
                shot[["weapon", "facing", "aim"]] = weapon_index(weapon), *heading(x - me.x, y + below - me.y)
                break
        else:
            return None
    if shot is not None:
        shot["aim"] += round(10 * rank.noise * random.uniform(-1, 1))
    return shot


def _lob(soldier: Soldier, weapon: str, worm: Seen, at: Spot, random: Generator) -> Attempts | None:
    tried = try_on(soldier, weapon, at, random, worm.id)
    sound = tried[(tried["own_damage"] == 0) & (tried["miss"] < _NEAR_MISS)]
    return sound[[sound["points"].argmax()]] if len(sound) else None


def try_on(soldier: Soldier, weapon: str, at: Spot, random: Generator, victim: int = 0) -> Attempts:
    """The ways of using a weapon on a point that work, quickest first."""
    me, ideas = soldier.me, Attempt.zeros(len(_FLIGHT_SECONDS))
    ideas[["x", "y", "at_x", "at_y"]] = me.x, me.y, *at
    ideas["weapon"], ideas["victim"], ideas["fuse"] = weapon_index(weapon), victim, 1
    ideas["seconds"] = _FLIGHT_SECONDS
    Lab(still_life(soldier.view, me.id), me.id, new_stakes(NOBODY), random).run(ideas)
    return np.compress(ideas["used"], ideas)


def open_fire(soldier: Soldier, hands: Hands, weapon: str, random: Generator) -> Ticks:
    """At the nearest worm in view that it can hit, or at the one that it has orders to attack."""
    order = soldier.memory.duty.order(soldier.view, soldier.me)
    wanted = order.target if order and order.do == "attack" else None
    for worm in sorted(soldier.in_view(), key=lambda worm: soldier.view.roster[worm.id].name != wanted):
        soldier.mark(worm)
        if (shot := line_up(soldier, weapon, worm, random)) is not None:
            yield from hands.use(shot)
            return
