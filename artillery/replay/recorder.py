"""Writing a replay while its match is played, a turn at a time."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np

from artillery.replay.format import Header, TurnRecord, chunk, start_of_file
from artillery.replay.journal import Journal
from artillery.rules.commands import Command
from artillery.rules.events import Event
from artillery.rules.frames import Frame
from artillery.rules.match import Match
from levels.files import BadInput, cause


class Recorder:
    """If a turn cannot be written it raises BadInput, once, and from then on records nothing."""

    def __init__(self, path: Path, match: Match, journal: Journal | None = None) -> None:
        """`journal` is the file so far, for a match that is taken up again."""
        self.path, self.match = path, match
        game = match.game
        self.saved_turns = game.order.turn
        if journal is None:
            header = Header(match.options, match.briefing, game.scheme, game.fixed_wind, game.snapshot())
            journal = Journal.create(path, start_of_file() + chunk(header))
        self._journal: Journal | None = journal
        self._start_turn()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is KeyboardInterrupt:
            self._start_turn()  # it may have come in mid-tick, so this turn's record cannot be trusted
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
            self._write_turn()
        return frame, happened

    def close(self) -> None:
        """Write out the turn so far. If it is not over, the match can still be resumed from this tick."""
        self._write_turn()
        self._let_go()

    def _write_turn(self) -> None:
        record = self._record() if self._frames else None
        self._start_turn()
        if record is None or self._journal is None:
            return
        try:
            self._journal.append(chunk(record))
        except OSError as error:
            self._let_go()
            raise BadInput(
                f"{self.path}: cannot write: {cause(error)}. Recording stopped after turn {self.saved_turns}"
            ) from None
        self.saved_turns += record.end is not None

    def _let_go(self) -> None:
        if self._journal:
            self._journal.close()
        self._journal = None

    def _record(self) -> TurnRecord:
        counts = np.array([len(frame.sprites) for frame in self._frames], "<u2")
        parts = [
            counts,
            *(frame.status for frame in self._frames),
            *(frame.sprites for frame in self._frames),
        ]
        frames = zlib.compress(b"".join(part.tobytes() for part in parts))
        end = self.match.game.snapshot() if self.match.between_turns else None
        return TurnRecord(
            len(counts),
            self._commands,
            self._events,
            frames,
            end,
            end.hash if end else "",
            self.match.memories(),
        )

    def _start_turn(self) -> None:
        self._frames: list[Frame] = []
        self._commands: list[tuple[int, int, int, int, int]] = []
        self._events: list[tuple[int, Event]] = []
