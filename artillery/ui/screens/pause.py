"""The pause menu."""

from typing import TYPE_CHECKING

from artillery.rules.commands import Verb
from artillery.ui.art.palette import RED, SLATE
from artillery.ui.controls.keys import MENU, Action
from artillery.ui.gfx.rect import Rect
from artillery.ui.screens.help import Help
from artillery.ui.screens.menu import PAGE, MenuScreen, column
from artillery.ui.screens.preferences import Preferences
from artillery.ui.screens.widgets import PRIMARY, Button, Widget

if TYPE_CHECKING:
    from artillery.ui.screens.play import Play
    from artillery.ui.window import GameWindow


class Pause(MenuScreen):
    title = "Paused"

    def __init__(self, window: "GameWindow", play: "Play") -> None:
        super().__init__(window)
        self._play = play
        self._sure = False
        self._may_surrender = play.human_unit is not None
        self.sheet = Rect.around(PAGE.x, PAGE.y, 380, 488 + 62 * self._may_surrender)

    def widgets(self) -> list[Widget]:
        window, rows = self.window, column(self.sheet.left + 40, self.sheet.top + 84, 300, 52, 10)
        widgets: list[Widget] = [
            Button(next(rows), "Resume", self.back, PRIMARY),
            Button(next(rows), "Instant replay", self._play.replay_last_turn),
            Button(next(rows), "The bots' reasons", self._toggle_reasons),
            Button(next(rows), "How to play", lambda: window.push(Help(window))),
            Button(next(rows), "Settings", lambda: window.push(Preferences(window))),
        ]
        if self._may_surrender:
            label = "Really surrender?" if self._sure else "Surrender"
            widgets.append(Button(next(rows), label, self._surrender, RED if self._sure else SLATE))
        return [*widgets, Button(next(rows), "Save and leave", window.show_title)]

    def key_down(self, name: str) -> None:
        if name not in MENU and self.window.bindings.action(name) is Action.PAUSE:
            self.back()
        else:
            super().key_down(name)

    def _toggle_reasons(self) -> None:
        self.back()
        self._play.reasons.toggle()

    def _surrender(self) -> None:
        if self._sure:
            self.back()
            self._play.handing_over = False
            self._play.pilot.order(Verb.SURRENDER)
        self._sure = True
