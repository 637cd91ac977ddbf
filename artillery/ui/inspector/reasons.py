"""A turn's reasons: the overlays, their legend, and the panel down the right of the screen."""

from collections.abc import Callable
from functools import partial

from artillery.replay.wording import runner_up
from artillery.rules.options import HUMAN
from artillery.rules.trace import Candidate, Trace
from artillery.ui.art import characters
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten, text_width
from artillery.ui.gfx.canvas import RIGHT, Canvas
from artillery.ui.gfx.rect import Rect, clamp
from artillery.ui.hud.parts import board
from artillery.ui.inspector import pages
from artillery.ui.inspector.overlays import ADVICE, OPTION, Overlay, Overlays
from artillery.ui.inspector.sheet import LEADING, SIZE, Sheet, split
from artillery.ui.inspector.soldiers import Soldiers
from artillery.ui.inspector.subject import Subject
from artillery.ui.scene.camera import Interest, Point
from artillery.ui.scene.scene import Scene
from artillery.ui.screens.widgets import Widget
from artillery.ui.stage import Stage

PANEL_WIDTH = 384
SENTENCE_SIZE, SENTENCE_LINES = 16, 4
TABS_TOP = 164
HUD_ROWS, MARGIN = 60, 36
NOWHERE = (-1.0, -1.0)
WHY, MIND, SOLDIER = "Why", "Mind", "Soldier"


