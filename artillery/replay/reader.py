"""Opening a replay. Nothing here needs the rules' kernels or any bot."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Self

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from artillery.replay.checks import check_frames, check_header, check_turn
from artillery.replay.format import (
    MAX_CHUNK_BYTES,
    MAX_FILE_BYTES,
    Header,
    TurnRecord,
    chunks,
    decode,
    inflate,
)
from artillery.rules import events as e
from artillery.rules.commands import Command, Verb
from artillery.rules.frames import SPRITE, STATUS, Frame
from artillery.rules.modes.contest import DEATHMATCH
from artillery.rules.options import Briefing
from artillery.rules.trace import Trace
from levels.files import BadInput, read_bytes
from terrain.landscape import Landscape
from terrain.materials import Box


@dataclass(frozen=True, eq=False)
class Turn:
    path: Path
    briefing: Briefing
    allied: bool
    """All teams are on one side."""
    number: int
    record: TurnRecord
    end_offset: int

    @property
    def ticks(self) -> int:
        return self.record.ticks

    @property
    def events(self) -> list[tuple[int, e.Event]]:
        return self.record.events

    @property
    def traces(self) -> list[Trace]:
        return [event.trace for _, event in self.events if isinstance(event, e.Decided)]

    @property
    def began(self) -> e.TurnBegan:
        return next(event for _, event in self.events if isinstance(event, e.TurnBegan))

    @property
    def at_rest(self) -> int | None:
        """The tick on which all that the worm set off was over, unless the turn was broken off before."""
        return next((tick for tick, event in self.events if isinstance(event, e.TurnEnded)), None)

    def commands(self) -> list[list[Command]]:
        """The commands of each tick."""
        by_tick: list[list[Command]] = [[] for _ in range(self.ticks)]
        for tick, unit, verb, a, b in self.record.commands:
            by_tick[tick].append(Command(unit, Verb(verb), a, b))
        return by_tick

    def frame(self, tick: int) -> Frame:
        starts, statuses, sprites = _frames(self)
        return Frame(statuses[tick], sprites[starts[tick] : starts[tick + 1]])

    def sprites(self, ticks: int) -> NDArray[np.void]:
        """Those of the first so many frames, one frame after another."""
        starts, _, sprites = _frames(self)
        return sprites[: starts[ticks]]


@lru_cache(maxsize=4)
def _frames(turn: Turn) -> tuple[NDArray[np.int64], NDArray[np.void], NDArray[np.void]]:
    try:
        data = inflate(turn.record.frames, MAX_CHUNK_BYTES)
        counts = np.frombuffer(data, "<u2", turn.ticks)
        statuses = np.frombuffer(data, STATUS, turn.ticks, counts.nbytes)
        sprites = np.frombuffer(data, SPRITE, int(counts.sum()), counts.nbytes + statuses.nbytes)
        check_frames(statuses, sprites, turn.briefing)
    except ValueError:
        raise BadInput(f"{turn.path}: turn {turn.number}: its frames are damaged") from None
    return np.concatenate([[0], np.cumsum(counts, dtype=np.int64)]), statuses, sprites


@dataclass(frozen=True)
class Replay:
    path: Path
    header: Header
    turns: list[Turn]
    header_end: int

    @classmethod
    def open(cls, path: Path) -> Self:
        """A file that a crash cut short opens up to its last whole turn."""
        header, header_end, turns = None, 0, list[Turn]()
        data = read_bytes(path, MAX_FILE_BYTES)
        try:
            for contents, end in chunks(data):
                if header is None:
                    check_header(first := decode(contents, Header))
                    header, header_end = first, end
                else:
                    check_turn(record := decode(contents, TurnRecord), header.briefing)
                    if turns and turns[-1].record.end is None:
                        turns.pop()  # it was broken off, and this is the same turn, taken up again
                    allied = header.start.order.contest.allied
                    turns.append(Turn(path, header.briefing, allied, len(turns) + 1, record, end))
            if header is None:
                raise ValueError("cut off before the match began")
        except ValueError as error:
            place = f"turn {len(turns) + 1}: " if header else ""
            raise BadInput(f"{path}: {place}{error}") from None
        return cls(path, header, turns, header_end)

    @property
    def briefing(self) -> Briefing:
        return self.header.briefing

    @property
    def finished(self) -> bool:
        end = self.turns[-1].record.end if self.turns else None
        return end is not None and end.order.over

    @property
    def is_deathmatch(self) -> bool:
        return self.header.start.order.contest.mode == DEATHMATCH

    @property
    def winner(self) -> int | None:
        last = self.turns[-1].events if self.turns else []
        return next((event.winner for _, event in last if isinstance(event, e.MatchEnded)), None)

    def turn(self, number: int) -> Turn:
        if not 1 <= number <= len(self.turns):
            raise BadInput(
                f"{self.path}: there is no turn {number}; it has {len(self.turns)}, counted from 1"
            )
        return self.turns[number - 1]

    def player(self, team: int, turn: int) -> str:
        """Who had the team on that turn."""
        later = (
            each.former_player for each in self.header.branches if each.team == team and each.turn > turn
        )
        return next(later, self.briefing.teams[team].player)

    def land_after(self, turns: int) -> Landscape:
        happened = [event for turn in self.turns[:turns] for _, event in turn.events]
        land = self.briefing.land
        for survey in [event for event in happened if isinstance(event, e.Surveyed)][-1:]:
            land = replace(land, zones=survey.zones, trees=survey.trees)
        landscape = Landscape.restore(land)
        for event in happened:
            if isinstance(event, e.Reshaped):
                patch = np.frombuffer(event.materials, np.uint8).reshape(-1, event.width)
                box = Box(event.left, event.top, event.left + event.width, event.top + len(patch))
                landscape.materials[box.slices] = patch
        return landscape
