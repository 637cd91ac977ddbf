"""A place in a replay, which can run on or jump."""

from collections import defaultdict

from artillery.replay.reader import Replay
from artillery.rules import events as e
from artillery.rules.frames import Frame
from artillery.ui.scene.history import History


class Playhead:
    def __init__(self, replay: Replay, turn: int) -> None:
        self.replay = replay
        self._history = History(replay.turns)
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
        so_far = [event for tick, event in self.turn.events if tick <= self.tick]
        return self._history.after(self.turn.number - 1) + so_far

    def step(self) -> tuple[Frame, list[e.Event]]:
        self.tick += 1
        if self.tick == self.turn.ticks:
            self.go_to(self.turn.number + 1)
        return self.frame, self._events[self.tick]
