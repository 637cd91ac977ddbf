"""What the game asks of whoever reviews a replay, and the plain data that comes back."""

from typing import Protocol

from msgspec import Struct

from artillery.rules.trace import Trace

GRADES = {"blunder": 15, "mistake": 10, "inaccuracy": 5}
"""The points of win chance that a turn must lose to earn each, worst first."""

Chances = list[list[float]]
"""Each team's chance to win, from 0 to 1: at the start, then after each turn.

Empty for a match that is won by an objective and not by the fight. Its turns get no chance and no grade.
"""


class Move(Struct, frozen=True):
    """How a bot would have played a turn."""

    player: str
    summary: str
    damage: int
    own_damage: int
    chance: float | None
    """Its team's, once all has come to rest."""
    traces: list[Trace]


class Verdict(Struct, frozen=True):
    turn: int
    team: int
    chance: float | None
    """The team's, once all has come to rest."""
    lost: float
    """In points of win chance, against the best move found."""
    grade: str | None
    fault: str | None
    """For a graded turn: `aim` if what the player meant would have won back most of the loss, or `choice`."""
    best: Move


class Analyst(Protocol):
    """Answers questions about one replay, which it never changes. Turns count from 1."""

    def chances(self) -> Chances: ...

    def review(self, turn: int) -> Verdict:
        """Raises BadInput for a turn that was broken off."""

    def ask(self, turn: int, player: str) -> Move:
        """What a bot would do in the place of whoever played."""
