"""The turn that is being looked into, whether it is on record or still going on."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from artillery.replay.deeds import deeds_of
from artillery.replay.reader import Replay, Turn
from artillery.replay.wording import result
from artillery.rules import events as e
from artillery.rules.frames import Kind
from artillery.rules.options import Briefing
from artillery.rules.trace import Trace
from artillery.ui.scene.camera import Point


@dataclass
class Subject:
    briefing: Briefing
    began: e.TurnBegan
    player: str
    result: str = ""
    failure: str = ""
    """What its bot raised, if anything."""
    traces: list[Trace] = field(default_factory=list)
    shots: defaultdict[int, list[Point]] = field(default_factory=lambda: defaultdict(list))
    bullets: list[list[Point]] = field(default_factory=list)
    weapons: set[int] = field(default_factory=set)
    """Those that the worm has used."""
    over: bool = False

    @classmethod
    def recorded(cls, replay: Replay, turn: Turn) -> Self:
        player = replay.player(turn.began.team, turn.number)
        subject = cls(replay.briefing, turn.began, player, result(deeds_of(turn)))
        subject.see(turn.sprites(turn.at_rest or turn.ticks), (event for _, event in turn.events))
        return subject

    @property
    def flights(self) -> list[list[Point]]:
        """Where the worm's shots really went."""
        return [*self.shots.values(), *self.bullets]

    def see(self, sprites: NDArray[np.void], happened: Iterable[e.Event]) -> None:
        """Take in one tick, or many."""
        for event in happened:
            match event:
                case _ if self.over:
                    break
                case e.TurnEnded():
                    self.over = True
                case e.BotFailed(_, error):
                    self.failure = error
                case e.Decided(trace):
                    self.traces.append(trace)
                case e.Fired(self.began.unit, weapon):
                    self.weapons.add(weapon)
                case e.Bullet(weapon, x, y, to_x, to_y) if weapon in self.weapons:
                    self.bullets.append([(x, y), (to_x, to_y)])
        cards, shots = self.briefing.weapons, sprites[sprites["kind"] == Kind.SHOT]
        called = any(cards[weapon].behaviour == "sky" for weapon in self.weapons)
        for shot, weapon, team, x, y in shots[["id", "weapon", "team", "x", "y"]].tolist():
            if called or (team == self.began.team and weapon in self.weapons):
                self.shots[shot].append((x, y))
