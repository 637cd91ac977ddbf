"""Checking the orders that a level gives its soldiers and bots. Carrying them out is up to their minds."""

from msgspec.structs import replace

from artillery.rules.frames import NOBODY
from artillery.rules.options import Unit
from artillery.rules.weapons import arsenal, weapon_names
from levels.files import BadInput, choose, within
from levels.level import OrderSpec

_NEEDS = {"move": "at", "attack": "target", "follow": "target", "interact": "what", "use": "item"}
_ENDLESS = ("defend", "seek")
_STEERED = ("rope", "jetpack", "parachute")


def with_checked_orders(roster: list[Unit]) -> list[Unit]:
    """The same units, with the names in their orders spelt as the roster and the arsenal do."""
    checked = []
    for index, unit in enumerate(roster):
        number = sum(other.team == unit.team for other in roster[:index])
        table = "soldiers" if unit.team == NOBODY else f"teams[{unit.team}].worms"
        orders: list[OrderSpec] = []
        for order in unit.orders:
            with within(f"{table}[{number}].orders[{len(orders)}]"):
                if orders and orders[-1].do in _ENDLESS and orders[-1].rounds is None:
                    raise BadInput(
                        f"it would be ignored, as the order to {orders[-1].do} before it never ends;"
                        " give that one `rounds`"
                    )
                orders.append(_checked(order, unit, roster))
        checked.append(replace(unit, orders=orders))
    return checked


def _checked(order: OrderSpec, unit: Unit, roster: list[Unit]) -> OrderSpec:
    needed = _NEEDS.get(order.do)
    if needed and getattr(order, needed) is None:
        raise BadInput(f"an order to {order.do} needs `{needed}`")
    if order.what == "alarm" and unit.team != NOBODY:
        raise BadInput("only a soldier can raise the alarm")
    if order.item is not None:
        items = [name for name in weapon_names() if arsenal()[name].behaviour not in _STEERED]
        order = replace(order, item=choose(order.item, items, "item"))
    if order.target is not None:
        names = [other.name for other in roster]
        target = choose(order.target, names, "unit")
        if names.count(target) > 1 or target == unit.name:
            raise BadInput(f"{target!r} must be the name of exactly one other unit")
        if order.do == "attack" and roster[names.index(target)].team == unit.team:
            raise BadInput(f"{target!r} is on its own side")
        order = replace(order, target=target)
    return order
