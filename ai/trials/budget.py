"""A limit on thinking. It counts work, not time, so that a seed gives the same match on any machine.

A unit of work is about a nanosecond on the machine of docs/figures.md.
"""

from artillery.rules.harm import end_control
from artillery.rules.step import step
from artillery.rules.world import World
from terrain.jit import inner
from terrain.land import Land
from terrain.records import Record

BOUNDLESS = 2**60
FOR_A_DECISION = 420_000_000
"""Several times what an ordinary one takes."""
FOR_A_TRIAL = 3_000_000
"""Only a chain of dozens of blasts takes more."""


class Budget(Record):
    left: int
    skimped: bool
    """Some trial has been left out or cut short."""

    def share(self, share: float) -> int:
        """What will be left when so much of it has been spent."""
        return int(self.left * (1 - share))


def new_budget(work: int = BOUNDLESS) -> Budget:
    budget = Budget.zeroed()
    budget.left = work
    return budget


@inner
def cut_short(world: World) -> bool:
    return world.work > FOR_A_TRIAL


@inner
def step_trial(world: World, land: Land) -> bool:
    """Like `step`, but a trial that has cost too much comes to a stop."""
    if not cut_short(world):
        return step(world, land)
    for index in range(world.state.count):
        world.bodies[index].awake = False
        end_control(world.bodies[index])
    return False
