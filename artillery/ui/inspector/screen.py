"""The inspector: a replay that can be played, stepped through and questioned."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from artillery.replay.branch import write_branch
from artillery.replay.folder import new_replay_path
from artillery.replay.reader import Replay
from artillery.rules.analysis import Move, Verdict
from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.events import Decided
from artillery.rules.options import HUMAN
from artillery.rules.trace import Trace
from artillery.ui.controls.keys import Action
from artillery.ui.inspector.adviser import Adviser
from artillery.ui.inspector.chapters import Sight, moments
from artillery.ui.inspector.keys import BRANCH_KEY, FOLLOW_KEY, draw_keys
from artillery.ui.inspector.overlays import Overlay
from artillery.ui.inspector.playhead import Playhead
from artillery.ui.inspector.reasons import PANEL_WIDTH, SOLDIER, WHY, Reasons
from artillery.ui.inspector.review import WhatIf, draw_review
from artillery.ui.inspector.sheet import Sheet
from artillery.ui.inspector.subject import Subject
from artillery.ui.inspector.transport import SPEEDS, Transport
from artillery.ui.scene.camera import NORMAL_ZOOM
from artillery.ui.scene.scene import Scene
from artillery.ui.scene.setting import Setting
from artillery.ui.screens.field import Field
from levels.files import BadInput

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

REVIEW, WHAT_IF, KEYS = "Review", "What if", "Keys"
PAGES_FOR = {Sight.KILL: WHY, Sight.WAIT: WHY, Sight.MISTAKE: REVIEW, Sight.SOLDIER: SOLDIER}


class Inspector(Field):
    def __init__(
        self, window: "GameWindow", replay: Replay, setting: Setting, turn: int, match: Field | None = None
    ) -> None:
        """With a `match` this is its instant replay, which goes back to it and leaves the worker to it."""
        self.playhead, self._match = Playhead(replay, turn), match
        subject = Subject.recorded(replay, self.playhead.turn)
        super().__init__(window, Scene(window.stage, setting))
        self.reasons = Reasons(window.stage, self.scene, subject)
        self.reasons.go_to_decision = self.go_to_decision
        self.adviser = None if match else Adviser(window.link, replay)
        if self.adviser:
            self.what_if = WhatIf(window.cast, self.adviser, self.branch)
            self.reasons.pages |= {REVIEW: self._draw_review, WHAT_IF: self._draw_what_if}
        else:
            self.reasons.overlays.shown = {Overlay.FLIGHT, Overlay.SOLDIERS}
        self.reasons.pages[KEYS] = partial(draw_keys, bindings=window.bindings)
        self.transport = Transport(self)
        self.camera.aside, self.camera.footer = -PANEL_WIDTH / 2, self.transport.height
        self.playing = True
        self.speed: float = 1
        self._due = 0.0
        self._dragging: Callable[[float, float], None] = self._pan
        self.seek(turn)

    @property
    def verdicts(self) -> dict[int, Verdict]:
        return self.adviser.verdicts if self.adviser else {}

    def seek(self, turn: int, tick: int = 0) -> None:
        self.playhead.go_to(turn, tick)
        try:
            self.scene.jump(self.playhead.history(), self.playhead.frame)
            self._keep_up()
        except BadInput as error:
            self._stop(error)

    def step(self, ticks: int) -> None:
        """Pause, and go a tick on (1) or back (-1)."""
        self.playing, head = False, self.playhead
        if ticks > 0:
            self._run(1)
        elif head.tick:
            self.seek(head.turn.number, head.tick - 1)
        elif head.turn.number > 1:
            self.seek(head.turn.number - 1, head.replay.turn(head.turn.number - 1).ticks)

    def jump(self, sight: Sight) -> None:
        head, back = self.playhead, self.holding(Action.FINE_AIM)
        now, found = (head.turn.number, head.tick), list(moments(sight, head.replay.turns, self.verdicts))
        ahead = (
            [each for each in found[::-1] if each[:2] < now] if back else [m for m in found if m[:2] > now]
        )
        if not ahead:
            so_far = " so far" if sight is Sight.MISTAKE and self.adviser and self.adviser.busy else ""
            self.window.notice.show(
                f"Nothing of that kind {'earlier' if back else 'later'} in the match{so_far}."
            )
            return
        self.seek(ahead[0].turn, ahead[0].tick)
        self.playing, self.reasons.page = False, PAGES_FOR[sight]
        if sight is Sight.SOLDIER:
            self.reasons.soldiers.chosen = ahead[0].unit
        self.follow()

    def go_to_decision(self, index: int) -> None:
        turn = self.playhead.turn
        if ticks := [tick for tick, event in turn.events if isinstance(event, Decided)]:
            self.seek(turn.number, ticks[index % len(ticks)])
            self.playing = False

    def toggle_play(self) -> None:
        self.playing ^= True
        if self.reasons.page == WHAT_IF:
            self.reasons.page = WHY

    def follow(self) -> None:
        self.camera.free, self.camera.chosen_zoom = False, NORMAL_ZOOM

    def branch(self, player: str) -> None:
        path = new_replay_path()
        try:
            write_branch(self.playhead.replay, self.playhead.turn.number, player, path)
        except BadInput as error:
            self._stop(error)
        else:
            self.window.resume(path)

    def leave(self) -> None:
        if self._match:
            self.window.show(self._match)
        else:
            self.window.show_title()

    def update(self, seconds: float) -> None:
        self.playing &= self.reasons.page != WHAT_IF  # a question is about one turn
        pace = self.speed * self.playing
        ticks, self._due = divmod(self._due + seconds * pace * TICKS_PER_SECOND, 1)
        self._run(int(ticks))
        if self.adviser:
            self.reasons.advice = self._advice(self.adviser)
            self.adviser.update(self.playhead.turn.number)
        moving = self.playing and not self.playhead.at_end
        self.scene.interest = None if moving else self.reasons.interest()
        self.update_view(seconds, pace, self._due if moving else 1)
        if self._match and self.playing and self.playhead.at_end:
            self.leave()

    def _run(self, ticks: int) -> None:
        free = self.camera.free
        try:
            for _ in range(ticks):
                if not self.playhead.at_end:
                    self.advance(*self.playhead.step())
            self._keep_up()
        except BadInput as error:
            self._stop(error)
        self.camera.free = free

    def _keep_up(self) -> None:
        if self.reasons.subject.began is not self.playhead.turn.began:
            self.reasons.subject = Subject.recorded(self.playhead.replay, self.playhead.turn)

    def _stop(self, error: BadInput) -> None:
        self.playing = False
        self.window.notice.show(str(error))

    def _advice(self, adviser: Adviser) -> tuple[str, list[Trace]]:
        turn, page = self.playhead.turn.number, self.reasons.page
        if page == REVIEW and (verdict := adviser.verdicts.get(turn)):
            return "Better" if verdict.grade else "Best found", verdict.best.traces
        if page == WHAT_IF and isinstance(move := adviser.move(turn, self.what_if.player), Move):
            return move.player.capitalize(), move.traces
        return "", []

    def draw(self) -> None:
        self.scene.draw(cones=Overlay.SOLDIERS in self.reasons.overlays.shown)
        self.reasons.draw_over_map()
        self.hud.draw(self.canvas)
        self.reasons.draw_panel(self.mouse_on_screen)
        self.transport.draw()

    def _draw_review(self, sheet: Sheet) -> None:
        if self.adviser:
            draw_review(sheet, self.adviser, self.state.briefing, self.playhead.turn.number, self._pause_at)

    def _draw_what_if(self, sheet: Sheet) -> None:
        self.what_if.draw_page(sheet, self.playhead.turn.number)

    def _pause_at(self, turn: int) -> None:
        self.playing = False
        self.seek(turn)

    def key_down(self, name: str) -> None:
        reasons, turn, way = (
            self.reasons,
            self.playhead.turn.number,
            -1 if self.holding(Action.FINE_AIM) else 1,
        )
        decision = next((n for n, each in enumerate(reasons.subject.traces) if each is reasons.trace), 0)
        own_keys: dict[str, Callable[[], object]] = {
            "Escape": self.leave,
            FOLLOW_KEY: self.follow,
            **{sight.value: partial(self.jump, sight) for sight in Sight},
            **{str(n): partial(reasons.overlays.toggle, overlay) for n, overlay in enumerate(Overlay, 1)},
        }
        actions: dict[Action | None, Callable[[], object]] = {
            Action.FIRE: self.toggle_play,
            Action.PAUSE: self.leave if self.window.bindings.gamepad_in_use else self.toggle_play,
            Action.LEFT: partial(self.seek, turn - 1),
            Action.RIGHT: partial(self.seek, turn + 1),
            Action.LONG_JUMP: partial(self.step, 1),
            Action.HIGH_JUMP: partial(self.step, -1),
            Action.UP: partial(self._change_speed, 1),
            Action.DOWN: partial(self._change_speed, -1),
            Action.WEAPONS: partial(reasons.turn_page, way),
            Action.NEXT_FUSE: partial(reasons.pin_next, way),
            Action.BOUNCE: partial(self.go_to_decision, decision + way),
            Action.SHOW_KEYS: partial(setattr, reasons, "page", KEYS),
        }
        if reasons.page == WHAT_IF:
            own_keys[BRANCH_KEY] = partial(self.branch, HUMAN if way > 0 else self.what_if.player)
            actions[Action.NEXT_FUSE] = partial(self.what_if.levels().adjust, way)
            actions[Action.BOUNCE] = partial(self.what_if.commanders().adjust, way)
        if act := own_keys.get(name) or actions.get(self.window.bindings.action(name)):
            act()

    def _change_speed(self, step: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + step, len(SPEEDS) - 1))]

    def click(self) -> None:
        mouse = self.mouse_on_screen
        self._dragging = self.point
        if self.transport.track.holds(*mouse):
            self._dragging = self._scrub
            self._scrub(*self.mouse)
        elif not (self.reasons.click(mouse) or self.transport.rect.holds(*mouse)):
            self._dragging = self._pan
            self.look_by_minimap()

    def look(self, across: float, down: float) -> None:
        self._take_camera()
        super().look(across, down)

    def zoom(self, notches: float) -> None:
        if notches:
            self._take_camera()
            super().zoom(notches)

    def _take_camera(self) -> None:
        """From just where it is, which may be much further back than the player's own zoom."""
        if not self.camera.free:
            self.camera.free, self.camera.chosen_zoom = True, self.camera.zoom

    def _pan(self, x: float, y: float) -> None:
        self._take_camera()
        super().drag(x, y)

    def drag(self, x: float, y: float) -> None:
        self._dragging(x, y)

    def _scrub(self, x: float, y: float) -> None:
        self.point(x, y)
        turn, share = self.transport.timeline.moment_at(self.transport.track, self.mouse_on_screen[0])
        self.playing = False
        self.seek(turn, int(share * self.playhead.replay.turn(turn).ticks))
