"""The strip along the bottom: the graph of win chances over a cell for each turn."""

import math

from artillery.replay.wording import judgement, result
from artillery.rules.analysis import Chances, Verdict
from artillery.ui.art import marks, props
from artillery.ui.art import palette as p
from artillery.ui.art.icons import icon
from artillery.ui.art.shapes import Art, poly, solid, star
from artillery.ui.gfx.canvas import CENTRE, Canvas
from artillery.ui.gfx.rect import Rect, clamp
from artillery.ui.inspector.chapters import Chapter, chapter_of
from artillery.ui.inspector.playhead import Playhead
from artillery.ui.inspector.review import GRADE_MARKS
from artillery.ui.screens.widgets import WELL

CELL_HEIGHT = 38
FULL_DAMAGE = 120
MOST_CELLS = 120
"""In a longer match, neighbouring turns share a cell, which shows the weightiest of them."""
PICTURED_WIDTH, NUMBERED_WIDTH = 11, 19
"""The narrowest cells that have room for each."""
INTENTS = {
    "cover": solid(poly((-12, -13), (0, -16), (12, -13), (11, 4), (0, 16), (-11, 4)), p.STEEL),
    "pickup": props.ammo_crate().placed(scale=1.3),
    "advance": marks.arrow().placed(scale=1.7),
    "objective": solid(star(0, 0, 16, 7), p.GOLD),
    "wait": marks.pause(),
}


class Timeline:
    def __init__(self, playhead: Playhead) -> None:
        self._playhead = playhead
        self._chapters = [chapter_of(turn) for turn in playhead.replay.turns]
        step = math.ceil(len(self._chapters) / MOST_CELLS)
        runs = (
            (first, self._chapters[first : first + step]) for first in range(0, len(self._chapters), step)
        )
        self._cells = [(first, max(run, key=_weight), len(run)) for first, run in runs]

    def moment_at(self, rect: Rect, x: float) -> tuple[int, float]:
        """A turn, and how far through it."""
        turn, share = divmod(clamp((x - rect.left) / rect.width, 0, 0.99999) * len(self._chapters), 1)
        return int(turn) + 1, share

    def tip(self, turn: int, verdict: Verdict | None) -> list[str]:
        chapter = self._chapters[turn - 1]
        name = self._playhead.replay.briefing.units[chapter.deeds.unit].name
        lines = [f"Turn {turn}, {name}. {chapter.sentence}", result(chapter.deeds)]
        return lines + ([judgement(verdict)] if verdict and verdict.grade else [])

    def draw(self, canvas: Canvas, rect: Rect, chances: Chances, verdicts: dict[int, Verdict]) -> None:
        head, width = self._playhead, rect.width / len(self._chapters)
        graph = rect._replace(height=rect.height - CELL_HEIGHT - 3)
        if graph.height > 0:
            _draw_graph(canvas, graph, width, chances, verdicts)
        for index, chapter, turns in self._cells:
            cell = Rect(rect.left + index * width, rect.bottom - CELL_HEIGHT, turns * width, CELL_HEIGHT)
            lit = index < head.turn.number <= index + turns
            _draw_cell(canvas, cell._replace(width=max(cell.width * 0.94, cell.width - 2)), chapter, lit=lit)
        x = rect.left + width * (head.turn.number - 1 + head.tick / head.turn.ticks)
        canvas.fill(Rect.around(x, rect.y, 5, rect.height + 6), p.INK)
        canvas.fill(Rect.around(x, rect.y, 2, rect.height + 4), p.WHITE)


def _draw_graph(
    canvas: Canvas, rect: Rect, width: float, chances: Chances, verdicts: dict[int, Verdict]
) -> None:
    canvas.fill(rect, WELL)
    canvas.fill(Rect(rect.left, rect.y, rect.width, 1), p.SLATE)
    canvas.text("Chance to win" + "…" * (not chances), rect.left + 8, rect.top + 8, 11, p.MUTED)
    plot = rect.inset(2)
    turns = [*range(0, len(chances) - 1, math.ceil(len(chances) / MOST_CELLS) or 1), len(chances) - 1]
    for team in range(len(chances[0]) if chances else 0):
        points = [
            (rect.left + turn * width, plot.bottom - chances[turn][team] * plot.height) for turn in turns
        ]
        canvas.line(points, 2, p.team_colour(team))
    for verdict in verdicts.values():
        if verdict.grade:
            (mark, colour), x = GRADE_MARKS[verdict.grade], rect.left + (verdict.turn - 0.5) * width
            if width < NUMBERED_WIDTH:
                canvas.draw(marks.BEAD, x, rect.bottom - 4, 0.3, colour=colour)
            else:
                canvas.text(mark, x, rect.bottom - 7, 13, colour, CENTRE, outlined=True)


def _draw_cell(canvas: Canvas, cell: Rect, chapter: Chapter, *, lit: bool) -> None:
    deeds, colour = chapter.deeds, p.team_colour(chapter.deeds.team)
    canvas.fill(cell, colour, 0.6 if lit else 0.28)
    height = max(cell.height * min(deeds.damage / FULL_DAMAGE, 1), 2)
    canvas.fill(Rect(cell.left, cell.bottom - height, cell.width, height), colour, 0.9)
    if cell.width >= PICTURED_WIDTH and (picture := _picture(chapter)):
        canvas.draw(picture, cell.x, cell.top + 12, min(cell.width, 22) / 36)
    if deeds.damage and cell.width >= NUMBERED_WIDTH:
        canvas.text(str(deeds.damage), cell.x, cell.bottom - 8, 12, p.WHITE, CENTRE, outlined=True)
    for kill in range(deeds.kills):
        canvas.draw(
            marks.BEAD, cell.right - min(4, cell.width / 2), cell.top + 3 + 7 * kill, 0.4, colour=p.RED
        )


def _weight(chapter: Chapter) -> tuple[int, int]:
    return chapter.deeds.kills, chapter.deeds.damage


def _picture(chapter: Chapter) -> Art | None:
    """The intent or, for a shot or a human's turn, the weapon."""
    return INTENTS.get(chapter.intent) or (icon(chapter.weapon) if chapter.weapon else None)
