"""From the idea of an attempt to its commands. This only proposes: what happens is for the physics to say."""

import math

from ai.trials.attempt import Attempt
from artillery.rules.angles import SINE
from artillery.rules.bodies import LAND, length
from artillery.rules.commands import FULL_CHARGE, RIGHT_ANGLE
from artillery.rules.world import DT, GRAVITY, Behaviour, World
from terrain.jit import inner
from terrain.land import Land
from terrain.materials import BODY_RADIUS
from terrain.sweep import overlaps, sweep

FULL_SPEED = 1000.0
"""Of a rocket or a grenade, for estimates that are not about any one weapon."""

_HOMING_LOFT = 200.0
_TELEPORT_DROP = 400.0


@inner
def heading(dx: float, dy: float) -> tuple[int, int]:
    """The facing and the nearest aim for a direction, by a search of the rules' own table of angles."""
    low, high = 0, RIGHT_ANGLE
    while low < high:
        aim = (low + high) // 2
        run, rise = SINE[RIGHT_ANGLE - aim] + SINE[RIGHT_ANGLE - aim - 1], SINE[aim] + SINE[aim + 1]
        if abs(dy) * run > abs(dx) * rise:  # steeper than halfway to the next
            low = aim + 1
        else:
            high = aim
    return (1 if dx >= 0.0 else -1), (low if dy < 0.0 else -low)


@inner
def launch_velocity(dx: float, dy: float, wind: float, seconds: float) -> tuple[float, float]:
    """The textbook answer for arriving at (dx, dy) after so long."""
    drift = (seconds + DT) / 2.0
    return dx / seconds - wind * drift, dy / seconds - GRAVITY * drift


@inner
def work_out(world: World, land: Land, attempt: Attempt) -> bool:
    """False if the weapon cannot do that."""
    weapon = world.rules.weapons[attempt.weapon]
    dx, dy = attempt.at_x - attempt.x, attempt.at_y - attempt.y
    attempt.aimed, attempt.power = True, 0
    attempt.target_x, attempt.target_y = math.floor(attempt.at_x), math.floor(attempt.at_y)
    if weapon.homing:
        dx, dy = launch_velocity(dx / 2.0, min(dy, 0.0) - _HOMING_LOFT, 0.0, attempt.seconds)
        attempt.power = min(round(length(dx, dy) / weapon.speed * FULL_CHARGE), FULL_CHARGE)
    elif weapon.charged:
        wind = weapon.wind * world.state.wind * world.rules.full_wind
        dx, dy, attempt.power = _lob(dx, dy, wind, attempt.seconds, weapon.speed / FULL_CHARGE)
    attempt.facing, attempt.aim = heading(dx, dy)
    if weapon.behaviour == Behaviour.GIRDER:
        attempt.aim = RIGHT_ANGLE - abs(attempt.aim)  # across the line from the worm
        attempt.aim = -attempt.aim if dy < 0.0 else attempt.aim
    elif weapon.behaviour == Behaviour.MELEE:
        attempt.aim = int(attempt.seconds * 200.0)
    elif weapon.behaviour == Behaviour.TELEPORT:
        if overlaps(land, attempt.target_x, attempt.target_y, BODY_RADIUS, LAND):
            return False
        _, ground, _, _ = sweep(land, attempt.at_x, attempt.at_y, 0.0, _TELEPORT_DROP, BODY_RADIUS, LAND, 0)
        attempt.target_y = math.floor(ground)
    attempt.aim = min(max(attempt.aim, weapon.lowest_aim), weapon.highest_aim)
    return attempt.power <= FULL_CHARGE


@inner
def _lob(dx: float, dy: float, wind: float, seconds: float, speed_step: float) -> tuple[float, float, int]:
    """Power comes in steps, so stretch the flight a little until it needs exactly one of them."""
    vx, vy = launch_velocity(dx, dy, wind, seconds)
    power = int(length(vx, vy) / speed_step) + 1
    for _ in range(3):
        later_x, later_y = launch_velocity(dx, dy, wind, seconds + DT)
        slope = (length(later_x, later_y) - length(vx, vy)) / DT
        if slope != 0.0:
            change = (power * speed_step - length(vx, vy)) / slope
            seconds += min(max(change, -0.15 * seconds), 0.15 * seconds)
        vx, vy = launch_velocity(dx, dy, wind, seconds)
    return vx, vy, power
