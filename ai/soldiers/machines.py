"""The state machines of content/soldiers.toml."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from levels.toml_files import read_toml

State = Literal["passive", "aggressive", "defensive"]
Side = Literal["left", "middle", "right"]

UNHURT = 100


class Triggers(NamedTuple):
    health: int
    """In percent."""
    intruders: dict[Side, str]
    """On each side where there is one, how the soldier knows."""
    quiet_rounds: int


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    """It has one condition."""

    to: State
    health_at_most: int = 0
    intruder: list[Side] = []
    unhurt: bool = False
    quiet_rounds: int = 0

    def cause(self, triggers: Triggers) -> str | None:
        """Why it applies, if it does."""
        if self.health_at_most:
            return f"health is down to {triggers.health}%" if triggers.health <= self.health_at_most else None
        if self.intruder:
            return next((triggers.intruders[s] for s in self.intruder if s in triggers.intruders), None)
        if self.unhurt:
            return "unhurt, and no intruder" if triggers.health >= UNHURT else None
        return self.condition if triggers.quiet_rounds >= self.quiet_rounds else None

    @property
    def condition(self) -> str:
        if self.health_at_most:
            return f"health {self.health_at_most}% or less"
        if self.intruder:
            return f"intruder {' or '.join(self.intruder)}"
        return "unhurt" if self.unhurt else f"{self.quiet_rounds} quiet rounds"


class Machine(Struct, frozen=True, forbid_unknown_fields=True):
    conduct: dict[State, str]
    rules: list[Rule]

    def next_state(self, triggers: Triggers) -> tuple[State, str] | None:
        """By the first rule that applies, with its cause."""
        return next(((rule.to, cause) for rule in self.rules if (cause := rule.cause(triggers))), None)


@cache
def machines() -> dict[str, Machine]:
    """By zone, or by the name that a kind of soldier asks for."""
    return read_toml(Path(__file__).parent.parent / "content" / "soldiers.toml", dict[str, Machine])
