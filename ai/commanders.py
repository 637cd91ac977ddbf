"""Commanders: strategy tables that give a team its character across turns."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from artillery.rules.modes.contest import DEATHMATCH
from artillery.rules.options import MODES
from artillery.rules.schemes import by_weapon
from levels.files import by_name, within
from levels.toml_files import locate, names_in, read_toml
from levels.unused_keys import Unused

_FOLDER = Path(__file__).parent / "content" / "commanders"

Tactic = Literal["focus_fire", "pull_back", "kite", "hold_ground", "use_abilities"]
Scale = Annotated[float, Meta(ge=0, le=10)]
Points = Annotated[float, Meta(ge=-100, le=100)]


class Missions(Struct, frozen=True, forbid_unknown_fields=True):
    """What it wants of the place where a worm ends its turn."""

    close_in: Points = 0
    """For each 100 px nearer the enemy."""
    high_ground: Points = 0
    """For each 100 px higher."""
    zones: dict[Literal["open", "beach", "forest", "cave", "river"], Points] = {}


class Later(Struct, frozen=True, forbid_unknown_fields=True):
    round: int
    tactics: list[Tactic]


class Strategy(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/ai.md says what each key does. The defaults are a bot with no commander."""

    version: Literal[1] = 1
    name: str = ""
    about: str = ""
    caution: Scale = 1
    greed: Scale = 1
    thrift: Scale = 1
    zeal: Scale = 1
    """For the objective. With 0 it plays every mode as a deathmatch."""
    power: Literal["barrage", "supplydrop"] = "barrage"
    weapons: dict[str, Points] = {}
    missions: Missions = Missions()
    tactics: list[Tactic] = []
    later: list[Later] = []
    modes: dict[str, "Strategy"] = {}


def _is_for_deathmatch(table: Strategy, whole: Strategy) -> bool:
    return any(each is table and mode.strip().casefold() == DEATHMATCH for mode, each in whole.modes.items())


_UNUSED = (
    Unused(Strategy, "name modes", lambda table, whole: table is not whole, "this is one mode's table"),
    Unused(Strategy, "zeal", _is_for_deathmatch, "a deathmatch has no objective"),
)


def commander_names() -> list[str]:
    return names_in(_FOLDER)


def load_commander(file_or_name: str) -> Strategy:
    path = locate(file_or_name, "commander", _FOLDER)
    table = read_toml(path, Strategy, _UNUSED)

    def checked(strategy: Strategy, place: str) -> Strategy:
        weapons = by_weapon(strategy.weapons, f"{path}: {place}weapons")
        return structs.replace(strategy, name=table.name or path.stem, weapons=weapons)

    with within(f"{path}: modes"):
        modes = by_name(table.modes, MODES, "mode")
    modes = {mode: checked(each, f"modes.{mode}.") for mode, each in modes.items()}
    return structs.replace(checked(table, ""), modes=modes)
