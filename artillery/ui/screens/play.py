"""A live match."""

from pathlib import Path
from typing import TYPE_CHECKING

from artillery.replay.reader import Replay
from artillery.rules import events as e
from artillery.rules.commands import Command, Verb
from artillery.rules.frames import Kind, Pose
from artillery.rules.options import HUMAN, WeaponCard
from artillery.ui.controls.keys import FUSE_KEYS, GROUP_KEYS, Action
from artillery.ui.controls.pilot import Pilot
from artillery.ui.hud import prompts
from artillery.ui.hud.contest import draw_prompt
from artillery.ui.hud.gauges import HURRY_SECONDS, draw_weapon_card, seconds_left, weapon_card_rect
from artillery.ui.hud.pointer import Pointer
from artillery.ui.inspector.live import LiveReasons
from artillery.ui.inspector.screen import Inspector
from artillery.ui.live.messages import Opened, Ticked
from artillery.ui.live.session import Session, WorkerLost
from artillery.ui.scene.camera import Interest
from artillery.ui.scene.scene import Scene
from artillery.ui.screens.field import Field
from artillery.ui.screens.pause import Pause
from artillery.ui.screens.picker import Picker, groups, usable
from artillery.ui.screens.results import Results
from levels.files import BadInput
from levels.level import lesson_names, level_names

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

FAST_PACE = 5
THINKING_AFTER = 0.08
CELEBRATION_SECONDS = 4.5


