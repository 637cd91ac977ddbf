"""Naming a team's worms."""

from functools import partial
from typing import TYPE_CHECKING

from artillery.rules.names import TEAM_NAMES
from artillery.rules.options import TEAM_COUNTS, WORM_COUNTS
from artillery.ui.art import characters
from artillery.ui.art.lettering import shorten
from artillery.ui.art.palette import team_colour
from artillery.ui.gfx.rect import Rect
from artillery.ui.screens.menu import PAGE, column
from artillery.ui.screens.planning import Planning, padded
from artillery.ui.screens.widgets import TextField, Widget

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

LONGEST_NAME = 16


class TeamEditor(Planning):
    sheet = Rect.around(PAGE.x, PAGE.y, 680, 610)

    def __init__(self, window: "GameWindow", team: int) -> None:
        super().__init__(window)
        self._team = team
        self.title = shorten(self.options.team_names[team] or TEAM_NAMES[team], 34, self.sheet.width - 80)

    @property
    def _names(self) -> list[list[str]]:
        teams = padded(self.options.worm_names, TEAM_COUNTS[-1], list[str]())
        return [padded(names, WORM_COUNTS[-1], "") for names in teams]

    def widgets(self) -> list[Widget]:
        rows, colour = column(self.sheet.left + 260, self.sheet.top + 96, 380, 40), team_colour(self._team)
        hint = "Type a name, or leave it to chance."
        fields = [
            TextField(
                next(rows),
                f"Worm {worm + 1}",
                name,
                partial(self._name, worm),
                "Any",
                colour,
                LONGEST_NAME,
                hint=hint,
            )
            for worm, name in enumerate(self._names[self._team])
        ]
        return [*fields, self.back_button("Done")]

    def draw_page(self) -> None:
        super().draw_page()
        self.canvas.draw(characters.portrait(self._team), self.sheet.left + 140, self.sheet.y + 10, 7.5)

    def _name(self, worm: int, name: str) -> None:
        names = self._names
        names[self._team][worm] = name
        self.change("worm_names", names)
