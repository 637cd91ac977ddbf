"""Watching a replay turn by turn, with each bot's reasons drawn over it."""

from functools import partial
from typing import TYPE_CHECKING

from artillery.replay.deeds import deeds_of
from artillery.replay.reader import Replay
from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.trace import Trace
from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.controls.keys import FUSE_KEYS, Action
from artillery.ui.gfx.canvas import CENTRE
from artillery.ui.gfx.rect import Rect, clamp
from artillery.ui.hud import prompts
from artillery.ui.hud.parts import board
from artillery.ui.hud.reasons import PANEL_WIDTH, Overlay, Reasons
from artillery.ui.scene.scene import Scene
from artillery.ui.scene.setting import Setting
from artillery.ui.screens.field import Field
from artillery.ui.screens.playhead import Playhead
from artillery.ui.screens.widgets import PRIMARY, Button, Choice, Widget
from levels.files import BadInput

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
BAR_HEIGHT = 96
HINTS: list[prompts.Hint] = [
    ((Action.FIRE, Action.LONG_JUMP), "Pause, step"),
    (prompts.SIDEWAYS, "Turn"),
    (prompts.UPRIGHT, "Speed"),
    (("1", "2", "3", Action.WEAPONS), "Overlays"),
]
_PREVIOUS = marks.skip().placed(degrees=180)


