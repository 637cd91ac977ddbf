"""A place in a replay, which can run on or jump."""

from collections import defaultdict

from artillery.replay.reader import Replay
from artillery.rules import events as e
from artillery.rules.frames import Frame

PASSING = (e.Bounced, e.Shouted, e.Bullet, e.Exploded, e.Jumped, e.Splashed, e.Hurt)
"""The commonest events that leave nothing behind them but what is in the frames."""


class Playhead:
    def __init__(self, replay: Replay, turn: int) -> None:
        self.replay = replay
        self._lasting = [
            [(t, v) for t, v in each.events if not isinstance(v, PASSING)] for each in replay.turns
        ]
        self.go_to(turn)

    def go_to(self, turn: int, tick: int = 0) -> None:
        """Turns count from 1, and a place past either end stops there."""
        self.turn = self.replay.turn(max(1, min(turn, len(self.replay.turns))))
        self.tick = max(0, min(tick, self.turn.ticks - 1))
        self._events = defaultdict[int, list[e.Event]](list)
        for when, event in self.turn.events:
            self._events[when].append(event)

    @property
    def frame(self) -> Frame:
        return self.turn.frame(self.tick)

    @property
    def at_end(self) -> bool:
        return self.turn is self.replay.turns[-1] and self.tick == self.turn.ticks - 1

    def history(self) -> list[e.Event]:
        """Enough of the events up to and including this tick's to bring a scene to it."""
        *before, current = self._lasting[: self.turn.number]
        past = [event for turn in before for _, event in turn]
        past += [event for tick, event in current if tick <= self.tick]
        survey = next((event for event in reversed(past) if isinstance(event, e.Surveyed)), None)
        return [event for event in past if event is survey or not isinstance(event, e.Surveyed)]

    def step(self) -> tuple[Frame, list[e.Event]]:
        self.tick += 1
        if self.tick == self.turn.ticks:
            self.go_to(self.turn.number + 1)
        return self.frame, self._events[self.tick]
