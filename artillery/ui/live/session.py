"""Paces the match that the worker is running: 60 ticks a second, whatever the frame rate."""

from collections.abc import Callable

from artillery.rules.commands import TICKS_PER_SECOND, Command
from artillery.ui.live.link import Link
from artillery.ui.live.messages import Failed, Lost, Opened, Resume, Start, Step, Ticked
from levels.files import BadInput

MAX_IN_FLIGHT = 8
"""Ticks asked for and not yet back, at normal pace. Beyond that the clock waits, as when a bot thinks."""


class WorkerLost(BadInput):
    def __init__(self) -> None:
        super().__init__("The match stopped unexpectedly. Every turn that was saved is under Saved matches.")


class Session:
    def __init__(self, link: Link, request: Start | Resume) -> None:
        self._link = link
        self._due = 0.0
        self.in_flight = 0
        self.waited = 0.0
        """Seconds since the worker last answered, while it owes an answer."""
        self.blend = 1.0
        link.send(request)

    def receive(self, seconds: float, patience: float = 0) -> list[Opened | Ticked]:
        replies: list[Opened | Ticked] = []
        for reply in self._link.replies(patience):
            if isinstance(reply, Failed):
                raise BadInput(reply.reason)
            if isinstance(reply, Lost):
                raise WorkerLost
            assert isinstance(reply, Opened | Ticked), "a session asks no questions"
            self.in_flight -= isinstance(reply, Ticked)
            replies.append(reply)
        self.waited = self.waited + seconds if self.in_flight and not replies else 0
        # What has come back is what was due a frame ago, so it is drawn with that frame's remainder.
        self.blend = 1 if self.in_flight else self._due
        return replies

    def run(self, seconds: float, pace: float, commands: Callable[[], list[Command]] = list) -> None:
        """Asks for the ticks that are due, calling `commands` once for each."""
        # The nudge keeps rounding from putting off a tick that is exactly due.
        ticks, self._due = divmod(self._due + seconds * pace * TICKS_PER_SECOND + 1e-9, 1)
        for _ in range(min(int(ticks), round(MAX_IN_FLIGHT * max(pace, 1)) - self.in_flight)):
            self._link.send(Step(commands()))
            self.in_flight += 1
