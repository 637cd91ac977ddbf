"""A place in a replay, which can run on or jump."""

from collections import defaultdict
from collections.abc import Iterator

from artillery.replay.reader import Replay
from artillery.rules.events import Event
from artillery.rules.frames import Frame


class Playhead:
    def __init__(self, replay: Replay, turn: int) -> None:
        self.replay = replay
        self.go_to(turn)

    def go_to(self, turn: int, share: float = 0) -> None:
        """That far through a turn, counted from 1."""
        self.turn = self.replay.turn(max(1, min(turn, len(self.replay.turns))))
        self.tick = min(int(share * self.turn.ticks), self.turn.ticks - 1)
        self._events = defaultdict[int, list[Event]](list)
        for tick, event in self.turn.events:
            self._events[tick].append(event)

    @property
    def frame(self) -> Frame:
        return self.turn.frame(self.tick)

    @property
    def at_end(self) -> bool:
        return self.turn is self.replay.turns[-1] and self.tick == self.turn.ticks - 1

    def history(self) -> Iterator[Event]:
        """Every event up to and including this tick's."""
        for turn in self.replay.turns[: self.turn.number]:
            yield from (event for tick, event in turn.events if turn is not self.turn or tick <= self.tick)

    def step(self) -> tuple[Frame, list[Event]]:
        self.tick += 1
        if self.tick == self.turn.ticks:
            self.go_to(self.turn.number + 1)
        return self.frame, self._events[self.tick]
