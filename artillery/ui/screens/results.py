"""The result of a match."""

import math
from typing import TYPE_CHECKING

from msgspec.structs import replace

from artillery.rules.frames import NOBODY
from artillery.ui.art import characters, marks
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten
from artillery.ui.gfx.canvas import CENTRE, RIGHT
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import board
from artillery.ui.live.story import Award
from artillery.ui.screens.academy import lesson_after, play_level
from artillery.ui.screens.menu import PAGE, MenuScreen
from artillery.ui.screens.widgets import PRIMARY, WELL, Button, Widget
from artillery.ui.seeds import new_seed

if TYPE_CHECKING:
    from artillery.ui.screens.play import Play
    from artillery.ui.window import GameWindow


class Results(MenuScreen):
    pauses = False
    sheet = Rect.around(PAGE.x, PAGE.y, 1000, 600)

    def __init__(self, window: "GameWindow", play: "Play") -> None:
        super().__init__(window)
        self._play, self._briefing, self._contest = play, play.state.briefing, play.state.contest
        self.winner = play.state.ending.winner if play.state.ending else None
        self._healths, self._awards = play.story.health_by_turn(), play.story.awards()

    def widgets(self) -> list[Widget]:
        window, options = self.window, self._play.options
        again = replace(options, seed=new_seed())
        first = Rect(self.sheet.left + 36, self.sheet.bottom - 80, 296, 54)
        onwards = Button(
            first,
            "Rematch",
            lambda: window.play(again),
            PRIMARY,
            hint="The same map and teams, in new places.",
        )
        if self.winner is not None and (lesson := lesson_after(options.level)):
            onwards = Button(first, "Next lesson", lambda: play_level(window, lesson), PRIMARY)
        elif self._contest.goals:
            onwards = Button(first, "Again", lambda: window.play(again), PRIMARY)
        return [
            onwards,
            Button(first.moved(316, 0), "Watch the replay", lambda: window.watch(self._play.replay)),
            Button(first.moved(632, 0), "Main menu", self.back),
        ]

    def back(self) -> None:
        self.window.show_title()

    def draw_page(self) -> None:
        canvas, sheet = self.canvas, self.sheet
        board(canvas, sheet, 0.96)
        together = self._contest.allied or self._contest.goals
        if self.winner is None:
            canvas.text(
                "Not this time" if together else "A draw",
                sheet.x,
                sheet.top + 62,
                44,
                p.PAPER,
                CENTRE,
                outlined=True,
            )
        else:
            name = shorten(self._briefing.teams[self.winner].name, 44, 520)
            canvas.text(
                "Mission accomplished!" if together else f"{name} win!",
                sheet.x,
                sheet.top + 62,
                44,
                p.team_colour(self.winner),
                CENTRE,
                outlined=True,
            )
            for side in (-1, 1):
                hop = 14 * abs(math.sin(self.time * 5 + side)) * (not self.window.settings.reduced_motion)
                worm = characters.portrait(self.winner, characters.Mood.HAPPY)
                canvas.draw(worm, sheet.x + side * 390, sheet.top + 88 - hop, 2.8, wide=-side)
        canvas.text(self._subtitle(), sheet.x, sheet.top + 108, 18, p.MUTED, CENTRE)
        self._draw_graph(Rect(sheet.left + 36, sheet.top + 130, 560, 350))
        for row, award in enumerate(self._awards):
            self._draw_award(award, Rect(sheet.left + 616, sheet.top + 130 + 90 * row, 348, 80))

    def _subtitle(self) -> str:
        contest = self._contest
        if contest.goals:
            return f"{contest.goals_met} of {len(contest.goals)} goals met"
        if contest.allied:
            return f"{sum(site.team != NOBODY for site in contest.sites)} of {len(contest.sites)} posts held"
        return " – ".join(map(str, contest.scores)) if contest.sites else ""

    def _draw_graph(self, rect: Rect) -> None:
        canvas, turns = self.canvas, len(self._healths[0]) - 1
        canvas.panel(marks.plate(WELL), rect)
        plot = Rect(rect.left + 52, rect.top + 48, rect.width - 84, rect.height - 84)
        most = max(1, *map(max, self._healths))
        canvas.text("Health, turn by turn", rect.x, rect.top + 22, 15, p.MUTED, CENTRE)
        for share in (0, 0.5, 1):
            y = plot.bottom - share * plot.height
            canvas.line([(plot.left, y), (plot.right, y)], 1, p.SLATE)
            canvas.text(f"{most * share:.0f}", plot.left - 10, y, 12, p.MUTED, RIGHT)
        for turn in range(0, turns + 1, math.ceil(turns / 8)):
            canvas.text(
                str(turn), plot.left + plot.width * turn / turns, plot.bottom + 18, 12, p.MUTED, CENTRE
            )
        for team, healths in enumerate(self._healths):
            points = [
                (plot.left + plot.width * turn / turns, plot.bottom - plot.height * health / most)
                for turn, health in enumerate(healths)
            ]
            last = min(max((turn for turn, health in enumerate(healths) if health), default=0) + 1, turns)
            canvas.line(points[: last + 1], 3, p.team_colour(team))
            canvas.draw(characters.head(team), *points[last], 1.6)

    def _draw_award(self, award: Award, rect: Rect) -> None:
        canvas, unit = self.canvas, self._briefing.units[award.unit]
        canvas.panel(marks.plate(WELL), rect)
        canvas.draw(characters.head(unit.team), rect.left + 42, rect.y + 9, 2.6)
        canvas.text(award.title, rect.left + 84, rect.top + 20, 14, p.GOLD)
        canvas.text(shorten(unit.name, 20, 240), rect.left + 84, rect.y + 1, 20, p.team_colour(unit.team))
        canvas.text(award.deed, rect.left + 84, rect.bottom - 18, 14, p.MUTED)
