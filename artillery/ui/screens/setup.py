"""Setting up a match. Every change is remembered for next time."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from artillery.rules.names import TEAM_NAMES
from artillery.rules.options import HUMAN, TEAM_COUNTS, WORM_COUNTS
from artillery.rules.schemes import load_scheme, scheme_names
from artillery.ui.art import characters
from artillery.ui.art import palette as p
from artillery.ui.gfx.rect import Rect
from artillery.ui.screens.maps import MapScreen
from artillery.ui.screens.menu import column
from artillery.ui.screens.planning import Planning
from artillery.ui.screens.preview import Preview
from artillery.ui.screens.widgets import PRIMARY, Button, Choice, TextField, Widget
from artillery.ui.seeds import USUAL_BOT, new_seed
from artillery.ui.settings import map_folder
from levels.level import level_names

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

TEAM_PITCH = 56


class Setup(Planning):
    title = "Set up a match"

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window, Preview())
        self._players = [HUMAN, *window.cast.players()]
        self._schemes = {name: load_scheme(name).about for name in scheme_names()}
        self._levels = [None, *level_names(), *map(str, sorted(map_folder().glob("*.toml")))]
        self._set_team_count(max(TEAM_COUNTS[0], min(len(self.options.teams), TEAM_COUNTS[-1])))

    def widgets(self) -> list[Widget]:
        options, sheet = self.options, self.sheet
        scheme = options.scheme or "classic"
        left, right = column(sheet.left + 40, sheet.top + 92, 480), column(sheet.x + 30, sheet.top + 412, 480)
        under_map = Rect(sheet.x + 26, sheet.top + 350, 238, 46)
        return [
            Button(Rect(sheet.right - 276, sheet.bottom - 78, 240, 54), "Start", self._start, PRIMARY),
            Choice(next(left), "Teams", TEAM_COUNTS, len(options.teams), self._set_team_count),
            Choice(next(left), "Worms in each", WORM_COUNTS, options.worms, partial(self.change, "worms")),
            *(widget for team in range(len(options.teams)) for widget in self._team_widgets(team)),
            Button(
                under_map, "Another map", self.reroll, hint="Or drop a picture on the window to play on it."
            ),
            Button(
                under_map.moved(250, 0),
                "Map options",
                lambda: self.window.push(MapScreen(self.window, self.preview)),
            ),
            Choice(
                next(right),
                "Scheme",
                list(self._schemes),
                scheme,
                partial(self.change, "scheme"),
                hint=self._schemes.get(scheme, ""),
            ),
            Choice(
                next(right), "Level", self._levels, options.level, partial(self.change, "level"), _level_label
            ),
            self.back_button(),
        ]

    def draw_page(self) -> None:
        super().draw_page()
        for team in range(len(self.options.teams)):
            row = self._team_row(team)
            self.canvas.draw(characters.portrait(team), row.left + 22, row.y + 8, 1.45)
        area = Rect(self.sheet.x + 32, self.sheet.top + 96, 476, 238)
        self.preview.draw(self.canvas, area, self.options.level or self.options.terrain)

    def _team_row(self, team: int) -> Rect:
        return Rect(self.sheet.left + 40, self.sheet.top + 204 + TEAM_PITCH * team, 480, 42)

    def _team_widgets(self, team: int) -> list[Widget]:
        row, options = self._team_row(team), self.options
        name, player = (
            Rect(row.left + 52, row.top, 232, row.height),
            Rect(row.right - 186, row.top, 186, row.height),
        )
        rename, recast = partial(self._set_one, "team_names", team), partial(self._set_one, "teams", team)
        return [
            TextField(
                name,
                "",
                options.team_names[team],
                rename,
                TEAM_NAMES[team],
                p.team_colour(team),
                hint="Type a name.",
            ),
            Choice(
                player,
                "",
                self._players,
                options.teams[team],
                recast,
                hint="A human, or a bot of this skill.",
            ),
        ]

    def _set_one(self, field: str, team: int, value: str) -> None:
        values = list(getattr(self.options, field))
        values[team] = value
        self.change(field, values)

    def _set_team_count(self, count: int) -> None:
        self.change("team_names", (self.options.team_names + [""] * count)[:count])
        self.change("teams", (self.options.teams + [USUAL_BOT] * count)[:count])

    def _start(self) -> None:
        if self.preview.problem:
            self.window.notice.show(self.preview.problem)
        else:
            self.window.play(replace(self.options, seed=new_seed()))


def _level_label(level: str | None) -> str:
    return Path(level).stem.replace("-", " ").capitalize() if level else "None"
