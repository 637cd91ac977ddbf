"""Taking a frame from the world."""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from artillery.rules.frames import NOBODY, SPRITE, STATUS, Frame, Kind, Pose
from artillery.rules.world import MAX_BODIES, MAX_PIVOTS, World
from terrain.jit import inner, kernel


class Camera:
    def __init__(self, world: World) -> None:
        self._world = world
        self._sprites = np.zeros(MAX_BODIES + MAX_PIVOTS, SPRITE)

    def frame(self) -> Frame:
        status = np.zeros(1, STATUS)
        count = _capture(self._world, status, self._sprites)
        return Frame(status[0], self._sprites[:count].copy())


@kernel
def _capture(
    world: World, statuses: Annotated[NDArray[Any], STATUS], sprites: Annotated[NDArray[Any], SPRITE]
) -> int:
    state, status = world.state, statuses[0]
    status.active, status.wind, status.sea_y = state.active, state.wind, state.sea_y
    count = 0
    for index in range(state.count):
        body = world.bodies[index]
        if body.kind != Kind.GONE:
            sprite = _sprite(sprites, count, body.id, body.kind, body.x, body.y)
            sprite.vx, sprite.vy, sprite.pose, sprite.facing = body.vx, body.vy, body.pose, body.facing
            sprite.health, sprite.team = body.health, body.team
            sprite.radius, sprite.fuse = body.radius, body.fuse
            sprite.weapon, sprite.aim, sprite.charge = body.weapon, body.aim, body.charge
            if body.ducked:
                sprite.pose = Pose.DUCKING
            count += 1
    if state.active == NOBODY:
        return count
    unit = world.bodies[state.active]
    status.clock, status.shots = unit.clock, max(unit.shots, 1) if unit.armed else 0
    status.fuse, status.bouncy = unit.fuse_seconds, unit.bouncy
    status.targeted, status.target_x, status.target_y = unit.targeted, unit.target_x, unit.target_y
    status.fuel = unit.fuel if unit.pose == Pose.JETPACK else unit.busy
    if unit.pose == Pose.ROPE and unit.kind != Kind.GONE:
        for index in range(state.rope.count):
            pivot = state.rope.pivots[index]
            _sprite(sprites, count, -1 - index, Kind.PIVOT.value, pivot.x, pivot.y)
            count += 1
    return count


@inner
def _sprite(sprites: NDArray[Any], index: int, identity: int, kind: int, x: float, y: float) -> Any:
    sprite = sprites[index]
    sprite.id, sprite.kind, sprite.x, sprite.y = identity, kind, x, y
    sprite.vx = sprite.vy = sprite.health = sprite.aim = sprite.fuse = sprite.radius = 0
    sprite.pose = sprite.facing = sprite.charge = 0
    sprite.team = sprite.weapon = NOBODY
    return sprite
