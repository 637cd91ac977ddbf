"""The two bots that do not search. `reflex` is the fixed baseline that the others are measured against."""

from collections.abc import Sequence

import numpy as np

from ai.hands import Hands
from ai.senses import Seen, Situation, cast_ray
from ai.trials.aiming import heading, launch_velocity
from ai.trials.attempt import Attempt, Attempts
from artillery.rules.bodies import length
from artillery.rules.commands import FULL_CHARGE, RIGHT_ANGLE, Jump, Verb
from artillery.rules.controller import Ticks, View
from artillery.rules.events import Decided, Event
from artillery.rules.frames import Kind
from artillery.rules.trace import Ambition, Candidate, Ray, Rays, Trace
from artillery.rules.weapons import arsenal, weapon_index, weapon_name

_ARMS_LENGTH = 32
_SAFE_BLAST = 110
_SHOTGUN_RANGE = 300
_FLIGHT_SECONDS = (1.0, 1.5, 2.0, 2.5, 3.0, 3.5)
_WALL = 16
_STROLL_TICKS = 60
_STROLLS = 8
_SAFE_DROP = 120


class Idle:
    """Always passes."""

    def __init__(self, view: View, seed: int) -> None:
        self.view, self.seed = view, seed

    def witness(self, events: Sequence[Event]) -> None:
        pass

    def memory(self) -> bytes:
        return b""

    def recall(self, memory: bytes) -> None:
        pass

    def play(self, unit: int) -> Ticks:
        self.explain(Situation.sense(self.view, unit), "wait", "Pass: it always does.")
        yield ()

    def explain(
        self,
        situation: Situation,
        intent: str,
        sentence: str,
        aim: Ray | None = None,
        weapon: str | None = None,
    ) -> None:
        """A rule either fires or does not, so its score is 1."""
        me, rays = situation.me, Rays(situation.rays.left, situation.rays.right, aim or situation.rays.aim)
        only = Candidate(intent, sentence.partition(":")[0], 1.0, {"rule": 1.0}, me.point, weapon)
        trace = Trace(
            me.id,
            me.point,
            intent,
            sentence,
            situation.zone.label,
            rays,
            [Ambition(intent, 1.0, True)],
            [only],
        )
        self.view.announce(Decided(trace))


class Reflex(Idle):
    """Goes for the nearest enemy, with three rays and a textbook ballistic solution."""

    def play(self, unit: int) -> Ticks:
        hands = Hands(self.view, unit, np.random.default_rng(self.seed))
        for _ in range(_STROLLS):
            yield from hands.wait_for_rest()
            situation = Situation.sense(self.view, unit)
            if situation.at_peace or not situation.armed:
                return
            enemy = situation.nearest_enemy(situation.me.x, situation.me.y)
            name, side = self.view.roster[enemy.id].name, 1 if enemy.x > situation.me.x else -1
            if found := self._shot(situation, enemy):
                shot, ray = found
                weapon = weapon_name(shot["weapon"][0])
                sentence = (
                    f"{arsenal()[weapon].title} at {name}: the nearest enemy, and the aim ray is clear."
                )
                self.explain(situation, "shoot", sentence, ray, weapon)
                yield from hands.use(shot)
            elif situation.ammo and self._ground_ahead(situation, side):
                self.explain(situation, "advance", f"Move closer to {name}: the aim ray is blocked.")
                if (situation.rays.right if side > 0 else situation.rays.left).distance < _WALL:
                    yield [hands.order(Verb.FACE, -side), hands.order(Verb.JUMP, Jump.BACKFLIP)]
                else:
                    yield (hands.order(Verb.WALK, side),)
                    yield from hands.pause(_STROLL_TICKS)
                    yield (hands.order(Verb.WALK, 0),)
            else:
                self.explain(situation, "wait", "Wait: it has no clear shot and no safe way forward.")
                return

    def _shot(self, situation: Situation, enemy: Seen) -> tuple[Attempts, Ray] | None:
        me = situation.me
        dx, dy, distance = enemy.x - me.x, enemy.y - me.y, enemy.distance(me.x, me.y)
        wind = self.view.world.state.wind * self.view.scheme.wind
        options = [("punch", dx, 0.0, 0.0)] * (distance < _ARMS_LENGTH) + [("shotgun", dx, dy, 0.0)] * (
            distance < _SHOTGUN_RANGE
        )
        if distance > _SAFE_BLAST:
            options += [
                ("bazooka", *launch_velocity(dx, dy, wind, seconds), seconds) for seconds in _FLIGHT_SECONDS
            ]
            options += [
                ("grenade", *launch_velocity(dx, dy, 0, seconds), seconds) for seconds in (1.0, 2.0, 3.0)
            ]
        for name, vx, vy, seconds in options:
            row = arsenal()[name]
            power = round(length(vx, vy) / row.speed * FULL_CHARGE) if row.charged else 1
            facing, aim = heading(vx, vy)
            ray = cast_ray(self.view, me.id, me.x, me.y, facing, aim)
            clear = (
                ray.distance > max(distance / 2, _SAFE_BLAST) if row.charged else ray.distance > distance - 12
            )
            if weapon_index(name) in situation.ammo and power <= FULL_CHARGE and clear:
                shot = Attempt.zeros(1)
                shot["weapon"], shot["fuse"] = weapon_index(name), int(seconds)
                shot["facing"], shot["aim"], shot["power"] = facing, aim, power
                return shot, ray
        return None

    def _ground_ahead(self, situation: Situation, side: int) -> bool:
        me = situation.me
        x, y = me.x + side * 45, me.y - 40
        mined = any(mine.distance(x, me.y) < 60 for mine in situation.of_kind(Kind.MINE))
        floor = cast_ray(self.view, me.id, x, y, side, -RIGHT_ANGLE, _SAFE_DROP)
        return not mined and floor.hit != "nothing" and floor.end[1] < self.view.landscape.sea_y
