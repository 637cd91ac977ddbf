"""A team's stock of weapons."""

from artillery.rules.events import Stocked
from artillery.rules.weapons import arsenal, power_names, weapon_index
from artillery.rules.world import World
from terrain.records import table


def stock_of(world: World, team: int) -> Stocked:
    count, state = len(arsenal()), world.state
    delays = table(world.rules.weapons)["delay_rounds"][:count] + 1 - state.round_number
    return Stocked(team, table(state.stocks[team].ammo)[:count].tolist(), delays.clip(0).tolist())


def charge_power(world: World, team: int, charge: int) -> None:
    for name in power_names():
        world.state.stocks[team].ammo[weapon_index(name)] = charge
