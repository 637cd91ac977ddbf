"""The whole map in a corner, with the units and the camera's view on it."""

import math

import numpy as np
from arcade.gl import Texture2D
from PIL import Image

from artillery.rules.frames import Kind
from artillery.ui.art import marks
from artillery.ui.art.palette import INK, WHITE, mix, team_colour
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import board
from artillery.ui.scene.camera import Point
from artillery.ui.scene.scene import Scene
from artillery.ui.scene.sites import landmarks

AREA = Rect(18, 18, 168, 84)
SAMPLES = 340
"""Along the map's longer side."""


class Minimap:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._texture: Texture2D | None = None
        self._edition = -1
        self.rect = AREA.fitted(scene.state.width, scene.state.height)

    def to_map(self, x: float, y: float) -> Point:
        scale = self._scene.state.width / self.rect.width
        return (x - self.rect.left) * scale, (y - self.rect.top) * scale

    def draw(self, canvas: Canvas) -> None:
        state, rect = self._scene.state, self.rect
        if self._texture is None or self._edition != state.edition:
            self._texture, self._edition = canvas.upload(self._picture()), state.edition
        board(canvas, AREA.inset(-8), 0.85)
        canvas.picture(self._texture, rect)
        shore = self._place(0, state.status.sea_y)[1]
        canvas.fill(Rect(rect.left, shore, rect.width, rect.bottom - shore), state.theme.sea, 0.9)
        view = self._scene.camera.view
        (left, top), (right, bottom) = self._place(view.left, view.top), self._place(view.right, view.bottom)
        canvas.line([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], 1, WHITE, 0.6)
        for at, picture, _ in landmarks(state, self._scene.bodies):
            canvas.draw(picture, *self._place(*at), 0.5)
        for body in self._scene.bodies.values():
            if body.is_unit:
                size = 0.42 if body.id == state.status.active else 0.28 if body.kind == Kind.WORM else 0.2
                canvas.draw(marks.BEAD, *self._place(body.x, body.y), size, colour=team_colour(body.team))

    def _place(self, x: float, y: float) -> Point:
        scale = self.rect.width / self._scene.state.width
        return self.rect.nearest(self.rect.left + x * scale, self.rect.top + y * scale)

    def _picture(self) -> Image.Image:
        state, theme = self._scene.state, self._scene.state.theme
        step = math.ceil(max(state.width, state.height) / SAMPLES)
        solids = (theme.river, theme.foliage, theme.sand, theme.strata[0], theme.wood, theme.rock)
        colours = np.array([(0, 0, 0, 0), *((*mix(colour, INK, 0.1), 255) for colour in solids)], np.uint8)
        return Image.fromarray(colours.view(np.uint32)[state.materials[::step, ::step]].view(np.uint8))
