"""Draws what each soldier can see, as a fan of dots that land, leaves and smoke cut short."""

import numpy as np

from artillery.rules.events import Sensed
from artillery.rules.frames import Kind
from artillery.ui.art import marks
from artillery.ui.art.palette import BLUE, GOLD, RED
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.scene.state import Body, MatchState
from terrain.grid import Floats, material_at
from terrain.materials import CELL, Material, Zone

COLOURS = {"passive": GOLD, "aggressive": RED, "defensive": BLUE}
RAYS = 23
STEP = 6
"""Between samples along a ray, in px."""
DOT_EVERY = 3
EYES = 4


class Cones:
    def __init__(self, state: MatchState) -> None:
        self._state = state
        self._known: dict[int, tuple[object, Floats, Floats]] = {}

    def draw(self, canvas: Canvas, bodies: dict[int, Body]) -> None:
        state = self._state
        clouds = [(body.x, body.y, body.radius) for body in bodies.values() if body.kind == Kind.SMOKE]
        for body in bodies.values():
            eyes = state.sensed.get(body.id) if body.kind == Kind.SOLDIER and body.health > 0 else None
            if not (eyes and canvas.view.inset(-eyes.sight).holds(body.x, body.y)):
                continue
            key = (round(body.x), round(body.y), body.facing, state.edition, clouds)
            if body.id not in self._known or self._known[body.id][0] != key:
                self._known[body.id] = key, *self._in_view(body, eyes, clouds)
            _, places, shares = self._known[body.id]
            colour = COLOURS.get(state.soldier_states.get(body.id, ""), GOLD)
            tints = np.outer(0.85 - 0.4 * shares, (*np.divide(colour, 255), 1))
            canvas.scatter(marks.DOT, 0.5, places, 0.13 + 0.17 * shares, np.zeros(len(shares)), tints)

    def _in_view(
        self, body: Body, eyes: Sensed, clouds: list[tuple[float, float, int]]
    ) -> tuple[Floats, Floats]:
        """Points that it sees, and the share of its sight at which each lies."""
        state = self._state
        angles = np.radians(np.linspace(-eyes.cone, eyes.cone, RAYS))[:, None]
        along = np.linspace(0, eyes.sight, round(eyes.sight / STEP / DOT_EVERY) * DOT_EVERY + 1)
        xs, ys = body.x + body.facing * np.cos(angles) * along, body.y - EYES + np.sin(angles) * along
        columns, rows = xs.astype(np.int64), ys.astype(np.int64)
        blocked = material_at(state.materials, columns, rows) >= Material.SAND.value
        crowns = [(tree.x, tree.y - tree.height, tree.crown) for tree in state.trees]
        leaves = [
            c
            for c in crowns
            if c[2] + eyes.middle <= np.hypot(c[0] - body.x, c[1] - body.y) < eyes.sight + c[2]
        ]
        for x, y, radius in [*clouds, *leaves]:
            blocked |= np.hypot(xs - x, ys - y) < radius
        seen = ~np.logical_or.accumulate(blocked, axis=1)
        if state.zone_at(body.x, body.y) != Zone.FOREST:
            seen &= material_at(state.zones, columns // CELL, rows // CELL) != Zone.FOREST.value
        seen &= (np.arange(len(along)) % DOT_EVERY == 0) & (along > 2 * STEP * DOT_EVERY)
        return np.column_stack([xs[seen], ys[seen]]), np.broadcast_to(along / eyes.sight, seen.shape)[seen]
