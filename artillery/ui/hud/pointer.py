"""The mark for a targeted weapon. The mouse moves it, and so do the keys and stick that look around."""

import math

from artillery.rules.options import WeaponCard
from artillery.rules.weapons import GIRDER_HALF_LENGTH, GIRDER_RADIUS
from artillery.ui.art import characters, marks
from artillery.ui.art.icons import icon
from artillery.ui.art.palette import GOLD, RED, TIMBER, WHITE
from artillery.ui.art.shapes import arc
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.scene.camera import Camera, Point
from artillery.ui.scene.figures import aim_radians
from artillery.ui.scene.state import Body, MatchState

STEERING_SHARE = 0.5
"""It moves more slowly than the camera would, to be placed with care."""


class Pointer:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._mouse: Point | None = None
        self._spot = (0.0, 0.0)
        self.steered = False
        """Whether keys have moved it since it was last used."""

    @property
    def at(self) -> Point:
        return self._camera.to_map(*self._mouse) if self._mouse else self._spot

    def rest_near(self, worm: Body) -> None:
        self._spot, self._mouse, self.steered = (worm.x + 80 * worm.facing, worm.y - 50), None, False

    def follow_mouse(self, x: float, y: float) -> None:
        self._mouse, self.steered = (x, y), False

    def steer(self, across: float, down: float, state: MatchState) -> None:
        (x, y), step = self.at, STEERING_SHARE / self._camera.zoom
        self._spot = Rect(0, -150, state.width, state.height + 150).nearest(
            x + across * step, y + down * step
        )
        self._mouse, self.steered, self._camera.free = None, True, False

    def draw(self, canvas: Canvas, weapon: WeaponCard, worm: Body) -> None:
        x, y = self.at
        if weapon.behaviour == "girder":
            ring = [
                point
                for start in range(0, 360, 90)
                for point in arc(worm.x, worm.y, weapon.reach, start, start + 90)
            ]
            canvas.line(ring, 1.2, WHITE, 0.5)
            aim = aim_radians(worm) * worm.facing
            dx, dy = GIRDER_HALF_LENGTH * math.cos(aim), GIRDER_HALF_LENGTH * math.sin(aim)
            colour = TIMBER if math.dist((x, y), (worm.x, worm.y)) <= weapon.reach else RED
            canvas.line([(x - dx, y - dy), (x + dx, y + dy)], 2 * GIRDER_RADIUS, colour, 0.8)
        elif weapon.behaviour == "teleport":
            canvas.draw(characters.portrait(worm.team), x, y, wide=worm.facing, alpha=0.7)
        else:
            canvas.draw(marks.crosshair(), x, y, 1.6, colour=GOLD)
            canvas.draw(icon(weapon.name), x - 22 * worm.facing, y - 26, 0.7, wide=worm.facing)
