"""What the game asks of bots and soldiers, and what it shows them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from artillery.rules.commands import Command
from artillery.rules.events import Announcement, Event
from artillery.rules.modes.contest import Contest
from artillery.rules.options import Unit
from artillery.rules.schemes import Scheme

if TYPE_CHECKING:
    from artillery.rules.analysis import Analyst
    from artillery.rules.world import World
    from terrain.grid import Ints
    from terrain.land import Land
    from terrain.landscape import Landscape

Ticks = Iterator[Sequence[Command]]
"""The commands for one tick after another. The world has moved on a tick each time that it resumes."""


@dataclass(frozen=True)
class View:
    """The live match, to read and to copy but never to change."""

    world: "World"
    land: "Land"
    landscape: "Landscape"
    scheme: Scheme
    roster: list[Unit]
    announce: Callable[[Announcement], None]
    """Put a decision on record. It has no effect on the match."""
    contest: Contest = field(default_factory=Contest)
    moods: dict[int, str] = field(default_factory=dict)
    """Each soldier's state, which the garrison keeps up for all to see."""


class Mind(Protocol):
    """What it remembers between turns is saved with each of them."""

    def witness(self, events: Sequence[Event]) -> None:
        """See what every player sees, on each tick that something happens."""

    def memory(self) -> bytes: ...
    def recall(self, memory: bytes) -> None: ...


class Controller(Mind, Protocol):
    def play(self, unit: int) -> Ticks:
        """Play a worm's turn. When the commands run out, what is left of it is skipped."""


class Garrison(Mind, Protocol):
    def play(self) -> Ticks:
        """Play the soldiers' phase, which lasts until each of them has skipped or run out of time."""

    def watch(self, unit: int) -> Ticks:
        """Stand guard through a worm's turn."""

    def take_stock(self) -> None:
        """Notice what has changed, each time that the world comes to rest."""


class Cast(Protocol):
    """Makes the minds for a match."""

    def players(self) -> list[str]:
        """The names of the bots."""

    def commanders(self) -> list[str]:
        """The names that may follow a skill level, as in `veteran:turtle`."""

    def check(self, player: str) -> str:
        """A bot's name as we spell it, or BadInput."""

    def import_minds(self) -> None:
        """Import the bots and soldiers, whose kernels are then loaded with all the others."""

    def controller(self, player: str, view: View, seed: int) -> Controller: ...

    def garrison(self, view: View, seed: int) -> Garrison: ...

    def roaming_ground(self, landscape: "Landscape") -> "Ints":
        """The largest set of places between which a worm can go both ways on foot."""

    def analyst(self, replay: Path) -> "Analyst": ...
