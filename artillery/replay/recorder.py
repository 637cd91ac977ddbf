"""Writing a replay while its match is played, a turn at a time."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np

from artillery.replay.format import Header, TurnRecord, chunk, start_of_file
from artillery.rules.commands import Command
from artillery.rules.events import Event
from artillery.rules.frames import Frame
from artillery.rules.match import Match
from levels.files import BadInput, cause, write_atomic


class Recorder:
    def __init__(self, path: Path, match: Match, beginning: bytes | None = None) -> None:
        """`beginning` is the file so far, for a match that is taken up again."""
        self.path, self.match = path, match
        game = match.game
        if beginning is None:
            header = Header(match.options, match.briefing, game.scheme, game.fixed_wind, game.snapshot())
            beginning = start_of_file() + chunk(header)
        write_atomic(path, beginning)
        self._start_turn()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def tick(self, commands: Sequence[Command] = ()) -> tuple[Frame, list[Event]]:
        if self.match.over:
            return self.match.frame(), []
        return self.note(self.match.tick(commands))

    def note(self, happened: list[Event]) -> tuple[Frame, list[Event]]:
        """Record the tick that the match has just run."""
        tick, frame = len(self._frames), self.match.frame()
        self._frames.append(frame)
        self._commands += [(tick, unit, int(verb), a, b) for unit, verb, a, b in self.match.sent]
        self._events += [(tick, event) for event in happened]
        if self.match.between_turns:
            self.close()
        return frame, happened

    def close(self) -> None:
        """Write out the turn so far. If it is not over, the match can still be resumed from this tick."""
        if not self._frames:
            return
        counts = np.array([len(frame.sprites) for frame in self._frames], "<u2")
        parts = [
            counts,
            *(frame.status for frame in self._frames),
            *(frame.sprites for frame in self._frames),
        ]
        frames = zlib.compress(b"".join(part.tobytes() for part in parts))
        end = self.match.game.snapshot() if self.match.between_turns else None
        record = TurnRecord(
            len(counts),
            self._commands,
            self._events,
            frames,
            end,
            end.hash if end else "",
            self.match.memories(),
        )
        self._start_turn()
        try:
            with self.path.open("ab") as file:
                file.write(chunk(record))
        except OSError as error:
            raise BadInput(f"{self.path}: cannot write: {cause(error)}") from None

    def _start_turn(self) -> None:
        self._frames: list[Frame] = []
        self._commands: list[tuple[int, int, int, int, int]] = []
        self._events: list[tuple[int, Event]] = []
