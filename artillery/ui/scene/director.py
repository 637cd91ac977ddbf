"""Decides what is worth looking at."""

import math

from artillery.rules.frames import Kind, Pose
from artillery.ui.scene.camera import Interest, Point
from artillery.ui.scene.state import Body, MatchState

LINGER = 1.1
"""Seconds for which the camera stays on something that has just happened."""
MOVING = 30
LEAD = 0.16
"""The camera looks this many seconds ahead of a shot."""


class Director:
    def __init__(self, state: MatchState) -> None:
        self._state = state
        self._spot: Point | None = None
        self._lingering = 0.0

    def notice(self, x: float, y: float) -> None:
        self._spot, self._lingering = (x, y), LINGER

    def forget(self) -> None:
        self._lingering = 0

    def interest(self, seconds: float, bodies: dict[int, Body]) -> Interest | None:
        self._lingering -= seconds
        state = self._state
        active = bodies.get(state.status.active)
        here = [(active.x, active.y)] if active else []
        spot = [self._spot] if self._spot and self._lingering > 0 else []
        shots = [_ahead(body) for body in bodies.values() if body.kind == Kind.SHOT]
        flung = [_ahead(body) for body in bodies.values() if _is_flung(body)]
        if shots:
            near = [at for at in here + spot + flung if math.dist(at, shots[0]) < 1100]
            return Interest(shots[0], shots[1:] + near + self._aimed_at(), 0.48)
        if action := flung + spot:
            steering = here if active and (active.pose != Pose.RESTING or state.status.shots) else []
            return Interest(action[0], action[1:] + steering, 0.55)
        if active and (target := self._aimed_at()):
            return Interest(_ahead(active), target, 0.36, 0.56)
        if active:
            return Interest(_ahead(active), self._nearest_enemy(active), 0.75, 0.4)
        # Between turns: a crate on its way down, soldiers on the move or, at the end, the winners.
        winner = state.ending.winner if state.ending else None
        busy = [body for body in bodies.values() if _is_busy(body) or (body.is_unit and body.team == winner)]
        return Interest(_ahead(busy[0]), [_ahead(body) for body in busy], 0.7) if busy else None

    def _aimed_at(self) -> list[Point]:
        trace = self._state.trace
        return list(trace.candidates[0].flight[-1:]) if trace and trace.candidates else []

    def _nearest_enemy(self, unit: Body) -> list[Point]:
        bodies = self._state.bodies.values()
        contest = self._state.contest
        if contest.goal and contest.goal.at:
            return [contest.goal.at]
        foes = [body for body in bodies if body.is_unit and body.team != unit.team]
        worms = [] if contest.allied else [body for body in foes if body.kind == Kind.WORM]
        enemies = [(body.x, body.y) for body in worms or foes if worms or body.kind == Kind.SOLDIER]
        return sorted(enemies, key=lambda at: math.dist(at, (unit.x, unit.y)))[:1]


def _ahead(body: Body) -> Point:
    return body.x + body.vx * LEAD, body.y + body.vy * LEAD


def _is_flung(body: Body) -> bool:
    return body.is_unit and body.pose == Pose.FLYING and abs(body.vx) + abs(body.vy) > MOVING


def _is_busy(body: Body) -> bool:
    return body.pose in (Pose.PARACHUTE, Pose.WALKING, Pose.JUMPING, Pose.DIGGING) and body.y > 0
