"""A bot may be a player's own, so nothing that it does wrong may end the match."""

import logging
from collections.abc import Callable, Sequence

from artillery.rules.commands import Command, Verb
from artillery.rules.controller import Controller, Ticks
from artillery.rules.events import Announcement, BotFailed, Event

_log = logging.getLogger(__name__)


class Guarded:
    """A bot that throws passes its turn or, if that was between turns, its next one."""

    def __init__(self, bot: Controller, announce: Callable[[Announcement], None]) -> None:
        self._bot, self._announce = bot, announce
        self._error: Exception | None = None

    def witness(self, events: Sequence[Event]) -> None:
        try:
            self._bot.witness(events)
        except Exception as error:
            self._error = self._error or error

    def memory(self) -> bytes:
        try:
            return bytes(self._bot.memory())
        except Exception as error:
            self._error = self._error or error
            return b""

    def recall(self, memory: bytes) -> None:
        self._bot.recall(memory)

    def play(self, unit: int) -> Ticks:
        try:
            if self._error:
                raise self._error
            for commands in self._bot.play(unit):
                yield [_well_formed(*command) for command in commands if command.unit == unit]
        except Exception as error:
            self._error = None
            _log.exception("A bot failed, and its turn is passed.")
            self._announce(BotFailed(unit, f"{type(error).__name__}: {error}"))


def _well_formed(unit: int, verb: int, a: int, b: int) -> Command:
    if max(abs(a), abs(b)) >= 2**31:
        raise ValueError(f"a command's number is out of range: {a}, {b}")
    return Command(int(unit), Verb(verb), int(a), int(b))
