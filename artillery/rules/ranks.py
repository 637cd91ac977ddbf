"""The kinds of soldier, from ranks.toml."""

from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from levels.files import choose, within
from levels.toml_files import read_toml


class Special(Struct, frozen=True, forbid_unknown_fields=True):
    weapon: str
    within: float


class Rank(Struct, frozen=True, forbid_unknown_fields=True):
    weapon: str
    sight: int
    cone: float
    """Above and below straight ahead."""
    best_range: float
    aims_at: Literal["head", "body", "feet"]
    noise: float
    health: int = 100
    machine: str = ""
    """One that it keeps in every zone."""
    specials: list[Special] = []
    """From the shortest range up."""


@cache
def ranks() -> dict[str, Rank]:
    return read_toml(Path(__file__).with_name("ranks.toml"), dict[str, Rank])


def rank_name(typed: str, place: str) -> str:
    with within(place):
        return choose(typed, ranks(), "kind of soldier")
