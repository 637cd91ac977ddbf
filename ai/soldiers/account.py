"""A soldier's account of itself, for the record."""

from ai.soldiers.machines import Machine, Triggers
from ai.soldiers.perception import MIDDLE
from artillery.rules.events import Sensed
from artillery.rules.modes.contest import Spot
from artillery.rules.ranks import Rank
from artillery.rules.trace import Chart


def chart_of(name: str, machine: Machine) -> Chart:
    return Chart(name, [*machine.conduct.items()], [(rule.condition, rule.to) for rule in machine.rules])


def sensed(unit: int, rank: Rank, triggers: Triggers, lead: Spot | None) -> Sensed:
    seen_at = (int(lead[0]), int(lead[1])) if lead else None
    intruders = [*triggers.intruders.values()]
    return Sensed(
        unit, rank.sight, rank.cone, MIDDLE, triggers.health, intruders, triggers.quiet_rounds, seen_at
    )
