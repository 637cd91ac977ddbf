"""Making bots and soldiers from their names. Nothing heavy is imported until a match needs it."""

import runpy
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from traceback import extract_tb
from typing import TYPE_CHECKING, Self

from ai.commanders import Strategy, commander_names, load_commander
from ai.skills import skills
from artillery.rules.analysis import Analyst
from artillery.rules.controller import Controller, Garrison, View
from levels.files import BadInput, at_home, choose, note_input

if TYPE_CHECKING:
    from terrain.grid import Ints
    from terrain.landscape import Landscape

_PLAIN_BOTS = ("idle", "reflex")


@dataclass(frozen=True)
class Bots:
    trusted: tuple[str, ...] = ()
    """The `file.py:Class` players that were typed on the command line. No others are ever run."""

    def trusting(self, players: Iterable[str]) -> Self:
        return replace(self, trusted=(*self.trusted, *players))

    def players(self) -> list[str]:
        return [*_PLAIN_BOTS, *skills()]

    def commanders(self) -> list[str]:
        return commander_names()

    def check(self, player: str) -> str:
        if ".py:" in player:
            self._own_bot(player)
            return player
        typed, _, commander = player.partition(":")
        name = choose(typed, ["human", *self.players()], "player")
        if not commander.strip():
            return name
        if name not in skills():
            raise BadInput(f"only a skill level can have a commander, not {name}")
        strategy = load_commander(commander)
        return f"{name}:{commander.strip() if '.' in commander else strategy.name}"

    def import_minds(self) -> None:
        import ai.bot
        import ai.soldiers.garrison  # noqa: F401

    def controller(self, player: str, view: View, seed: int) -> Controller:
        from ai.bot import Bot
        from ai.reflex import Idle, Reflex

        if ".py:" in player:
            with _blaming(_file_of(player)):
                return self._own_bot(player)(view, seed)  # type: ignore[call-arg]
        name, _, commander = self.check(player).partition(":")
        if name in _PLAIN_BOTS:
            return Idle(view, seed) if name == "idle" else Reflex(view, seed)
        strategy = load_commander(commander) if commander else Strategy()
        return Bot(view, seed, skills()[name], strategy.modes.get(view.contest.mode, strategy))

    def garrison(self, view: View, seed: int) -> Garrison:
        from ai.soldiers.garrison import Soldiers

        return Soldiers(view, seed)

    def roaming_ground(self, landscape: "Landscape") -> "Ints":
        from ai.roaming import roaming_ground

        return roaming_ground(landscape)

    def analyst(self, replay: Path) -> Analyst:
        from ai.review.analyst import Reviewer

        return Reviewer(replay, self)

    def _own_bot(self, player: str) -> type[Controller]:
        file, name = _file_of(player), player.rpartition(":")[2]
        if player not in self.trusted:
            raise BadInput(f"{player!r} is a program, and those are only run from the command line")
        if not Path(file).is_file():
            raise BadInput(f"{file}: no such file")
        note_input(Path(file))
        with _blaming(file):
            found = runpy.run_path(file).get(name)
        if not isinstance(found, type):
            raise BadInput(f"{file}: it has no class {name!r}")
        return found


def _file_of(player: str) -> str:
    return str(at_home(Path(player.rpartition(":")[0])))


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    """A player's program that fails before the match begins is bad input."""
    try:
        yield
    except BadInput:
        raise
    except Exception as error:
        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == file]
        place = f"line {lines[-1]}: " if lines else ""
        raise BadInput(f"{file}: {place}{type(error).__name__}: {error}") from None
