"""The Academy: the lessons, with those passed ticked off, and the designed levels."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from artillery.rules.options import MatchOptions
from artillery.ui.art import palette as p
from artillery.ui.art import sites
from artillery.ui.screens.menu import MenuScreen, column
from artillery.ui.screens.widgets import PRIMARY, Button, Widget
from artillery.ui.seeds import new_seed
from levels.level import lesson_names, level_names, load_level

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

WIDTH = 490


def play_level(window: "GameWindow", name: str) -> None:
    window.play(MatchOptions(level=name, seed=new_seed()))


def lesson_after(name: str | None) -> str | None:
    return dict(pairwise(lesson_names())).get(name or "")


class Academy(MenuScreen):
    title = "Academy"

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self._lessons = {name: load_level(name) for name in lesson_names()}
        self._designed = {name: level for name in level_names() if (level := load_level(name)).about}
        passed = window.settings.levels_won
        self._next = self.focus = next((n for n, name in enumerate(self._lessons) if name not in passed), 0)

    def widgets(self) -> list[Widget]:
        sheet, won, widgets = self.sheet, self.window.settings.levels_won, list[Widget]()
        for levels, left in ((self._lessons, sheet.left + 40), (self._designed, sheet.right - 40 - WIDTH)):
            for (name, level), rect in zip(
                levels.items(), column(left, sheet.top + 122, WIDTH, 44), strict=False
            ):
                colour = PRIMARY if len(widgets) == self._next and name not in won else p.SLATE
                picture = sites.tick() if name in won else None
                start = partial(play_level, self.window, name)
                widgets.append(Button(rect, level.name, start, colour, picture, hint=level.about))
        return [*widgets, self.back_button()]

    def draw_page(self) -> None:
        super().draw_page()
        sheet, passed = self.sheet, len(set(self._lessons) & set(self.window.settings.levels_won))
        self.canvas.text(
            f"Lessons: {passed} of {len(self._lessons)}", sheet.left + 44, sheet.top + 98, 18, p.MUTED
        )
        self.canvas.text("Field exercises", sheet.right - 36 - WIDTH, sheet.top + 98, 18, p.MUTED)