class Viewer(Field):
    def __init__(self, window: "GameWindow", replay: Replay, turn: int) -> None:
        self.playhead = Playhead(replay, turn)
        super().__init__(window, Scene(window.stage, Setting.painted(replay.briefing)))
        self.reasons = Reasons(self.scene)
        self.playing = True
        self.speed: float = 1
        self.camera.aside, self.camera.footer = -PANEL_WIDTH / 2, BAR_HEIGHT
        self._deeds = [deeds_of(each) for each in replay.turns]
        self._due = 0.0
        self._scrubbing = False
        self.seek(turn)

    @property
    def trace(self) -> Trace | None:
        """The decision in force or, before the turn's first, the one that is coming."""
        return self.state.trace or next(iter(self.playhead.turn.traces), None)

    def seek(self, turn: int, share: float = 0) -> None:
        self.playhead.go_to(turn, share)
        self.camera.free = False
        try:
            self.scene.jump(self.playhead.history(), self.playhead.frame)
        except BadInput as error:
            self._stop(error)

    def update(self, seconds: float) -> None:
        pace = self.speed * self.playing
        ticks, self._due = divmod(self._due + seconds * pace * TICKS_PER_SECOND, 1)
        self._step(int(ticks))
        self.update_view(seconds, pace, self._due if self.playing and not self.playhead.at_end else 1)

    def _step(self, ticks: int) -> None:
        try:
            for _ in range(ticks):
                if not self.playhead.at_end:
                    self.advance(*self.playhead.step())
        except BadInput as error:
            self._stop(error)

    def _stop(self, error: BadInput) -> None:
        self.playing = False
        self.window.notice.show(str(error))

    def draw(self) -> None:
        canvas, turn = self.canvas, self.state.turn
        self.scene.draw()
        self.reasons.draw_over_map(canvas, self.trace)
        self.hud.draw(canvas, BAR_HEIGHT)
        if turn and self.reasons.shown:
            self.reasons.draw_panel(canvas, self.trace, self.state.briefing.teams[turn.team].player)
        if self.window.settings.show_keys:
            prompts.draw_keys(canvas, HINTS, self.window.bindings, BAR_HEIGHT)
        board(canvas, self._bar)
        self._draw_timeline()
        for widget in self.widgets():
            widget.draw(canvas, widget.rect.holds(*self.mouse_on_hud))

    @property
    def _bar(self) -> Rect:
        view = self.window.stage.hud_view
        return Rect(10, view.height - BAR_HEIGHT - 4, view.width - 20, BAR_HEIGHT - 2)

    @property
    def _timeline(self) -> Rect:
        return Rect(self._bar.left + 14, self._bar.top + 12, self._bar.width - 28, 26)

    def widgets(self) -> list[Widget]:
        bar, number = self._bar, self.playhead.turn.number
        small, wide = Rect(bar.left + 12, bar.top + 46, 48, 40), Rect(bar.right - 104, bar.top + 46, 92, 40)
        set_speed = partial(setattr, self, "speed")
        return [
            Button(small, "", partial(self.seek, number - 1), picture=_PREVIOUS),
            Button(
                small.moved(52, 0),
                "",
                self._toggle_play,
                PRIMARY,
                marks.pause() if self.playing else marks.play(),
            ),
            Button(small.moved(104, 0), "", partial(self.seek, number + 1), picture=marks.skip()),
            Choice(
                small.moved(162, 0)._replace(width=126), "", SPEEDS, self.speed, set_speed, "{:g}×".format
            ),
            *(
                Button(
                    wide.moved(96 * index - 304, 0), each.value, partial(self._toggle, each), self._lamp(each)
                )
                for index, each in enumerate(Overlay)
            ),
            Button(wide, "Leave", self.window.show_title),
        ]

    def _lamp(self, overlay: Overlay) -> p.Colour:
        return p.BLUE if overlay in self.reasons.shown else p.SLATE

    def _draw_timeline(self) -> None:
        canvas, line, head = self.canvas, self._timeline, self.playhead
        width = line.width / len(self._deeds)
        for index, deeds in enumerate(self._deeds):
            cell = Rect(line.left + index * width, line.top, width * 0.94, line.height)
            canvas.fill(cell, p.team_colour(deeds.team), 1 if index + 1 == head.turn.number else 0.78)
            if deeds.damage and width > 26:
                canvas.text(str(deeds.damage), cell.x, cell.y, 12, p.INK, CENTRE)
        x = line.left + width * (head.turn.number - 1 + head.tick / head.turn.ticks)
        canvas.panel(marks.PILL, Rect.around(x, line.y, 7, line.height + 10), p.INK)
        canvas.fill(Rect.around(x, line.y, 3, line.height + 5), p.WHITE)
        words = f"Turn {head.turn.number} of {len(self._deeds)}"
        canvas.text(words, line.left + 304, line.bottom + 27, 17, p.PAPER)

    def _toggle_play(self) -> None:
        self.playing ^= True

    def _toggle(self, overlay: Overlay) -> None:
        self.reasons.shown ^= {overlay}

    def key_down(self, name: str) -> None:
        action = self.window.bindings.action(name)
        if overlay := dict(zip(FUSE_KEYS, Overlay, strict=False)).get(name):
            self._toggle(overlay)
        elif name == "Escape" or action is Action.HIGH_JUMP:
            self.window.show_title()
        elif action in (Action.FIRE, Action.PAUSE):
            self._toggle_play()
        elif action is Action.LONG_JUMP:
            self.playing = False
            self._step(1)
        elif action in (Action.LEFT, Action.RIGHT):
            self.seek(self.playhead.turn.number + (1 if action is Action.RIGHT else -1))
        elif action in (Action.UP, Action.DOWN):
            step = SPEEDS.index(self.speed) + (1 if action is Action.UP else -1)
            self.speed = SPEEDS[max(0, min(step, len(SPEEDS) - 1))]
        elif action is Action.WEAPONS:
            self.reasons.shown = set() if self.reasons.shown else set(Overlay)

    def click(self) -> None:
        x, y = self.mouse_on_hud
        self._scrubbing = self._timeline.holds(x, y)
        if self._scrubbing:
            self._scrub()
        elif not self.look_by_minimap():
            for widget in self.widgets():
                if widget.rect.holds(x, y):
                    widget.click(x, y)

    def drag(self, x: float, y: float) -> None:
        if self._scrubbing:
            self.point(x, y)
            self._scrub()
        else:
            super().drag(x, y)

    def _scrub(self) -> None:
        along = clamp((self.mouse_on_hud[0] - self._timeline.left) / self._timeline.width, 0, 0.99999)
        turn, share = divmod(along * len(self._deeds), 1)
        self.seek(int(turn) + 1, share)