class Reasons:
    def __init__(self, stage: Stage, scene: Scene, subject: Subject) -> None:
        self._stage, self._scene, self.subject = stage, scene, subject
        self.overlays, self.soldiers = Overlays(stage, scene), Soldiers(stage.canvas, scene)
        self.pages: dict[str, Callable[[Sheet], None]] = {WHY: self._why, MIND: self._mind}
        if self.soldiers.ids:
            self.pages[SOLDIER] = self.soldiers.draw_page
        self.page = WHY
        self.advice: tuple[str, list[Trace]] = "", []
        """Somebody else's way of playing the turn, with a name to draw it by."""
        self.go_to_decision: Callable[[int], object] | None = None
        self.widgets: list[Widget] = []
        """Those of the last frame."""
        self._pinned: tuple[Trace | None, int] = None, 0
        self._shown = 0

    @property
    def trace(self) -> Trace | None:
        """The decision in force; before the turn's first, that one; after the turn, its last."""
        state, traces = self._scene.state, self.subject.traces
        return state.trace or next(iter(traces if state.turn is self.subject.began else traces[::-1]), None)

    @property
    def rect(self) -> Rect:
        width, height = (side / self._stage.unit for side in self._stage.canvas.pixels)
        return Rect(width - PANEL_WIDTH, 4, PANEL_WIDTH - 4, height - 8)

    @property
    def rival(self) -> Candidate | None:
        """The candidate that is being pointed at, unless that is the chosen one."""
        candidates = self.trace.candidates if self.trace and self.page == WHY else []
        return candidates[self._shown] if 0 < self._shown < len(candidates) else None

    def interest(self) -> Interest | None:
        """A view that holds all of what the panel is talking about."""
        points = self.soldiers.outline() if self.page == SOLDIER else self._outline()
        left, bottom = self.overlays.legend_rect.right, self.rect.bottom - self._scene.camera.footer
        clear = Rect(left, HUD_ROWS, self.rect.left - left, bottom - 2 * HUD_ROWS).inset(MARGIN)
        return Interest(points[0], points, within=clear) if points else None

    def _outline(self) -> list[Point]:
        traces = [*filter(None, [self.trace]), *self.advice[1]]
        plans = [plan for trace in traces for plan in trace.candidates[:1]] + [*filter(None, [self.rival])]
        points: list[Point] = [point for plan in plans for point in (plan.place, *plan.route, *plan.flight)]
        # A wild shot would drag the view far out to sea.
        width = self._scene.state.width
        points += [(x, y) for flight in self.subject.flights for x, y in flight if 0 <= x < width]
        points += [(body.x, body.y) for body, _ in self.overlays.victims(self.trace)]
        worm = self._scene.state.bodies.get(self.subject.began.unit)
        return points + ([(worm.x, worm.y)] if worm else [])

    def turn_page(self, step: int = 1) -> None:
        names = list(self.pages)
        self.page = names[(names.index(self.page) + step) % len(names)]

    def pin(self, index: int) -> None:
        self.page, self._pinned = WHY, (self.trace, index)

    def pin_next(self, step: int) -> None:
        if self.page == SOLDIER:
            self.soldiers.choose_next(step)
        elif self.trace and self.trace.candidates:
            self.pin((self._pinned_index + step) % len(self.trace.candidates))

    @property
    def _pinned_index(self) -> int:
        return self._pinned[1] if self._pinned[0] is self.trace else 0

    def covers(self, mouse: Point) -> bool:
        return self.rect.holds(*mouse) or self.overlays.legend_rect.holds(*mouse)

    def click(self, mouse: Point) -> bool:
        """False if it was not meant for the panel, the legend or a soldier."""
        if widget := next((each for each in self.widgets if each.rect.holds(*mouse)), None):
            widget.click(*mouse)
        elif not self.covers(mouse):
            if not self.soldiers.pick(*self._scene.camera.to_map(*mouse)):
                return False
            self.page = SOLDIER
        return True

    def draw_over_map(self) -> None:
        self._scene.look_at_map()
        self._scene.tags.always_named = True  # the panel speaks of worms by name
        self.overlays.draw(self.trace, self.subject.flights)
        if Overlay.SOLDIERS in self.overlays.shown:
            self.soldiers.draw(marked=self.page == SOLDIER)
        if self.rival:
            self.overlays.draw_plan(self.rival, OPTION, f"Option {self._shown + 1}")
        name, traces = self.advice
        for trace in traces:
            for plan in trace.candidates[:1]:
                self.overlays.draw_plan(plan, ADVICE, name if trace is traces[-1] else "")

    def draw_panel(self, mouse: Point = NOWHERE) -> None:
        """`mouse` is in screen units."""
        canvas, self.widgets = self._stage.canvas, []
        self._stage.look_at_screen()
        legend = Sheet(canvas, self.overlays.legend_rect.inset(7), mouse, self.widgets)
        self.overlays.draw_legend(legend, numbered=self.go_to_decision is not None)
        board(canvas, self.rect, 1)
        sheet = Sheet(canvas, self.rect.inset(13), mouse, self.widgets)
        self._draw_heading(sheet)
        sheet.y = self.rect.top + TABS_TOP
        for rect, name in zip(split(sheet.row(26), len(self.pages), 3), self.pages, strict=True):
            sheet.tab(rect, name, partial(setattr, self, "page", name), lit=name == self.page)
        self.pages[self.page](sheet)
        if not self.covers(mouse):
            draw_tip(canvas, self.overlays.spot_at(self.trace, *self._scene.camera.to_map(*mouse)), mouse)

    def _draw_heading(self, sheet: Sheet) -> None:
        canvas, subject, row = sheet.canvas, self.subject, sheet.row(30)
        team, name = subject.began.team, shorten(subject.briefing.units[subject.began.unit].name, 19, 120)
        canvas.draw(characters.head(team), row.left + 13, row.y + 3, 1.5)
        canvas.text(name, row.left + 32, row.y - 2, 19, p.team_colour(team))
        canvas.text(
            shorten(subject.player, 13, 100), row.left + 40 + text_width(name, 19), row.y, 13, p.MUTED
        )
        if self.go_to_decision and len(subject.traces) > 1:
            traces = subject.traces[:6]
            strip = Rect(row.right - 24 * len(traces), row.top + 2, 24 * len(traces), 22)
            for index, rect in enumerate(split(strip, len(traces), 2)):
                sheet.tab(
                    rect, str(index + 1), partial(self.go_to_decision, index), lit=traces[index] is self.trace
                )
            canvas.text("step" * (len(traces) < 4), strip.left - 5, strip.y, 12, p.MUTED, RIGHT)
        aside = runner_up(self.trace) if self.trace else ""
        sheet.write(self._sentence(), p.WHITE, SENTENCE_SIZE, SENTENCE_LINES - bool(aside))
        sheet.row(2)
        sheet.write(aside, p.PAPER, most=int((self.rect.top + TABS_TOP - sheet.y) / (SIZE * LEADING)) - 1)
        sheet.write(subject.result, p.MUTED, SIZE - 1, most=1)

    def _sentence(self) -> str:
        if self.subject.failure:
            return f"Its bot failed, so the turn was passed. {self.subject.failure}"
        if self.trace:
            return self.trace.sentence
        if self.subject.player == HUMAN:
            return "A human's turn: the reasons are their own."
        return "It has given no reasons." if self.subject.over else "Thinking…"

    def _why(self, sheet: Sheet) -> None:
        if self.trace:
            self._shown = pages.draw_why(sheet, self.trace, self._pinned_index, self.pin)

    def _mind(self, sheet: Sheet) -> None:
        if self.trace:
            pages.draw_mind(sheet, self.trace)


def draw_tip(canvas: Canvas, lines: list[str], at: Point) -> None:
    """A few lines just above a point on the screen."""
    if not lines:
        return
    lines = [shorten(line, 13, 560) for line in lines]
    width, height = max(text_width(line, 13) for line in lines) + 24, 18 * len(lines) + 16
    rect = Rect(
        clamp(at[0] - width / 2, 4, canvas.view.width - width - 4), at[1] - height - 12, width, height
    )
    board(canvas, rect, 1)
    for index, line in enumerate(lines):
        canvas.text(line, rect.left + 12, rect.top + 17 + 18 * index, 13, p.MUTED if index else p.PAPER)
