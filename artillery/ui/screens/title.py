"""The title, over a battle between bots."""

import math
from typing import TYPE_CHECKING

from artillery.rules.options import HUMAN
from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.art.icons import icon
from artillery.ui.gfx.canvas import CENTRE
from artillery.ui.live.messages import Opened, Start
from artillery.ui.live.session import Session
from artillery.ui.scene.scene import Scene
from artillery.ui.screens.academy import Academy
from artillery.ui.screens.help import Help
from artillery.ui.screens.library import Library
from artillery.ui.screens.loading import Seascape
from artillery.ui.screens.menu import MenuScreen, column
from artillery.ui.screens.preferences import Preferences
from artillery.ui.screens.setup import Setup
from artillery.ui.screens.widgets import PRIMARY, Button, Widget
from artillery.ui.seeds import USUAL_BOT, surprise_match
from levels.files import BadInput

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

RETRIES = 3
MENU_X = 270
ASIDE = 210
"""The battle is framed this far to the right, clear of the buttons."""


class Battle(Seascape):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.scene: Scene | None = None
        self._retries = RETRIES
        self._session = self._start()

    def _start(self) -> Session:
        return Session(self.window.link, Start(surprise_match(*[USUAL_BOT] * 3), replay=None))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        try:
            replies = self._session.receive(seconds)
        except BadInput:
            # It is only scenery. Whatever keeps stopping it will be reported when a real match is asked for.
            if self._retries:
                self._retries, self._session = self._retries - 1, self._start()
            self.scene, replies = None, []
        for reply in replies:
            if isinstance(reply, Opened):
                self.scene = Scene(self.window.stage, reply.setting, silent=True)
                self.scene.jump(reply.past, reply.frame)
                self.scene.camera.aside = ASIDE
            elif self.scene:
                self.scene.advance(reply.frame, reply.events)
                if self.scene.state.ending:
                    self._session = self._start()
                    break
        if self.scene:
            if not self.scene.state.ending:
                self._session.run(seconds, 1)
            self.scene.update(seconds, 1, self._session.blend)

    def draw(self) -> None:
        if self.scene:
            self.scene.draw()
        else:
            super().draw()
            self.draw_progress(self.canvas.view.x + ASIDE, self.canvas.view.y)


class Title(MenuScreen):
    def widgets(self) -> list[Widget]:
        window, rows = self.window, column(MENU_X - 165, 222, 330, 54, 10)
        return [
            Button(
                next(rows),
                "Quick play",
                lambda: window.play(surprise_match(HUMAN, USUAL_BOT)),
                PRIMARY,
                icon("bazooka"),
            ),
            Button(next(rows), "Academy", lambda: window.push(Academy(window)), picture=icon("rope")),
            Button(next(rows), "Set up a match", lambda: window.push(Setup(window)), picture=icon("grenade")),
            Button(
                next(rows), "Saved matches", lambda: window.push(Library(window)), picture=icon("teleport")
            ),
            Button(next(rows), "How to play", lambda: window.push(Help(window)), picture=icon("medkit")),
            Button(next(rows), "Settings", lambda: window.push(Preferences(window)), picture=icon("drill")),
            Button(next(rows), "Quit", window.close, picture=icon("parachute")),
        ]

    def back(self) -> None:
        self.focus = len(self.widgets()) - 1

    def draw_page(self) -> None:
        sway = 0 if self.window.settings.reduced_motion else math.sin(self.time * 1.4)
        self.canvas.draw(marks.logo(), MENU_X, 112 + 3 * sway, 1.95, -0.04 + 0.008 * sway)
        self.canvas.text("Small worms. Large holes.", MENU_X, 186, 20, p.PAPER, CENTRE, outlined=True)
