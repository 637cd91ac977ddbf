"""The scratch world, and the little that a trial does to it other than send commands and step."""

from typing import Self

from ai.trials.budget import Budget, new_budget
from artillery.rules.bodies import first_in_the_way, stands_on_land
from artillery.rules.frames import NOBODY
from artillery.rules.world import Body, World, rewind, seed_dice
from terrain.jit import inner, kernel
from terrain.land import Land, drop_edits


class Scratch:
    """A position to try things from, and a world to try them on."""

    def __init__(self, start: World, land: Land, budget: Budget | None = None) -> None:
        self.budget = new_budget() if budget is None else budget
        self.start, self.world, self.land = start.copy(), start.copy(), land.scratch()
        self.kept_edits = int(land.edits.count)
        self.trials = 0

    def reset(self) -> None:
        _reset(self.world, self.land, self.start, self.kept_edits)

    def onwards(self) -> Self:
        """Another scratch, which starts from where the last trial ended."""
        return type(self)(self.world, self.land, self.budget)


@kernel
def _reset(world: World, land: Land, start: World, kept_edits: int) -> None:
    rewind(world, start)
    drop_edits(land, kept_edits)


@inner
def begin(
    world: World, land: Land, start: World, kept_edits: int, who: int, x: float, y: float, seed: int
) -> Body:
    """Start a trial with random numbers of its own, and the unit standing at a place that it can reach."""
    _reset(world, land, start, kept_edits)
    seed_dice(world, seed)
    unit = world.bodies[who]
    if unit.x != x or unit.y != y:
        unit.x, unit.y, unit.rests_on = x, y, NOBODY
        if not stands_on_land(land, unit):
            unit.rests_on = first_in_the_way(world, who, x, y, 0.0, float(unit.radius), unit.radius)[0]
    return unit
