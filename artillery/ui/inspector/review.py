"""The panel's pages that weigh a turn against other ways of playing it."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from artillery.replay.wording import judgement, outcome
from artillery.rules.analysis import GRADES, Move, Verdict
from artillery.rules.controller import Cast
from artillery.rules.options import HUMAN, Briefing
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten
from artillery.ui.gfx.canvas import RIGHT
from artillery.ui.gfx.rect import Rect
from artillery.ui.inspector.adviser import Adviser
from artillery.ui.inspector.overlays import ADVICE
from artillery.ui.inspector.sheet import SIZE, Sheet, split
from artillery.ui.screens.planning import commandable
from artillery.ui.screens.widgets import PRIMARY, Button, Choice

GRADE_MARKS = {"inaccuracy": ("?!", p.CYAN), "mistake": ("?", p.GOLD), "blunder": ("??", (255, 110, 100))}
NO_COMMANDER = "none"
UNPLACED = Rect(0, 0, 0, 0)


def draw_review(
    sheet: Sheet, adviser: Adviser, briefing: Briefing, turn: int, go: Callable[[int], object]
) -> None:
    verdict = adviser.verdict(turn)
    sheet.row(8)
    if isinstance(verdict, str):
        sheet.write(verdict, p.MUTED, 15)
    else:
        _draw_verdict(sheet, verdict)
    if not adviser.chances:
        return
    sheet.heading("Chance to win", "after this turn")
    for chances in adviser.chances[turn : turn + 1]:
        for number, (team, chance) in enumerate(zip(briefing.teams, chances, strict=True)):
            sheet.meter(team.name, chance, f"{chance:.0%}", p.team_colour(number))
    graded = [each for each in adviser.verdicts.values() if each.grade]
    counts = Counter(each.grade for each in graded)
    tally = "  ".join(f"{counts[grade]} {GRADE_MARKS[grade][0]}" for grade in GRADES)
    sheet.heading("Costliest turns", f"{len(adviser.verdicts)} judged so far" if adviser.busy else tally)
    worst = sorted(graded, key=lambda each: -each.lost)[: sheet.rows_left()]
    for each in sorted(worst, key=lambda each: each.turn):
        row, colour = sheet.row(), GRADE_MARKS[each.grade or ""][1]
        sheet.link(row, f"Turn {each.turn}", partial(go, each.turn), lit=each.turn == turn)
        name = shorten(f"{each.turn}  {briefing.teams[each.team].name}", SIZE, 150)
        sheet.canvas.text(name, row.left + 4, row.y, SIZE, p.team_colour(each.team))
        words = f"{each.grade}, bad {each.fault}, −{int(each.lost)}"
        sheet.canvas.text(words, row.right - 4, row.y, SIZE, colour, RIGHT)


def _draw_verdict(sheet: Sheet, verdict: Verdict) -> None:
    sheet.write(judgement(verdict), GRADE_MARKS[verdict.grade][1] if verdict.grade else p.GREEN, 15)
    sheet.row(4)
    sheet.write(f"{'Better' if verdict.grade else 'The best found'}: {verdict.best.summary}.", ADVICE, 14, 4)
    sheet.write(outcome(verdict.best, verdict), p.MUTED)


class WhatIf:
    def __init__(self, cast: Cast, adviser: Adviser, branch: Callable[[str], object]) -> None:
        self._cast, self._adviser, self._branch = cast, adviser, branch
        self._levels, self._commanders = cast.players(), [NO_COMMANDER, *cast.commanders()]
        self._commanded = commandable(cast)
        self.level, self.commander = self._levels[-1], NO_COMMANDER

    @property
    def player(self) -> str:
        commanded = self.commander != NO_COMMANDER and self.level in self._commanded
        return f"{self.level}:{self.commander}" if commanded else self.level

    def levels(self, rect: Rect = UNPLACED) -> Choice[str]:
        return Choice(rect, "Level", self._levels, self.level, partial(setattr, self, "level"))

    def commanders(self, rect: Rect = UNPLACED) -> Choice[str]:
        return Choice(
            rect, "Commander", self._commanders, self.commander, partial(setattr, self, "commander")
        )

    def draw_page(self, sheet: Sheet, turn: int) -> None:
        sheet.heading("What would another bot do here?")
        sheet.put(self.levels(sheet.row(38).inset(3)))
        sheet.put(self.commanders(sheet.row(38).inset(3)))
        sheet.row(8)
        self._draw_answer(sheet, self._adviser.move(turn, self.player), turn)
        sheet.y = sheet.rect.bottom - 92
        mine, theirs = split(sheet.row(46).inset(3), 2, 10)
        sheet.put(Button(mine, "Take over", partial(self._branch, HUMAN), PRIMARY))
        sheet.put(Button(theirs, "Let it play on", partial(self._branch, self.player)))
        sheet.row(6)
        sheet.write(
            "Either starts a new match from the beginning of this turn. This one stays as it is.", p.MUTED
        )

    def _draw_answer(self, sheet: Sheet, move: Move | str, turn: int) -> None:
        if isinstance(move, str):
            sheet.write(move, p.MUTED, 15)
            return
        for trace in move.traces[:3]:
            sheet.write(trace.sentence, ADVICE, 14, 3)
            sheet.row(4)
        sheet.write(outcome(move, self._adviser.verdicts.get(turn)))
