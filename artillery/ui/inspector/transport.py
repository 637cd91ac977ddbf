"""The board under the battlefield: the timeline, and the buttons that move along it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.art.shapes import Art
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import board
from artillery.ui.inspector.chapters import Sight
from artillery.ui.inspector.reasons import draw_tip
from artillery.ui.inspector.sheet import Sheet, split
from artillery.ui.inspector.timeline import CELL_HEIGHT, Timeline
from artillery.ui.screens.widgets import PRIMARY, Button, Choice

if TYPE_CHECKING:
    from artillery.ui.inspector.screen import Inspector

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
GRAPH_HEIGHT, BUTTON_HEIGHT, MARGIN = 50, 34, 11
_BACK = marks.skip().placed(degrees=180)
_TICK_ON, _TICK_BACK = marks.arrow().placed(scale=1.2), marks.arrow().placed(degrees=180, scale=1.2)


class Transport:
    def __init__(self, inspector: "Inspector") -> None:
        self._inspector = inspector
        self.timeline = Timeline(inspector.playhead)
        graphed = inspector.adviser is not None and inspector.playhead.replay.is_deathmatch
        self._track_height = CELL_HEIGHT + GRAPH_HEIGHT * graphed
        self.height = self._track_height + BUTTON_HEIGHT + 2 * MARGIN + 5

    @property
    def rect(self) -> Rect:
        panel = self._inspector.reasons.rect
        return Rect(4, panel.bottom - self.height, panel.left - 6, self.height)

    @property
    def track(self) -> Rect:
        return self.rect.inset(MARGIN)._replace(height=self._track_height)

    def draw(self) -> None:
        inspector = self._inspector
        canvas, adviser, mouse = inspector.canvas, inspector.adviser, inspector.mouse_on_screen
        board(canvas, self.rect, 1)
        self.timeline.draw(canvas, self.track, adviser.chances if adviser else [], inspector.verdicts)
        row = Rect(self.track.left, self.track.bottom + 7, self.track.width, BUTTON_HEIGHT)
        sheet = Sheet(canvas, row, mouse, inspector.reasons.widgets)
        self._draw_buttons(sheet, row)
        self._draw_jumps(sheet, row)
        if inspector.camera.free:
            sheet.put(
                Button(
                    Rect(row.right - 150, self.rect.top - 40, 150, 34), "Follow the action", inspector.follow
                )
            )
        if self.track.holds(*mouse):
            turn, _ = self.timeline.moment_at(self.track, mouse[0])
            draw_tip(
                canvas, self.timeline.tip(turn, inspector.verdicts.get(turn)), (mouse[0], self.rect.top + 8)
            )
        for widget in sheet.widgets:
            if widget.hint and widget.rect.holds(*mouse):
                draw_tip(canvas, [widget.hint], (widget.rect.x, widget.rect.top + 8))

    def _draw_buttons(self, sheet: Sheet, row: Rect) -> None:
        inspector, number = self._inspector, self._inspector.playhead.turn.number
        buttons: tuple[tuple[str, Callable[[], object], Art], ...] = (
            ("Last turn", partial(inspector.seek, number - 1), _BACK),
            ("A tick back", partial(inspector.step, -1), _TICK_BACK),
            ("Play or pause", inspector.toggle_play, marks.pause() if inspector.playing else marks.play()),
            ("A tick on", partial(inspector.step, 1), _TICK_ON),
            ("Next turn", partial(inspector.seek, number + 1), marks.skip()),
        )
        for rect, (hint, act, picture) in zip(split(row._replace(width=196), 5, 2), buttons, strict=True):
            sheet.put(
                Button(
                    rect, "", act, PRIMARY if act == inspector.toggle_play else p.SLATE, picture, hint=hint
                )
            )
        speed = Rect(row.left + 202, row.top, 108, row.height)
        sheet.put(
            Choice(
                speed,
                "",
                SPEEDS,
                inspector.speed,
                partial(setattr, inspector, "speed"),
                "{:g}×".format,
                hint="Speed",
            )
        )
        words = f"Turn {number} of {len(inspector.playhead.replay.turns)}"
        sheet.canvas.text(words, speed.right + 8, row.y, 14, p.PAPER)

    def _draw_jumps(self, sheet: Sheet, row: Rect) -> None:
        inspector, leave = self._inspector, Rect(row.right - 66, row.top, 66, row.height)
        jumps = Rect(leave.left - 250, row.top + 4, 242, row.height - 8)
        sheet.canvas.text("Next", jumps.left - 32, row.y, 12, p.MUTED)
        for rect, sight in zip(split(jumps, len(Sight), 3), Sight, strict=True):
            sheet.tab(rect, sight.label, partial(inspector.jump, sight))
        sheet.put(Button(leave, "Leave", inspector.leave))
