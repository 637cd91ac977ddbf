"""Schemes: the numbers that a match is played by, in files that players can copy and change."""

from pathlib import Path
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, field, structs

from artillery.rules.frames import UNLIMITED
from artillery.rules.weapons import weapon_names
from levels.files import by_name, within
from levels.toml_files import locate, names_in, read_toml

T = TypeVar("T")

_FOLDER = Path(__file__).with_name("schemes")

Share = Annotated[float, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=0, le=40)]
Rounds = Annotated[int, Meta(ge=0, le=1000)]


class Supply(Struct, frozen=True, forbid_unknown_fields=True):
    ammo: Annotated[int, Meta(ge=0, le=99)] | Literal["unlimited"] = 0
    delay: Rounds = 0
    crate: Annotated[int, Meta(ge=0, le=1000)] = 0

    @property
    def count(self) -> int:
        return UNLIMITED if self.ammo == "unlimited" else self.ammo


class Crates(Struct, frozen=True, forbid_unknown_fields=True):
    start: Count = 3
    chance: Share = 0.35
    health_share: Share = 0.4
    health: Annotated[int, Meta(ge=1, le=999)] = 25


class SuddenDeathRules(Struct, frozen=True, forbid_unknown_fields=True):
    after_rounds: Rounds = 15
    sea_rise: Annotated[int, Meta(ge=0, le=500)] = 47
    health_loss: Annotated[int, Meta(ge=0, le=999)] = 5


class Scheme(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/weapons.md says what each key does. What a file leaves out is as in `classic`."""

    version: Literal[1] = 1
    about: str = ""
    health: Annotated[int, Meta(ge=1, le=999)] = 100
    turn_seconds: Annotated[float, Meta(ge=1, le=300)] = 45
    retreat_seconds: Annotated[float, Meta(ge=0, le=30)] = 3
    wind: Annotated[float, Meta(ge=0, le=1000)] = 250
    fall_damage: Annotated[float, Meta(ge=0, le=10)] = 1
    zones: bool = True
    mines: Count = 4
    barrels: Count = 3
    soldiers: Count = 3
    power_rounds: Rounds = 0
    draw_after_rounds: Annotated[int, Meta(ge=1, le=1000)] = 100
    crates: Crates = Crates()
    sudden_death: SuddenDeathRules = SuddenDeathRules()
    weapons: dict[str, Supply] = field(default_factory=lambda: load_scheme("classic").weapons)


def scheme_names() -> list[str]:
    return names_in(_FOLDER)


def load_scheme(file_or_name: str, folder: Path = Path()) -> Scheme:
    """Load a scheme of ours by name, or a file, whose path may be relative to `folder`."""
    path = locate(file_or_name, "scheme", _FOLDER, folder=folder)
    scheme = read_toml(path, Scheme)
    return structs.replace(scheme, weapons=by_weapon(scheme.weapons, f"{path}: weapons"))


def by_weapon(table: dict[str, T], place: str) -> dict[str, T]:
    """Check the keys of a table that a player typed, and spell them as the arsenal does."""
    with within(place):
        return by_name(table, weapon_names(), "weapon")
