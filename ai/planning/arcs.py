"""Looking for a gap to lob through, so that few trials are spent on shots into the nearest wall."""

from ai.trials.aiming import launch_velocity
from ai.trials.attempt import Attempt, Attempts
from ai.trials.lab import Lab
from artillery.rules.bodies import COVER, length
from artillery.rules.world import GRAVITY, Behaviour, World, roll, seed_dice
from terrain.grid import Floats
from terrain.jit import inner, kernel
from terrain.land import Land
from terrain.records import Rows
from terrain.sweep import in_sight

_GLANCES = 14
_LONGEST_FLIGHT = 4.6
_CHORD_SECONDS = 0.16
_ARRIVAL = 14.0
"""The last few px may be blocked: the blast is near enough there."""


def find_open_arcs(lab: Lab, ideas: Attempts, places: Floats) -> None:
    """Give each idea a place and a time of flight whose arc to its mark is open, if one is found.

    A grenade whose `seconds` equal its fuse keeps them, and any other lands before its fuse runs out.
    """
    scratch = lab.scratch
    scratch.reset()
    _find(scratch.world, scratch.land, ideas, places, int(lab.random.integers(2**30)))


@kernel
def _find(world: World, land: Land, ideas: Rows[Attempt], places: Floats, seed: int) -> None:
    seed_dice(world, seed)
    for index in range(len(ideas)):
        idea = ideas[index]
        weapon = world.rules.weapons[idea.weapon]
        wind = weapon.wind * world.state.wind * world.rules.full_wind
        thrown = weapon.behaviour == Behaviour.BOUNCES
        timed = thrown and idea.seconds == idea.fuse
        longest = min(float(idea.fuse), _LONGEST_FLIGHT) if thrown else _LONGEST_FLIGHT
        place = idea.place
        for glance in range(_GLANCES):
            if glance > 0 and (idea.place > 0 or glance > _GLANCES // 2):
                place = int(roll(world) * len(places))
            dx, dy = idea.at_x - places[place, 0], idea.at_y - places[place, 1]
            quickest = max(length(dx, dy) / weapon.speed, 0.1)
            seconds = float(idea.fuse) if timed else quickest + (longest - quickest) * roll(world)
            vx, vy = launch_velocity(dx, dy, wind, seconds)
            in_range = length(vx, vy) < weapon.speed
            if in_range or glance == 0:
                idea.place, idea.x, idea.y, idea.seconds = place, places[place, 0], places[place, 1], seconds
            if in_range and _is_open(land, idea.x, idea.y, vx, vy, wind, seconds):
                break


@inner
def _is_open(land: Land, x: float, y: float, vx: float, vy: float, wind: float, seconds: float) -> bool:
    """Checked from the far end, where a well-hidden enemy's cover is."""
    time = seconds - _ARRIVAL / max(length(vx + wind * seconds, vy + GRAVITY * seconds), 100.0)
    from_x, from_y = x + (vx + wind * time / 2.0) * time, y + (vy + GRAVITY * time / 2.0) * time
    while time > 0.0:
        time = max(time - _CHORD_SECONDS, 0.0)
        to_x, to_y = x + (vx + wind * time / 2.0) * time, y + (vy + GRAVITY * time / 2.0) * time
        if not in_sight(land, to_x, to_y, from_x, from_y, COVER):
            return False
        from_x, from_y = to_x, to_y
    return True
