"""What the timeline knows of each turn, and the moments that are worth jumping to."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from artillery.replay.deeds import deeds_of
from artillery.replay.reader import Turn
from artillery.rules import events as e
from artillery.rules.analysis import Verdict
from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.deeds import Deeds
from artillery.rules.frames import NOBODY

RUN_UP = 2 * TICKS_PER_SECOND
"""A jump to a kill lands this long before it."""


class Sight(Enum):
    """Each has its key."""

    KILL = "K"
    WAIT = "X"
    MISTAKE = "M"
    SOLDIER = "T"

    @property
    def label(self) -> str:
        return self.name.capitalize()


class Moment(NamedTuple):
    turn: int
    tick: int
    unit: int = NOBODY


class Chapter(NamedTuple):
    deeds: Deeds
    intent: str
    """Empty if nobody gave one."""
    weapon: str
    """The last that the worm used, if any."""
    sentence: str


def chapter_of(turn: Turn) -> Chapter:
    deeds, traces = deeds_of(turn), turn.traces
    used = [
        event.weapon for _, event in turn.events if isinstance(event, e.Fired) and event.unit == deeds.unit
    ]
    weapon = turn.briefing.weapons[used[-1]].name if used else ""
    return Chapter(deeds, traces[0].intent if traces else "", weapon, traces[0].sentence if traces else "")


def moments(sight: Sight, turns: list[Turn], verdicts: dict[int, Verdict]) -> Iterator[Moment]:
    """In order."""
    if sight is Sight.MISTAKE:
        yield from (Moment(number, 0) for number in sorted(verdicts) if verdicts[number].grade)
    placed: set[int] = set()
    for turn in turns:
        for tick, event in turn.events:
            match sight, event:
                case Sight.KILL, e.Died():
                    yield Moment(turn.number, max(tick - RUN_UP, 0))
                case Sight.WAIT, e.Decided(trace) if trace.intent == "wait":
                    yield Moment(turn.number, tick)
                case Sight.SOLDIER, e.SoldierChanged(unit):
                    if unit in placed:
                        yield Moment(turn.number, tick, unit)
                    placed.add(unit)