class Play(Field):
    def __init__(self, window: "GameWindow", session: Session, opened: Opened, replay: Path) -> None:
        scene = Scene(window.stage, opened.setting)
        scene.jump(opened.past, opened.frame)
        super().__init__(window, scene)
        self.session, self.options, self.replay = session, opened.options, replay
        self.story = opened.story
        self.pilot = Pilot()
        self.reasons = LiveReasons(window.stage, scene)
        self.pointer = Pointer(self.camera)
        self.human_unit: int | None = None
        self._just_resumed = bool(opened.past)
        in_mid_turn = self.state.active is not None and self.state.active.kind == Kind.WORM
        self.handing_over = in_mid_turn and self._is_human(self.state.turn)
        self._since_end = 0.0

    @property
    def weapon(self) -> WeaponCard | None:
        """What a human who may still shoot is holding."""
        worm = self.state.active
        if self.human_unit is None or worm is None or worm.weapon < 0 or not self.state.status.shots:
            return None
        return self.state.briefing.weapons[worm.weapon]

    @property
    def targeting(self) -> bool:
        return self.weapon is not None and self.weapon.targeted

    def update(self, seconds: float) -> None:
        try:
            self.catch_up(seconds)
        except WorkerLost as error:
            if not self.state.ending:
                self.window.recover(self.replay, self.state.turn.number if self.state.turn else 0, error)
                return
        except BadInput as error:
            self.window.show_title(str(error))
            return
        self._end_in_time(seconds)
        paused = not self.on_top and self.window.screens[-1].pauses
        fast = self.human_unit is None and self.holding(Action.FAST_FORWARD)
        pace = 0 if paused else FAST_PACE if fast else self.scene.pace
        if not (self.handing_over or self.state.ending):
            self.session.run(seconds, pace, self._commands)
        if self.session.waited > THINKING_AFTER and not self._is_human(self.state.turn):
            self.scene.tags.ponder()
        self.scene.interest = Interest(self.pointer.at) if self.targeting and self.pointer.steered else None
        self.update_view(seconds, pace, self.session.blend)

    def catch_up(self, seconds: float, patience: float = 0) -> None:
        for reply in self.session.receive(seconds, patience):
            if isinstance(reply, Ticked):
                self._take(reply)

    def _take(self, tick: Ticked) -> None:
        clock = seconds_left(self.state)
        self.human_unit = tick.human_unit
        self.advance(tick.frame, tick.events)
        self.story.see(tick.frame, tick.events)
        self.reasons.see(tick.frame, tick.events)
        for event in tick.events:
            if isinstance(event, e.TurnBegan):
                self.pilot.begin_turn()
                self.pointer.rest_near(self.state.bodies[event.unit])
                self.handing_over = self._is_human(event) and (self._just_resumed or self._humans_left() > 1)
            elif isinstance(event, e.MatchEnded):
                self._note_progress()
        self._just_resumed = False
        if self.weapon and clock != seconds_left(self.state) <= HURRY_SECONDS:
            self.window.mixer.play("tick")

    def _note_progress(self) -> None:
        level, won, teams = self.options.level, self.window.settings.levels_won, self.state.briefing.teams
        by_a_human = any(team.player == HUMAN and self.state.has_won(n) for n, team in enumerate(teams))
        if by_a_human and level and level in lesson_names() + level_names() and level not in won:
            won.append(level)
            self.window.save_settings()

    def _is_human(self, turn: e.TurnBegan | None) -> bool:
        return turn is not None and self.state.briefing.teams[turn.team].player == HUMAN

    def _humans_left(self) -> int:
        teams = zip(self.state.briefing.teams, self.state.team_healths(), strict=True)
        return sum(team.player == HUMAN and health > 0 for team, health in teams)

    def _end_in_time(self, seconds: float) -> None:
        if self.state.ending:
            self._since_end += seconds
            if self._since_end > CELEBRATION_SECONDS and self.on_top:
                self.window.push(Results(self.window, self))

    def _commands(self) -> list[Command]:
        worm = self.state.active
        if self.human_unit is None or worm is None:
            return []
        return self.pilot.commands(worm.id, worm.aim, aims=worm.pose not in (Pose.ROPE, Pose.JETPACK))

    def draw(self) -> None:
        canvas, window = self.canvas, self.window
        self.scene.draw(guided=window.settings.aim_guide and self.human_unit is not None)
        if not (self.on_top or isinstance(window.screens[-1], Picker | Pause)):
            return
        if self.weapon and self.weapon.targeted and self.state.active:
            self.scene.look_at_map()
            self.pointer.draw(canvas, self.weapon, self.state.active)
        if reasons := self.reasons.shown:
            reasons.draw_over_map()
        self.hud.draw(canvas)
        draw_weapon_card(canvas, self.camera.uncovered(canvas.view), self.state)
        if self.handing_over and self.on_top:
            prompts.draw_hand_over(canvas, self.state, window.bindings)
        elif self.on_top and not self.state.ending:
            draw_prompt(canvas, self.state, window.bindings)
            prompts.draw_keys(canvas, self._hints(), window.bindings)
        prompts.draw_long_wait(canvas, self.session.waited)
        if reasons:
            reasons.draw_panel(self.mouse_on_screen)

    def replay_last_turn(self) -> None:
        """The match waits meanwhile."""
        try:
            replay = Replay.open(self.replay)
            if not replay.turns:
                raise BadInput("No turn has been played yet.")
            self.window.show(
                Inspector(self.window, replay, self.state.setting, len(replay.turns), match=self)
            )
        except BadInput as error:
            self.window.notice.show(str(error))

    def _hints(self) -> list[prompts.Hint]:
        if not self.window.settings.show_keys:
            return [((Action.SHOW_KEYS,), "Keys")]
        hints = prompts.WATCHING if self.human_unit is None else prompts.hints_for(self.state, self.weapon)
        return [*hints, ((Action.PAUSE, Action.SHOW_KEYS), "Pause, hide these")]

    def key_down(self, name: str) -> None:
        action = self.window.bindings.action(name)
        if name == "Escape" or action is Action.PAUSE:
            self.window.push(Pause(self.window, self))
        elif action is Action.SHOW_KEYS:
            self.window.settings.show_keys ^= True
            self.window.save_settings()
        elif action is Action.INSTANT_REPLAY:
            self.replay_last_turn()
        elif action is Action.REASONS:
            self.reasons.toggle()
        elif self.handing_over:
            self.handing_over = action not in (Action.FIRE, Action.LONG_JUMP)
        elif self.human_unit is not None:
            self._command(name, action)

    def _command(self, name: str, action: Action | None) -> None:
        status = self.state.status
        if name in FUSE_KEYS:
            self.pilot.order(Verb.FUSE, int(name))
        elif name in GROUP_KEYS:
            self._next_in_group(GROUP_KEYS.index(name))
        elif action is Action.NEXT_FUSE:
            self.pilot.order(Verb.FUSE, status.fuse % len(FUSE_KEYS) + 1)
        elif action is Action.BOUNCE:
            self.pilot.order(Verb.BOUNCE, not status.bouncy)
        elif action is Action.WEAPONS:
            self.right_click()
        elif action is Action.FIRE and self.targeting and not self._ready_to_launch():
            self._mark_target()
        elif action is not None:
            self.pilot.press(action)
            if action in (Action.LEFT, Action.RIGHT, Action.LONG_JUMP, Action.HIGH_JUMP):
                self.camera.free = self.pointer.steered = False

    def key_up(self, name: str) -> None:
        if action := self.window.bindings.action(name):
            self.pilot.release(action)

    def _next_in_group(self, number: int) -> None:
        worm = self.state.active
        for weapons in list(groups(self.state).values())[number : number + 1]:
            ready = [weapon for weapon in weapons if usable(self.state, weapon)]
            if worm and ready:
                later = [weapon for weapon in ready if weapon > worm.weapon] if worm.weapon in ready else []
                self.select((later or ready)[0])
            else:
                self.window.mixer.play("refuse")

    def select(self, weapon: int) -> None:
        self.pilot.order(Verb.SELECT, weapon)
        self.window.mixer.play("move")

    def _ready_to_launch(self) -> bool:
        """A homing missile is marked with one press of the trigger, and launched with the next."""
        marked = self.state.status.targeted and not self.pointer.steered
        return bool(marked and self.weapon and self.weapon.charged)

    def _mark_target(self) -> None:
        self.pilot.order(Verb.TARGET, *map(round, self.pointer.at))
        self.pointer.steered = False
        if self.weapon and not self.weapon.charged:
            self.pilot.order(Verb.CHARGE)
            self.pilot.order(Verb.FIRE)

    def look(self, across: float, down: float) -> None:
        if self.targeting:
            self.pointer.steer(across, down, self.state)
        else:
            super().look(across, down)

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self.pointer.follow_mouse(x / self.window.stage.unit, y / self.window.stage.unit)

    def click(self) -> None:
        if self.reasons.shown and self.reasons.shown.click(self.mouse_on_screen):
            return
        if self.handing_over:
            self.handing_over = False
        elif weapon_card_rect(self.camera.uncovered(self.window.stage.hud_view)).holds(*self.mouse_on_hud):
            self.right_click()
        elif not self.look_by_minimap() and self.targeting:
            self._mark_target()

    def right_click(self) -> None:
        if self.human_unit is not None and not self.handing_over:
            self.window.push(Picker(self.window, self))
