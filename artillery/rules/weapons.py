"""Weapons as data. Each row of weapons.toml sets the numbers of one shared behaviour."""

from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from artillery.rules.options import WeaponCard
from levels.toml_files import read_toml

GIRDER_HALF_LENGTH = 55.0
GIRDER_RADIUS = 5.0


_POWERS = "power"


class WeaponRow(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/weapons.md says what each number does. Lengths are px, speeds px/s and times seconds."""

    title: str
    behaviour: Literal[
        "flies", "bounces", "placed", "walks", "sky", "hitscan", "melee",
        "digs", "teleport", "heals", "girder", "rope", "jetpack", "parachute",
    ]  # fmt: skip
    group: str = ""
    """Its row in the picker. A weapon with none cannot be chosen: it is a fragment, or a soldier's."""
    help: str = ""
    damage: int = 0
    crater: float = 0
    speed: float = 0
    radius: int = 2
    wind: float = 0
    bounce: float = 0
    fuse: float = 0
    shots: int = 1
    burst: int = 1
    spread: float = 0
    reach: float = 0
    push: float = 0
    lift: float = 0
    duration: float = 0
    lowest_aim: float = -90
    highest_aim: float = 90
    fragment: str = ""
    fragments: int = 0
    scatter: float = 0
    flames: int = 0
    smoke: int = 0
    crates: int = 0
    homing: bool = False
    proximity: bool = False
    plants: bool = False
    guards: bool = False

    @property
    def charged(self) -> bool:
        return self.behaviour in ("flies", "bounces")

    @property
    def fused(self) -> bool:
        """Does the player set its fuse and bounce?"""
        return self.behaviour == "bounces" and not self.fuse

    @property
    def targeted(self) -> bool:
        return self.homing or self.behaviour in ("sky", "teleport", "girder")

    @property
    def aimed(self) -> bool:
        aims = ("flies", "bounces", "hitscan", "melee", "digs", "girder", "rope")
        return self.behaviour in aims and self.lowest_aim < self.highest_aim


@cache
def arsenal() -> dict[str, WeaponRow]:
    """Every weapon by name. Commands, frames and events number them in this order."""
    return read_toml(Path(__file__).with_name("weapons.toml"), dict[str, WeaponRow])


@cache
def weapon_rows() -> tuple[WeaponRow, ...]:
    """Every weapon by number."""
    return tuple(arsenal().values())


@cache
def weapon_index(name: str) -> int:
    return list(arsenal()).index(name)


def weapon_name(index: int) -> str:
    return list(arsenal())[index]


def weapon_names() -> list[str]:
    """The weapons that a team can own."""
    return [name for name, row in arsenal().items() if row.group not in ("", _POWERS)]


def power_names() -> list[str]:
    """A team has one charge for all of these, which comes back over several rounds."""
    return [name for name, row in arsenal().items() if row.group == _POWERS]


def weapon_cards() -> list[WeaponCard]:
    return [
        WeaponCard(
            *(name, row.title, row.help, row.group, row.behaviour),
            *(row.charged, row.aimed, row.fused, row.targeted),
            *(round(row.lowest_aim * 10), round(row.highest_aim * 10), row.reach),
        )
        for name, row in arsenal().items()
    ]
