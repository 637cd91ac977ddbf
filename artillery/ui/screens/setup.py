"""Setting up a match. Every change is remembered for next time."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from artillery.rules.modes.catalogue import modes
from artillery.rules.modes.contest import DEATHMATCH
from artillery.rules.names import TEAM_NAMES
from artillery.rules.options import HUMAN, TEAM_COUNTS, WORM_COUNTS
from artillery.rules.schemes import load_scheme, scheme_names
from artillery.ui.art import characters
from artillery.ui.art import palette as p
from artillery.ui.gfx.rect import Rect
from artillery.ui.screens.maps import MapScreen
from artillery.ui.screens.menu import column
from artillery.ui.screens.planning import DROP_HINT, Planning, commandable, padded
from artillery.ui.screens.preview import Preview
from artillery.ui.screens.scheme import SchemeEditor
from artillery.ui.screens.team import TeamEditor
from artillery.ui.screens.widgets import PRIMARY, Button, Choice, TextField, Widget
from artillery.ui.seeds import USUAL_BOT, new_seed
from artillery.ui.settings import map_folder, scheme_folder
from levels.level import level_names, load_level

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

TEAM_PITCH = 56


class Setup(Planning):
    title = "Set up a match"

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.preview = Preview(self.canvas, window.chores)
        self._players = [HUMAN, *window.cast.players()]
        self._commanded = commandable(window.cast)
        self._abouts = {name: load_scheme(name).about for name in scheme_names()}
        self._set_team_count(max(TEAM_COUNTS[0], min(len(self.options.teams), TEAM_COUNTS[-1])))

    def appear(self) -> None:
        self._levels = [None, *level_names(), *_files_in(map_folder())]
        self._own_schemes = _files_in(scheme_folder())

    def widgets(self) -> list[Widget]:
        window, options, sheet, edit = self.window, self.options, self.sheet, partial(partial, self.change)
        left, right = (
            column(sheet.left + 36, sheet.top + 92, 370),
            column(sheet.right - 416, sheet.top + 362, 380, 38, 7),
        )
        under_map = Rect(sheet.right - 418, sheet.top + 304, 187, 46)
        about = self._abouts.get(options.scheme or "classic", "")
        schemes = [None, *self._abouts, *self._own_schemes]
        return [
            Button(Rect(sheet.right - 276, sheet.bottom - 78, 240, 54), "Start", self._start, PRIMARY),
            Choice(next(left), "Teams", TEAM_COUNTS, len(options.teams), self._set_team_count),
            Choice(next(left), "Worms in each", WORM_COUNTS, options.worms, edit("worms")),
            *(widget for team in range(len(options.teams)) for widget in self._team_widgets(team)),
            Button(under_map, "Another map", self.reroll, hint=DROP_HINT),
            Button(
                under_map.moved(197, 0), "Map options", lambda: window.push(MapScreen(window, self.preview))
            ),
            Choice(next(right), "Level", self._levels, options.level, edit("level"), partial(_label, "None")),
            Choice(
                next(right),
                "Mode",
                [None, *(mode for mode in modes() if options.level or mode != DEATHMATCH)],
                options.mode,
                edit("mode"),
                partial(_mode_label, bool(options.level)),
                hint=modes()[options.mode].about if options.mode in modes() else "How the match is won.",
            ),
            Choice(
                next(right),
                "Scheme",
                schemes,
                options.scheme,
                edit("scheme"),
                self._scheme_label,
                hint=about,
            ),
            Button(under_map.moved(197, 193), "Edit scheme", lambda: window.push(SchemeEditor(window))),
            self.back_button(),
        ]

    def draw_page(self) -> None:
        super().draw_page()
        area = Rect(self.sheet.right - 412, self.sheet.top + 98, 372, 186)
        self.preview.draw(area, self.map_source)

    def _name_rect(self, team: int) -> Rect:
        return Rect(self.sheet.left + 84, self.sheet.top + 204 + TEAM_PITCH * team, 206, 42)

    def _team_widgets(self, team: int) -> list[Widget]:
        rect, name = self._name_rect(team), self.options.team_names[team]
        player, _, commander = self.options.teams[team].partition(":")
        rename, recast = partial(self._set_one, "team_names", team), partial(self._set_one, "teams", team)
        slot, choices = rect._replace(left=rect.right + 8, width=160), ["", *self.window.cast.commanders()]
        badge, face = rect._replace(left=rect.left - 50, width=44), characters.badge(team)
        widgets: list[Widget] = [
            Button(badge, "", partial(self._edit_team, team), picture=face, hint="Name this team's worms."),
            TextField(rect, "", name, rename, TEAM_NAMES[team], p.team_colour(team), hint="Type a name."),
            Choice(slot, "", self._players, player, recast, hint="A human, or a bot of this skill."),
        ]
        if player in self._commanded:
            slot = slot._replace(left=slot.right + 8, width=196)

            def appoint(chosen: str) -> None:
                recast(f"{player}:{chosen}" if chosen else player)

            hint = "A commander gives a team its character."
            widgets.append(Choice(slot, "", choices, commander, appoint, _commander_label, hint=hint))
        return widgets

    def _edit_team(self, team: int) -> None:
        self.window.push(TeamEditor(self.window, team))

    def _set_one(self, field: str, team: int, value: str) -> None:
        values = list(getattr(self.options, field))
        values[team] = value
        self.change(field, values)

    def _scheme_label(self, scheme: str | None) -> str:
        """One of the player's own is told from a built-in one of the same name."""
        twin = scheme and Path(scheme).suffix and Path(scheme).stem.casefold() in self._abouts
        return _label("Usual", scheme) + (" (yours)" if twin else "")

    def _set_team_count(self, count: int) -> None:
        names = self.options.team_names  # those of the teams that go are kept for when they come back
        self.change("team_names", padded(names, max(count, len(names)), ""))
        self.change("teams", padded(self.options.teams, count, USUAL_BOT))

    def _start(self) -> None:
        if problem := self.preview.problem_with(self.map_source):
            self.window.notice.show(problem)
        else:
            options = self.options
            seats = len(load_level(options.level).teams) if options.level else 0
            self.window.play(replace(options, seed=new_seed(), teams=options.teams[: seats or None]))


def _files_in(folder: Path) -> list[str]:
    return sorted(map(str, folder.glob("*.toml")))


def _label(otherwise: str, file_or_name: str | None) -> str:
    name = Path(file_or_name or otherwise).stem.replace("-", " ")
    return name[:1].upper() + name[1:]


def _mode_label(on_a_level: bool, mode: str | None) -> str:
    if mode is None and on_a_level:
        return "The level's mode"
    return modes().get(mode or DEATHMATCH, modes()[DEATHMATCH]).title


def _commander_label(commander: str) -> str:
    return commander.capitalize() or "No commander"
