"""Working through the orders that a level gives a soldier or a bot's worm."""

import math

from msgspec import Struct

from ai.senses import Seen, foes_of, look_round
from artillery.rules.controller import View
from artillery.rules.frames import Kind
from artillery.rules.modes.contest import Spot
from levels.level import OrderSpec

ARRIVED = 30.0
DEFENCE = 75.0
"""How far a defender strays from its place."""
FILE_GAP = 40.0
"""Between one follower and the next."""
_BY_THE_MARK = 120.0


class Duty(Struct):
    """How far a unit has got with its orders."""

    step: int = 0
    since_round: int = 1
    crate: int | None = None
    post: Spot | None = None
    """What a worm defends if its order names no place."""

    def finish(self, view: View) -> None:
        self.step, self.since_round = self.step + 1, int(view.world.state.round_number)
        self.crate = self.post = None

    def order(self, view: View, me: Seen) -> OrderSpec | None:
        """The first that is not yet done."""
        orders = view.roster[me.id].orders
        while self.step < len(orders) and self._done(view, me, orders[self.step]):
            self.finish(view)
        return orders[self.step] if self.step < len(orders) else None

    def spot(self, view: View, me: Seen, order: OrderSpec) -> Spot | None:
        """Where an order takes the unit, if anywhere."""
        if order.what == "crate":
            return next((body.x, body.y) for body in look_round(view.world) if body.id == self.crate)
        if order.do == "follow":
            leader = quarry(view, me, order)
            assert leader is not None
            files = [unit.orders for unit in view.roster[: me.id + 1]]
            place = sum(any(o.do == "follow" and o.target == order.target for o in file) for file in files)
            return leader.x - leader.facing * place * FILE_GAP, leader.y
        if order.do in ("attack", "seek"):
            target = quarry(view, me, order)
            return (target.x, target.y) if target else None
        return None if order.do == "use" else order.at

    def _done(self, view: View, me: Seen, order: OrderSpec) -> bool:
        """An alarm or an item is done when its user says so."""
        if order.rounds and view.world.state.round_number >= self.since_round + order.rounds:
            return True
        if order.do == "move" and order.at:
            return has_reached(me.x, me.y, order.at)
        if order.what == "crate":
            crates = [b for b in look_round(view.world) if b.kind in (Kind.HEALTH_CRATE, Kind.AMMO_CRATE)]
            if self.crate is None and crates:
                self.crate = min(crates, key=lambda crate: crate.distance(*order.at or me.point)).id
            return all(crate.id != self.crate for crate in crates)
        return order.do in ("attack", "follow") and quarry(view, me, order) is None


def has_reached(x: float, y: float, spot: Spot) -> bool:
    """A mark may be some way above or below the ground, which changes."""
    return math.fabs(x - spot[0]) <= ARRIVED and math.fabs(y - spot[1]) <= _BY_THE_MARK


def quarry(view: View, me: Seen, order: OrderSpec) -> Seen | None:
    """The living unit that an order names, or else the nearest foe."""
    units = [body for body in look_round(view.world) if body.kind in (Kind.WORM, Kind.SOLDIER)]
    if order.target:
        return next((unit for unit in units if view.roster[unit.id].name == order.target), None)
    return min(foes_of(view, me, units), key=lambda foe: foe.distance(me.x, me.y), default=None)
