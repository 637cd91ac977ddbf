"""The modes, from modes.toml."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from artillery.rules.modes.contest import SiteKind
from levels.toml_files import read_toml


class Mode(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    site: SiteKind | None = None
    sites: int = 0
    """On a generated map. There is always one flag for each team."""
    target: int = 0
    rounds: int = 0
    lives: int | None = None


@cache
def modes() -> dict[str, Mode]:
    return read_toml(Path(__file__).with_name("modes.toml"), dict[str, Mode])
