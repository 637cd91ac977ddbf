"""Saved matches, newest first: watch any, or carry on with one that is unfinished."""

import math
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from artillery.replay.folder import replay_folder
from artillery.replay.format import SUFFIX
from artillery.replay.reader import Replay
from artillery.ui.art import characters, marks
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten
from artillery.ui.gfx.canvas import CENTRE
from artillery.ui.gfx.rect import Rect
from artillery.ui.screens.menu import MenuScreen, column
from artillery.ui.screens.widgets import PRIMARY, WELL, Button, Choice, Widget
from levels.files import BadInput

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

A_PAGE = 6


class Entry(NamedTuple):
    path: Path
    heading: str
    detail: str
    teams: int = 0
    """0, if it cannot be read."""
    turns: int = 0
    unfinished: bool = False


def _entry(path: Path) -> Entry:
    try:
        replay = Replay.open(path)
    except BadInput as error:
        return Entry(path, path.name, str(error).removeprefix(f"{path}: "))
    played, turns = datetime.fromtimestamp(path.stat().st_mtime), len(replay.turns)
    teams = replay.briefing.teams
    details = [f"{played:%d %b %Y, %H:%M}", f"{turns} turn{'s' * (turns != 1)}", _outcome(replay)]
    details += [f"branched at turn {branch.turn}" for branch in replay.header.branches[-1:]]
    details.append(" v ".join(team.player for team in teams))
    heading = " v ".join(team.name for team in teams)
    return Entry(path, heading, " · ".join(details), len(teams), turns, not replay.finished)


def _outcome(replay: Replay) -> str:
    if not replay.finished:
        return "unfinished"
    contest = replay.header.start.order.contest
    if contest.allied or contest.goals:
        return "failed" if replay.winner is None else "accomplished"
    return "a draw" if replay.winner is None else f"{replay.briefing.teams[replay.winner].name} won"


class Library(MenuScreen):
    title = "Saved matches"

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self._paths = sorted(replay_folder().glob(f"*{SUFFIX}"), reverse=True)
        self._entries: dict[Path, Entry] = {}
        self._page = 1
        self._reading = False

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for row, entry in self._rows():
            slot = Rect(row.right - 146, row.top + 11, 134, 46)
            if entry.unfinished:
                widgets.append(
                    Button(slot.moved(-146, 0), "Continue", partial(self.window.resume, entry.path), PRIMARY)
                )
            if entry.turns:
                widgets.append(Button(slot, "Watch", partial(self.window.watch, entry.path)))
        if (pages := math.ceil(len(self._paths) / A_PAGE)) > 1:
            rect = Rect(self.sheet.right - 256, self.sheet.bottom - 72, 220, 42)
            widgets.append(
                Choice(rect, "", range(1, pages + 1), self._page, self._flip, f"Page {{}} of {pages}".format)
            )
        return [*widgets, self.back_button()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._reading and (unread := [path for path in self._on_show if path not in self._entries]):
            self._reading = True
            self.window.chores.start(partial(_entry, unread[0]), self._add, self.window.notice.show)

    def draw_page(self) -> None:
        super().draw_page()
        canvas = self.canvas
        if not self._paths:
            canvas.draw(characters.portrait(0, characters.Mood.WEARY), self.sheet.x, self.sheet.y - 20, 4)
            words = "Nothing yet. Every match that you play is saved here."
            canvas.text(words, self.sheet.x, self.sheet.y + 60, 20, p.PAPER, CENTRE)
        for row, (_, heading, detail, teams, _, _) in self._rows():
            canvas.panel(marks.plate(WELL), row)
            for team in range(teams):
                canvas.draw(
                    characters.head(team), row.left + 32 + 76 * team / max(teams - 1, 2), row.y + 7, 2
                )
            canvas.text(shorten(heading, 19, 570), row.left + 140, row.y - 11, 19, p.PAPER)
            canvas.text(
                shorten(detail, 14, 570), row.left + 140, row.y + 14, 14, p.MUTED if teams else p.ORANGE
            )

    @property
    def _on_show(self) -> list[Path]:
        return self._paths[(self._page - 1) * A_PAGE : self._page * A_PAGE]

    def _rows(self) -> Iterator[tuple[Rect, Entry]]:
        rects = column(self.sheet.left + 36, self.sheet.top + 90, self.sheet.width - 72, 68, 8)
        for rect, path in zip(rects, self._on_show, strict=False):
            yield rect, self._entries.get(path) or Entry(path, "Reading…", "")

    def _add(self, entry: Entry) -> None:
        """The focus stays where it is, except that it starts on the first row."""
        focused = self.focused.rect if self._entries else None
        self._entries[entry.path], self._reading = entry, False
        self.focus = next((index for index, each in enumerate(self.widgets()) if each.rect == focused), 0)

    def _flip(self, page: int) -> None:
        self._page = page
        self.focus = len(self.widgets()) - 2
