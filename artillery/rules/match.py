"""A game with its players: asks the bots and soldiers for their commands, and takes a human's."""

from collections.abc import Sequence
from random import Random
from typing import Protocol, Self

from artillery.rules import events
from artillery.rules.commands import Command, Verb
from artillery.rules.controller import Cast, Mind, Ticks, View
from artillery.rules.frames import Frame
from artillery.rules.game import Game, Phase
from artillery.rules.guard import Guarded
from artillery.rules.options import HUMAN, Briefing, MatchOptions, Team, Unit
from artillery.rules.sprites import Camera
from terrain.jit import working_seconds


class Setting(Protocol):
    """A game that is ready to play, whether new or taken up from a replay."""

    game: Game
    teams: list[Team]
    units: list[Unit]

    @property
    def briefing(self) -> Briefing: ...


class Match:
    def __init__(self, options: MatchOptions, cast: Cast, setting: Setting | None = None) -> None:
        cast.import_minds()  # before any kernel is called, so that theirs are compiled with the rules'
        if setting is None:
            from artillery.rules.staging import stage  # making maps takes SciPy and shapely

            setting = stage(options, cast)
        self.options, self.setting = options, setting
        self.game = game = self.setting.game
        self.sent: list[Command] = []
        """Every command of the last tick."""
        self.think_seconds = 0.0
        """The CPU time that the bot has taken over this turn."""
        self._camera = Camera(game.world)
        self._announced: list[events.Event] = []
        view = View(
            game.world,
            game.land,
            game.landscape,
            game.scheme,
            self.setting.units,
            self._announced.append,
            game.order.contest,
        )
        seeds = Random(f"minds {options.seed}")
        self._garrison = cast.garrison(view, seeds.getrandbits(31))
        self._bots = [
            None
            if team.player == HUMAN
            else Guarded(cast.controller(team.player, view, seeds.getrandbits(31)), self._announced.append)
            for team in self.setting.teams
        ]
        self._phase = Phase.BETWEEN_TURNS
        self._unit = 0
        self._bot_ticks: Ticks | None = None
        self._soldier_ticks: Ticks = iter(())

    @property
    def briefing(self) -> Briefing:
        return self.setting.briefing

    @property
    def over(self) -> bool:
        return self.game.order.over

    @property
    def winner(self) -> int | None:
        return self.game.order.winner

    @property
    def between_turns(self) -> bool:
        return self.game.phase is Phase.BETWEEN_TURNS

    @property
    def human_unit(self) -> int | None:
        """The unit that awaits a human's commands."""
        playing = self.game.phase is Phase.WORM and self.game.in_control
        return self._unit if playing and self._bots[self.game.order.team] is None else None

    def frame(self) -> Frame:
        return self._camera.frame()

    def tick(self, commands: Sequence[Command] = ()) -> list[events.Event]:
        """Run one tick, however long the bots take over it. `commands` are the human's."""
        human = self.human_unit
        sent = [command for command in commands if command.unit == human]
        if self._bot_ticks is not None and self.game.in_control:
            started = working_seconds()
            sent += next(self._bot_ticks, [Command(self._unit, Verb.SKIP)])
            self.think_seconds += working_seconds() - started
        return self.run([*sent, *next(self._soldier_ticks, ())])

    def run(self, commands: list[Command]) -> list[events.Event]:
        """Run one tick on just these commands, asking nobody."""
        self.sent = commands
        happened = self.game.tick(commands)
        if happened:
            for mind in filter(None, self._minds()):
                mind.witness(happened)
        if self.game.phase is not self._phase:
            self._enter(self.game.phase)
        if self._announced:
            happened += self._announced
            self._announced.clear()
        return happened

    def memories(self) -> list[bytes]:
        return [mind.memory() if mind else b"" for mind in self._minds()]

    def recall(self, memories: list[bytes]) -> Self:
        for mind, memory in zip(self._minds(), memories, strict=True):
            if mind and memory:
                mind.recall(memory)
        return self

    def _minds(self) -> list[Mind | None]:
        return [self._garrison, *self._bots]

    def _enter(self, phase: Phase) -> None:
        self._phase, self._bot_ticks, self._soldier_ticks = phase, None, iter(())
        if phase is Phase.SOLDIERS:
            self._soldier_ticks = self._garrison.play()
            return
        self._garrison.take_stock()
        if phase is Phase.WORM:
            self._unit, self.think_seconds = int(self.game.world.state.active), 0.0
            bot = self._bots[self.game.order.team]
            self._bot_ticks = bot.play(self._unit) if bot else None
            self._soldier_ticks = self._garrison.watch(self._unit)
