"""A level with goals, such as a lesson. The first team has to meet them one after another."""

from collections.abc import Sequence

from artillery.rules import events
from artillery.rules.bodies import on_foot, within
from artillery.rules.frames import NOBODY
from artillery.rules.modes.contest import MARK
from artillery.rules.modes.referee import Referee
from levels.level import GoalSpec

PUPILS = 0


class Mission(Referee):
    def watch(self, happened: Sequence[events.Event]) -> None:
        contest, bodies = self.contest, self.field.world.bodies
        for event in happened:
            if isinstance(event, events.Fired) and bodies[event.unit].team == NOBODY:
                contest.failed |= contest.unseen
            elif isinstance(event, events.Collected) and contest.goal and contest.goal.do == "collect":
                contest.tally += int(bodies[event.unit].team == PUPILS)
        self._move_on()

    def end_round(self) -> None:
        if self.contest.goal and self.contest.goal.do == "survive":
            self.contest.tally += 1
            self._move_on()

    def decided(self, teams_alive: list[int]) -> bool:
        return self.contest.goal is None or self.contest.failed or PUPILS not in teams_alive

    def winner(self, teams_alive: list[int]) -> int | None:
        return PUPILS if self.contest.goal is None and not self.contest.failed else None

    def _move_on(self) -> None:
        contest, world = self.contest, self.field.world
        while contest.goal and not contest.failed and self._met(contest.goal):
            contest.goals_met, contest.tally = contest.goals_met + 1, 0
            self.field.tell(events.GoalMet(contest.goals_met))
            if contest.goal is None and world.state.active != NOBODY:
                worm = world.bodies[world.state.active]
                worm.clock = min(worm.clock, 1)

    def _met(self, goal: GoalSpec) -> bool:
        units = self.field.units()
        if goal.do == "destroy":
            reserves = self.contest.waves.reserves if self.contest.waves else []
            fallen = [unit.health == 0 for unit in units if unit.team != PUPILS and unit.id not in reserves]
            return sum(fallen) >= (goal.count or len(fallen))
        if goal.do in ("collect", "survive"):
            return self.contest.tally >= (goal.count or 1)
        standing = (unit for unit in units if unit.team == PUPILS and unit.health > 0 and on_foot(unit))
        if goal.at:
            return any(within(worm, *goal.at, MARK) for worm in standing)
        return any(self.field.landscape.zone_at(worm.x, worm.y).label == goal.zone for worm in standing)
