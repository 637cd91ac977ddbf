"""Turning what a unit means to do into commands, tick by tick, at a human pace."""

from collections.abc import Iterable

from numpy.random import Generator

from ai.navigation.moves import DONE, WAIT, Move, next_command
from ai.trials.attempt import Attempts
from ai.trials.playout import SECOND_SHOT_WAIT, all_at_rest, stop_tick
from artillery.rules.commands import Command, Verb
from artillery.rules.controller import Ticks, View
from artillery.rules.weapons import weapon_rows
from terrain.records import table

_AIM_SPEED = 22
"""Tenths of a degree each tick."""
_CORRECTING_SPEED = 5
_OVERSHOOT = 45
_BEAT = 10


class Hands:
    def __init__(self, view: View, who: int, random: Generator) -> None:
        self._view, self._who, self._random = view, who, random
        self._bodies = table(view.world.bodies)

    def feel(self, field: str) -> int:
        """One of the unit's own numbers, as it is now."""
        return int(self._bodies[field][self._who])

    def is_at(self, x: float, y: float) -> bool:
        return bool(self._bodies["x"][self._who] == x and self._bodies["y"][self._who] == y)

    def order(self, verb: Verb, a: int = 0, b: int = 0) -> Command:
        return Command(self._who, verb, int(a), int(b))

    def pause(self, ticks: int) -> Ticks:
        for _ in range(ticks):
            yield ()

    def wait_for_rest(self) -> Ticks:
        for _ in range(SECOND_SHOT_WAIT):
            if all_at_rest(self._view.world):
                return
            yield ()

    def follow(self, route: Iterable[Move]) -> Ticks:
        for move in route:
            plain, tick = Move(*map(int, move)), 0
            while True:
                verb, a = next_command(self._view.world, self._view.land, self._who, plain, tick)
                if verb == DONE:
                    break
                yield () if verb == WAIT else (self.order(Verb(verb), a),)
                tick += 1

    def take_aim(self, facing: int, aim: int) -> Ticks:
        """Swing a little past the mark, and come back to it."""
        yield (self.order(Verb.FACE, facing),)
        now = self.feel("aim")
        past = aim + int(self._random.integers(_OVERSHOOT)) * (1 if aim > now else -1)
        for goal, speed in ((past, _AIM_SPEED), (aim, _CORRECTING_SPEED)):
            while now != goal:
                now += min(max(goal - now, -speed), speed)
                yield (self.order(Verb.AIM, now),)

    def use(self, attempt: Attempts) -> Ticks:
        """Everything from taking the weapon out to the end of its work."""
        shot = attempt[0]
        row = weapon_rows()[shot.weapon]
        yield [self.order(Verb.SELECT, shot.weapon), self.order(Verb.FACE, shot.facing)]
        if row.fused:
            yield [self.order(Verb.FUSE, shot.fuse), self.order(Verb.BOUNCE, shot.bouncy)]
        if row.targeted:
            yield (self.order(Verb.TARGET, shot.target_x, shot.target_y),)
        yield from self.take_aim(shot.facing, shot.aim) if row.aimed else self.pause(_BEAT)
        yield from self.pause(_BEAT)
        yield from self.pull_trigger(shot.power if row.charged else 1)
        tick, stop = 0, stop_tick(shot)
        while self.feel("busy"):
            tick += 1
            yield (self.order(Verb.CHARGE),) if tick == stop else ()

    def pull_trigger(self, power: int) -> Ticks:
        press, release = self.order(Verb.CHARGE), self.order(Verb.FIRE)
        if power <= 1:
            yield (press, release)
            return
        yield (press,)
        yield from self.pause(power - 2)
        yield (release,)
