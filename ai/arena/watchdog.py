"""What must hold on every tick of every match."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
from skimage.segmentation import flood

from artillery.rules import events
from artillery.rules.bodies import LAND
from artillery.rules.frames import UNLIMITED, Kind, Pose
from artillery.rules.game import Game
from artillery.rules.rulebook import ticks
from artillery.rules.step import SETTLE_LIMIT
from artillery.rules.tools import MAX_HEALTH
from artillery.rules.world import World, rewind
from terrain.jit import kernel
from terrain.land import Land
from terrain.records import table
from terrain.sweep import in_sight, overlaps

_FINE, _NOT_FINITE, _BURIED, _MAYBE_THROUGH, _ROPE_CUT = range(5)
_SWERVE = 6
"""How far from its straight line a body may honestly go in one tick."""


class Watchdog:
    def __init__(self, game: Game) -> None:
        self._game, self._before = game, game.world.copy()
        self._ticks_in_turn = 0
        clocks = ticks(game.scheme.turn_seconds + game.scheme.retreat_seconds)
        self._longest_turn = clocks + 4 * SETTLE_LIMIT
        self._last_round = game.order.contest.last_round or game.scheme.draw_after_rounds
        self._health, self._ammo = (
            [table(world.bodies)["health"][: world.state.units] for world in (self._before, game.world)],
            [table(world.state.stocks)["ammo"] for world in (self._before, game.world)],
        )

    def faults(self, happened: list[events.Event]) -> list[str]:
        """Ask after every tick."""
        self._ticks_in_turn += 1
        if any(isinstance(event, events.TurnBegan) for event in happened):
            self._ticks_in_turn = 0
        found = [*self._bodies(happened), *self._accounts(happened)]
        if self._ticks_in_turn == 0 and self._game.world.state.round_number > self._last_round:
            found.append("the match does not end")
        found += [f"a bot failed: {event.error}" for event in happened if isinstance(event, events.BotFailed)]
        if self._ticks_in_turn > self._longest_turn:
            found.append("the turn does not end")
        _remember(self._before, self._game.world)
        return found

    def _bodies(self, happened: list[events.Event]) -> Iterator[str]:
        trouble, index = _inspect(self._game.world, self._game.land, self._before)
        if trouble == _FINE:
            return
        body, before = self._game.world.bodies[index], self._before.bodies[index]
        what = f"{Kind(body.kind).name.lower()} {body.id} at ({body.x:.1f}, {body.y:.1f})"
        if trouble != _MAYBE_THROUGH:
            yield what + {_NOT_FINITE: " has run off the numbers", _BURIED: " is inside the land"}.get(
                trouble, " has its rope through the land"
            )
        elif not any(isinstance(event, events.Teleported) for event in happened):
            ends = np.floor([(before.y, before.x), (body.y, body.x)]).astype(int)
            if not _joined(self._game.land.materials, ends):
                yield f"{what} went through a wall"

    def _accounts(self, happened: list[events.Event]) -> Iterator[str]:
        (health_before, health), (ammo_before, ammo) = self._health, self._ammo
        if (
            not happened
            and health_before.tobytes() == health.tobytes()
            and ammo_before.tobytes() == ammo.tobytes()
        ):
            return
        change: Counter[int] = Counter()
        spent = gained = 0
        for event in happened:
            if isinstance(event, events.Hurt):
                change[event.unit] -= event.damage
            elif isinstance(event, events.Healed):
                change[event.unit] += event.health
            spent += isinstance(event, events.Fired)
            gained += isinstance(event, events.Collected | events.TurnBegan)
        for unit, (was, now) in enumerate(zip(health_before.tolist(), health.tolist(), strict=True)):
            # Surrendering and coming back to life are not damage or healing.
            if now < 0 or (was and now and now != min(was + change[unit], MAX_HEALTH)):
                yield f"unit {unit}'s health went from {was} to {now}, with {change[unit]:+} reported"
        moved = ammo - ammo_before
        if ammo.min() < UNLIMITED or moved.min() < -spent or moved.max() > gained:
            yield "ammunition does not add up"


def _joined(materials: Any, ends: Any) -> bool:
    """Is there a way through the air between two pixels, close to the straight one?"""
    corner = (ends.min(axis=0) - _SWERVE).clip(0)
    bottom, right = ends.max(axis=0) + _SWERVE + 1
    air = materials[corner[0] : bottom, corner[1] : right] < LAND
    start, end = np.minimum((ends - corner).clip(0), np.array(air.shape) - 1).tolist()
    return bool(flood(air.view(np.uint8), tuple(start), connectivity=1)[tuple(end)])


@kernel
def _remember(before: World, world: World) -> None:
    rewind(before, world)


@kernel
def _inspect(world: World, land: Land, before: World) -> tuple[int, int]:
    """The first body in trouble, and what the trouble is."""
    for index in range(world.state.count):
        body, was = world.bodies[index], before.bodies[index]
        if body.kind == Kind.GONE or body.kind == Kind.BLAZE or body.kind == Kind.SMOKE:
            continue
        if not math.isfinite(body.x + body.y + body.vx + body.vy):
            return _NOT_FINITE, index
        if overlaps(land, math.floor(body.x), math.floor(body.y), body.radius, LAND):
            return _BURIED, index
        if body.pose == Pose.ROPE and _rope_is_cut(world, land, body.x, body.y):
            return _ROPE_CUT, index
        same = index < before.state.count and was.kind != Kind.GONE and was.id == body.id
        if same and not in_sight(land, was.x, was.y, body.x, body.y, LAND):
            return _MAYBE_THROUGH, index
    return _FINE, 0


@kernel
def _rope_is_cut(world: World, land: Land, x: float, y: float) -> bool:
    rope = world.state.rope
    for index in range(rope.count - 1, -1, -1):
        pivot = rope.pivots[index]
        if not in_sight(land, x, y, pivot.x, pivot.y, LAND):
            return True
        x, y = pivot.x, pivot.y
    return False
