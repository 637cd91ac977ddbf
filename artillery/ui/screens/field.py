"""What a match and a replay share: a scene with a HUD, and a camera that the player may take over."""

from typing import TYPE_CHECKING

from artillery.rules.events import Event
from artillery.rules.frames import Frame
from artillery.ui.controls.keys import Action
from artillery.ui.hud.hud import Hud
from artillery.ui.scene.camera import Point
from artillery.ui.scene.scene import Scene
from artillery.ui.screens.screen import Screen

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

LOOK_SPEED = 900
"""Screen units a second."""
ZOOM_A_NOTCH = 1.15
NOTCHES_A_SECOND = 8


class Field(Screen):
    def __init__(self, window: "GameWindow", scene: Scene) -> None:
        super().__init__(window)
        self.scene, self.state, self.camera = scene, scene.state, scene.camera
        self.hud = Hud(scene)

    @property
    def ambience(self) -> str:
        return self.scene.ambience

    @property
    def mouse_on_hud(self) -> Point:
        unit = self.window.stage.hud_unit
        return self.mouse[0] / unit, self.mouse[1] / unit

    @property
    def mouse_on_screen(self) -> Point:
        unit = self.window.stage.unit
        return self.mouse[0] / unit, self.mouse[1] / unit

    def advance(self, frame: Frame, events: list[Event]) -> None:
        self.scene.advance(frame, events)
        for event in events:
            self.hud.react(event)

    def holding(self, action: Action) -> bool:
        window = self.window
        return self.on_top and any(window.bindings.action(name) is action for name in window.held)

    def update_view(self, seconds: float, pace: float, blend: float) -> None:
        across = self.holding(Action.LOOK_RIGHT) - self.holding(Action.LOOK_LEFT)
        down = self.holding(Action.LOOK_DOWN) - self.holding(Action.LOOK_UP)
        if across or down:
            self.look(across * LOOK_SPEED * seconds, down * LOOK_SPEED * seconds)
        self.zoom((self.holding(Action.ZOOM_IN) - self.holding(Action.ZOOM_OUT)) * NOTCHES_A_SECOND * seconds)
        self.scene.update(seconds, pace, blend)
        self.hud.update(seconds)

    def look(self, across: float, down: float) -> None:
        self.camera.pan(across, down)

    def look_by_minimap(self) -> bool:
        """False if the mouse is not on it."""
        minimap = self.hud.minimap
        if over := minimap.rect.holds(*self.mouse_on_hud):
            self.camera.look_at(*minimap.to_map(*self.mouse_on_hud))
        return over

    def drag(self, x: float, y: float) -> None:
        (from_x, from_y), self.mouse, unit = self.mouse, (x, y), self.window.stage.unit
        if not self.look_by_minimap():
            self.camera.pan((from_x - x) / unit, (from_y - y) / unit)

    def zoom(self, notches: float) -> None:
        self.camera.magnify(ZOOM_A_NOTCH**notches)
