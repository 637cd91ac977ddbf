"""Writing a scheme and the arsenal into the world, in the form that kernels read."""

from msgspec import structs

from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.frames import NOBODY
from artillery.rules.schemes import Scheme, Supply
from artillery.rules.weapons import WeaponRow, arsenal, weapon_index
from artillery.rules.world import Behaviour, Weapon, World
from terrain.records import table


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def new_world(scheme: Scheme, teams: int) -> World:
    world = World.zeroed()
    rules = world.rules
    rules.retreat_ticks = ticks(scheme.retreat_seconds)
    rules.fall_damage, rules.full_wind = scheme.fall_damage, scheme.wind
    rules.crate_health, rules.teams = scheme.crates.health, teams
    rows = [_numbers(row, scheme.weapons.get(name, Supply())) for name, row in arsenal().items()]
    table(rules.weapons)[: len(rows)] = rows
    return world


def _numbers(row: WeaponRow, supply: Supply) -> tuple[float, ...]:
    numbers = structs.asdict(row) | {
        "behaviour": Behaviour[row.behaviour.upper()],
        "fuse": ticks(row.fuse),
        "duration": ticks(row.duration),
        "spread": round(row.spread * 10),
        "lowest_aim": round(row.lowest_aim * 10),
        "highest_aim": round(row.highest_aim * 10),
        "fragment": weapon_index(row.fragment) if row.fragment else NOBODY,
        "charged": row.charged,
        "targeted": row.targeted,
        "delay_rounds": supply.delay,
        "crate_weight": supply.crate,
    }
    return tuple(numbers[name] for name in Weapon.__annotations__)
