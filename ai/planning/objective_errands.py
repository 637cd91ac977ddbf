"""What each mode, and each order, asks of the worm whose turn it is."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ai.orders import ARRIVED, DEFENCE, Duty, quarry
from ai.senses import Seen, Situation
from artillery.rules.controller import View
from artillery.rules.frames import NOBODY, Kind
from artillery.rules.modes.contest import CO_OP, HOLD, MARK, MISSION, TOUCH, Site, Spot
from artillery.rules.modes.holding import holder
from artillery.rules.modes.missions import PUPILS
from artillery.rules.props import PICKUP_REACH
from levels.level import OrderSpec

_POINT = 150.0
"""What a step that scores, or all but scores, is worth."""
_DENIAL = 90.0
_SUPPORT = 25.0
_ESCORT_RANGE = 180.0
_FIRING_RANGE = 280.0
_CARRIER = 4.0
"""How much more than usual a hit on a carrier counts, since a hit may knock its load loose."""
_IN_THE_WAY = 2.0
_WELL_INSIDE = 0.7
"""A worm near the edge of a stronghold is too easily knocked out of it."""


@dataclass(frozen=True)
class Errand:
    term: str
    summary: str
    spot: Spot
    reach: float
    worth: float
    stays: bool = True
    """The worm has to end its turn there, and not just touch it."""
    disarms: bool = False
    decisive: bool = False
    """It wins the match, or stops another team from winning it next turn."""


@dataclass
class Brief:
    view: View
    situation: Situation
    weights: dict[int, float] = field(default_factory=dict)
    """The units whose health matters more than usual."""
    must_stop: set[int] = field(default_factory=set)
    """Enemies who are about to win."""

    @property
    def me(self) -> Seen:
        return self.situation.me

    def unit(self, id: int) -> Seen:
        return next(body for body in self.situation.bodies if body.id == id)

    def within(self, site: Site, reach: float) -> list[Seen]:
        units = self.situation.of_kind(Kind.WORM, Kind.SOLDIER)
        return [unit for unit in units if unit.distance(*site.at) < reach and unit.id != self.me.id]

    def would_win(self, team: int, points: int = 1) -> bool:
        return self.view.contest.scores[team] + points >= self.view.contest.target

    def hunt(self, carrier: Seen, what: str) -> Errand:
        self.weights[carrier.id] = _CARRIER
        if self.would_win(carrier.team):
            self.must_stop.add(carrier.id)
        return Errand("chase", f"Chase {what}", (carrier.x, carrier.y), _FIRING_RANGE, _SUPPORT * 2)

    def escort(self, carrier: Seen) -> Errand:
        self.weights[carrier.id] = _CARRIER
        self.weights.setdefault(self.situation.nearest_enemy(carrier.x, carrier.y).id, _IN_THE_WAY)
        name = self.view.roster[carrier.id].name
        return Errand("escort", f"Escort {name}", (carrier.x, carrier.y), _ESCORT_RANGE, _SUPPORT)


def _capture_the_flag(brief: Brief) -> Iterator[Errand]:
    me, contest = brief.me, brief.view.contest
    ours, carrying = contest.sites[me.team], contest.carried_by(me.id)
    wins = ours.at_home and brief.would_win(me.team)
    if ours.carrier != NOBODY:
        yield brief.hunt(brief.unit(ours.carrier), "the thief")
    elif not ours.at_home:
        yield Errand("guard", "Recover our flag", ours.at, TOUCH, _POINT, stays=False)
    elif not carrying and not brief.within(ours, _ESCORT_RANGE):
        yield Errand("guard", "Guard our flag", ours.at, _ESCORT_RANGE, _SUPPORT)
    if carrying:
        brief.weights[me.id] = _CARRIER
        if ours.at_home:
            yield Errand("carry", "Carry the flag home", ours.home, TOUCH, _POINT, stays=False, decisive=wins)
        return
    for flag in (site for site in contest.sites if site is not ours):
        if flag.carrier == NOBODY:
            yield Errand("carry", "Take their flag", flag.at, TOUCH, _POINT * 0.8, stays=False, disarms=True)
        elif (carrier := brief.unit(flag.carrier)).team == me.team:
            yield brief.escort(carrier)
            if ours.at_home:
                yield Errand(
                    "carry", "Take over the flag", (carrier.x, carrier.y), TOUCH, _POINT * 0.8, stays=False
                )


def _keep_away(brief: Brief) -> Iterator[Errand]:
    for relic in brief.view.contest.sites:
        if relic.carrier == NOBODY:
            wins = brief.would_win(brief.me.team)
            yield Errand("carry", "Take the relic", relic.at, TOUCH, _POINT, stays=False, decisive=wins)
        elif relic.carrier == brief.me.id:
            brief.weights[relic.carrier] = _CARRIER
        elif (carrier := brief.unit(relic.carrier)).team == brief.me.team:
            yield brief.escort(carrier)
        else:
            yield brief.hunt(carrier, "the relic")


def _strongholds(brief: Brief) -> Iterator[Errand]:
    team, sites = brief.me.team, brief.view.contest.sites
    holders = [holder([unit.team for unit in brief.within(site, HOLD)]) for site in sites]
    for site, without in zip(sites, holders, strict=True):
        inside = brief.within(site, HOLD)
        with_me = holder([team, *(unit.team for unit in inside)])
        urgent = without not in (NOBODY, team) and brief.would_win(without, holders.count(without))
        for enemy in (unit for unit in inside if unit.team not in (team, NOBODY)):
            brief.weights[enemy.id] = _IN_THE_WAY
            if urgent:
                brief.must_stop.add(enemy.id)
        reach = HOLD * _WELL_INSIDE
        if with_me == team != without:
            wins = brief.would_win(team, holders.count(team) + 1)
            yield Errand("hold", "Hold the stronghold", site.at, reach, _POINT * 0.8, decisive=wins or urgent)
        elif with_me != without:
            yield Errand("contest", "Contest the stronghold", site.at, reach, _DENIAL, decisive=urgent)
        else:
            yield Errand("guard", "Back up the stronghold", site.at, reach, _SUPPORT)


def _co_op(brief: Brief) -> Iterator[Errand]:
    sites = brief.view.contest.sites
    last = sum(site.team == NOBODY for site in sites) == 1
    for site in sites:
        inside, reach = brief.within(site, HOLD), HOLD * _WELL_INSIDE
        guards = [unit for unit in inside if unit.team == NOBODY]
        near = [unit for unit in brief.within(site, _FIRING_RANGE) if unit.team == NOBODY]
        brief.weights |= {guard.id: _CARRIER for guard in guards}
        if guards:
            yield Errand("contest", "Storm the command post", site.at, _FIRING_RANGE, _DENIAL)
        elif site.team == NOBODY and not inside:
            yield Errand("hold", "Take the command post", site.at, reach, _POINT, decisive=last)
        elif near and not inside:
            yield Errand("guard", "Defend the command post", site.at, reach, _DENIAL)


def _mission(brief: Brief) -> Iterator[Errand]:
    goal = brief.view.contest.goal
    if goal and goal.at and brief.me.team == PUPILS:
        yield Errand("goal", "Make for the marker", goal.at, MARK, _POINT, stays=False)


BY_MODE: dict[str, Callable[[Brief], Iterator[Errand]]] = {
    "capture-the-flag": _capture_the_flag,
    "keep-away": _keep_away,
    "strongholds": _strongholds,
    CO_OP: _co_op,
    MISSION: _mission,
}


def by_order(brief: Brief, duty: Duty, order: OrderSpec) -> Iterator[Errand]:
    view, me = brief.view, brief.me
    spot = duty.spot(view, me, order)
    if order.do == "defend":
        duty.post = spot or duty.post or (me.x, me.y)
        yield Errand("orders", "Defend its post, as ordered", duty.post, DEFENCE, _POINT)
    elif spot and order.do in ("attack", "seek"):
        target = quarry(view, me, order)
        assert target is not None
        brief.weights[target.id] = _CARRIER
        yield Errand(
            "orders", f"Hunt {view.roster[target.id].name}, as ordered", spot, _FIRING_RANGE, _DENIAL
        )
    elif spot and order.do == "follow":
        yield Errand("orders", f"Follow {order.target}, as ordered", spot, ARRIVED, _POINT)
    elif spot:
        what, reach = ("Take the crate", PICKUP_REACH) if order.what else ("Move up", ARRIVED)
        yield Errand("orders", f"{what}, as ordered", spot, reach, _POINT, stays=False)
