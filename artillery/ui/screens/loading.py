"""The wait for the first frame of a match or a replay."""

import gc
import math
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from artillery.replay.reader import Replay
from artillery.ui.art import characters
from artillery.ui.art import palette as p
from artillery.ui.controls.keys import MENU, Menu
from artillery.ui.gfx.canvas import CENTRE
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import bar
from artillery.ui.inspector.screen import Inspector
from artillery.ui.live.messages import Opened, Resume, Start, Stop
from artillery.ui.live.session import Session
from artillery.ui.scene.backdrop import Backdrop
from artillery.ui.scene.setting import Setting
from artillery.ui.screens.play import Play
from artillery.ui.screens.screen import Screen
from levels.files import BadInput
from levels.themes import load_theme

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

PATIENCE = 4
SLOW = "A huge map takes a while."
COMPILING = "Compiling the physics, which happens once: {:.0%}"
SHORE = 90
"""The sea's height above the bottom of the screen."""


class Seascape(Screen):
    """Open sea, for when there is no map yet."""

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self._backdrop = Backdrop(load_theme("temperate"))
        self.time = 0.0

    def update(self, seconds: float) -> None:
        self.time += seconds
        self._backdrop.update(seconds, 0.4)

    def draw(self) -> None:
        self.window.stage.look_at_screen()
        shore = self.canvas.view.height - SHORE
        self._backdrop.draw_sky(self.canvas, 60 * self.time, shore, lavish=True)
        self._backdrop.draw_far_sea(self.canvas, shore)
        self._backdrop.draw_near_sea(self.canvas, shore)

    def draw_progress(self, x: float, y: float) -> None:
        """Only on a first launch."""
        if (done := self.window.link.compiled) < 1:
            bar(self.canvas, Rect(x - 210, y, 420, 22), done, p.GOLD)
            self.canvas.text(COMPILING.format(done), x, y + 44, 18, p.PAPER, CENTRE, outlined=True)


class Waiting(Seascape):
    words = ""
    _waited = 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._waited += seconds

    def draw(self) -> None:
        super().draw()
        canvas, view = self.canvas, self.canvas.view
        for team in range(3):
            hop = 26 * abs(math.sin(self.time * 4 - team * 0.7)) * (not self.window.settings.reduced_motion)
            canvas.draw(characters.portrait(team), view.x + 96 * (team - 1), view.y - 50 - hop, 3.4)
        canvas.text(self.words, view.x, view.y + 30, 36, p.PAPER, CENTRE, outlined=True)
        if self._waited > PATIENCE:
            canvas.text(SLOW, view.x, view.y + 76, 18, p.PAPER, CENTRE, outlined=True)


class Loading(Waiting):
    words = "Digging in…"

    def __init__(
        self, window: "GameWindow", request: Start | Resume, replay: Path, from_terminal: bool
    ) -> None:
        super().__init__(window)
        self._session = Session(window.link, request)
        self._replay, self._from_terminal = replay, from_terminal

    def update(self, seconds: float) -> None:
        if not self.time:
            gc.collect()  # the last match's land, before this one's arrives
        super().update(seconds)
        try:
            for reply in self._session.receive(seconds):
                if isinstance(reply, Opened):
                    self.window.show(Play(self.window, self._session, reply, self._replay))
        except BadInput as error:
            if self._from_terminal:
                self.window.refuse(error)
            else:
                self.window.show_title(str(error))
        if self.window.link.compiled < 1:
            self._waited = 0

    def draw(self) -> None:
        super().draw()
        self.draw_progress(self.canvas.view.x, self.canvas.view.y + 70)

    def key_down(self, name: str) -> None:
        if MENU.get(name) is Menu.BACK:
            self.window.show_title()


class Opening(Waiting):
    """It lies over the screen that asked for the replay, and goes back to that if the file is no good."""

    words = "Rewinding…"

    def __init__(self, window: "GameWindow", replay: Replay | Path, turn: int | None) -> None:
        super().__init__(window)
        self._turn = turn
        window.chores.start(partial(_with_setting, replay), self._watch, self._give_up)

    def _watch(self, opened: tuple[Replay, Setting]) -> None:
        if self.on_top:
            inspector = Inspector(self.window, *opened, self._turn or 1)
            inspector.playing = self._turn is None
            self.window.link.send(Stop())
            self.window.show(inspector)

    def _give_up(self, reason: str = "") -> None:
        if self.on_top:
            self.window.pop()
            self.window.notice.show(reason)

    def key_down(self, name: str) -> None:
        if MENU.get(name) is Menu.BACK:
            self._give_up()


def _with_setting(source: Replay | Path) -> tuple[Replay, Setting]:
    replay = Replay.open(source) if isinstance(source, Path) else source
    return replay, Setting.painted(replay.briefing)
