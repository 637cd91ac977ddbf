"""The state machines of content/soldiers.toml."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from levels.files import read_toml

State = Literal["passive", "aggressive", "defensive"]
Side = Literal["left", "middle", "right"]

FULL_HEALTH = 100


class Triggers(NamedTuple):
    health: int
    intruders: frozenset[Side]
    quiet_rounds: int


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    to: State
    health_at_most: int | None = None
    intruder: list[Side] = []
    unhurt: bool = False
    quiet_rounds: int = 0

    def cause(self, triggers: Triggers) -> str | None:
        """Why it applies, if it does."""
        seen = [side for side in self.intruder if side in triggers.intruders]
        conditions = [
            (
                self.health_at_most,
                triggers.health <= (self.health_at_most or 0),
                f"health is {triggers.health}",
            ),
            (self.intruder, bool(seen), f"intruder: {' and '.join(seen)}"),
            (self.unhurt, triggers.health >= FULL_HEALTH, "unhurt, and no intruder"),
            (
                self.quiet_rounds,
                triggers.quiet_rounds >= self.quiet_rounds,
                f"{self.quiet_rounds} quiet rounds",
            ),
        ]
        asked = [(holds, words) for wanted, holds, words in conditions if wanted]
        return ", ".join(words for _, words in asked) if all(holds for holds, _ in asked) else None


class Machine(Struct, frozen=True, forbid_unknown_fields=True):
    conduct: dict[State, str]
    rules: list[Rule]

    def next_state(self, state: State, triggers: Triggers) -> tuple[State, str]:
        for rule in self.rules:
            if (cause := rule.cause(triggers)) is not None:
                return rule.to, cause
        return state, "nothing has changed"


@cache
def machines() -> dict[str, Machine]:
    """By zone."""
    return read_toml(Path(__file__).parent.parent / "content" / "soldiers.toml", dict[str, Machine])
