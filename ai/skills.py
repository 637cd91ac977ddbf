"""Skill levels: five skills, each at one of the grades in content/skills.toml."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from levels.toml_files import read_toml


class Aim(Struct, frozen=True):
    degrees: float
    power: float
    wind: float
    trials: int
    seeks_spots: bool


class Movement(Struct, frozen=True):
    seconds: float
    retreats: bool
    tools: bool


class Grenades(Struct, frozen=True):
    fuses: tuple[int, ...] = (1, 2, 3, 4, 5)
    banks: bool = True


class CloseCombat(Struct, frozen=True):
    shuns: tuple[str, ...]


class Confidence(Struct, frozen=True):
    caution: float
    looks_at_reply: bool
    surprise: float
    strategy: float


class Skill(Struct, frozen=True):
    aim: Aim
    movement: Movement
    grenades: Grenades
    close_combat: CloseCombat
    confidence: Confidence


class _Grades(Struct):
    aim: list[Aim]
    movement: list[Movement]
    grenades: list[Grenades]
    close_combat: list[CloseCombat]
    confidence: list[Confidence]


class _File(Struct):
    levels: dict[str, dict[str, int]]
    grades: _Grades


@cache
def skills() -> dict[str, Skill]:
    """By level, from the weakest up."""
    file = read_toml(Path(__file__).parent / "content" / "skills.toml", _File)
    return {
        level: Skill(**{skill: getattr(file.grades, skill)[grade - 1] for skill, grade in grades.items()})
        for level, grades in file.levels.items()
    }
