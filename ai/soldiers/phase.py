"""What one soldier does after a round: its orders, a search, or the conduct of its state."""

from collections.abc import Callable

from ai.orders import ARRIVED, DEFENCE, has_reached
from ai.soldiers.captain import duel
from ai.soldiers.conduct import CONDUCTS, stand_and_fire
from ai.soldiers.drill import Drill
from ai.soldiers.ground import Ground, Stance, side_towards
from ai.soldiers.gunnery import try_on
from ai.soldiers.mind import Soldier
from artillery.rules.commands import Verb
from artillery.rules.controller import Ticks
from artillery.rules.frames import NOBODY
from artillery.rules.modes.contest import Spot
from levels.level import OrderSpec

SEARCH_ROUNDS = 3
_LOOK_TICKS = 20
_REACHING_TICKS = 24
_FLARE_HEIGHT = 200


class Phase:
    def __init__(self, soldier: Soldier, raise_alarm: Callable[[Spot], None]) -> None:
        self.soldier, self.memory, self.view = soldier, soldier.memory, soldier.view
        self._raise_alarm = raise_alarm
        random = soldier.dice(0)
        self.drill, self.ground = Drill(soldier, random), Ground(soldier, random)
        self.hands = self.drill.hands

    def play(self) -> Ticks:
        memory = self.memory
        order = memory.duty.order(self.view, self.ground.me)
        if memory.quiet_rounds > SEARCH_ROUNDS:
            memory.lead = None
        if order and order.what == "alarm" and memory.lead:
            yield from self._sound_alarm(order.at, memory.lead)
        elif order and order.what != "alarm" and (memory.state != "defensive" or order.do == "defend"):
            yield from self._obey(order)
        elif memory.lead and not memory.intruders and memory.state != "defensive":
            yield from self._search(memory.lead)
        else:
            yield from self._by_the_book()
        yield (self.hands.order(Verb.SKIP),)

    def _by_the_book(self) -> Ticks:
        memory, conducts = self.memory, self.soldier.machine.conduct
        conduct = conducts["passive" if memory.state == "aggressive" and not memory.lead else memory.state]
        if conduct == "duel":
            yield from duel(self.drill, self.ground)
        elif (
            memory.state == "defensive"
            and not memory.intruders
            and (self.hands.feel("ducked") or not memory.lead)
        ):
            yield from self.drill.take_up(Stance(duck=True))  # it is hidden, or knows of nothing to hide from
        else:
            yield from self.drill.hold(self.soldier.rank.weapon)
            yield from self.drill.take_up(CONDUCTS[conduct](self.ground))

    def _search(self, lead: Spot) -> Ticks:
        """Go to where the worm was, and look both ways."""
        soldier, place = self.soldier, self.ground.towards(lead)
        soldier.shout("Where are you?")
        yield from self.drill.take_up(Stance(place, facing=side_towards(place.x, lead)))
        if self.hands.is_at(place.x, place.y) and not self.memory.intruders:
            for _ in range(2):
                if soldier.in_view():
                    return
                yield (self.hands.order(Verb.FACE, -soldier.me.facing),)
                yield from self.hands.pause(_LOOK_TICKS)
            self.memory.lead = None

    def _obey(self, order: OrderSpec) -> Ticks:
        memory, ground = self.memory, self.ground
        spot = memory.duty.spot(self.view, ground.me, order)
        if order.item:
            yield from self._use(order.item, order.at or (ground.me.x + ground.me.facing, ground.me.y))
        elif order.do == "defend":
            memory.post = spot or memory.post
            if memory.intruders and ground.me.distance(*memory.post) <= DEFENCE:
                ground.leash = memory.post, DEFENCE
                yield from self._by_the_book()
            else:
                yield from self.drill.take_up(CONDUCTS["guard_post"](ground))
        elif spot is None or (order.do == "seek" and memory.intruders):
            yield from self._by_the_book()
        elif order.do == "seek" and (post := self._lost_post(spot)):
            yield from self.drill.take_up(Stance(ground.towards(post)))
        elif order.do in ("attack", "seek"):
            memory.lead = spot
            yield from self.drill.take_up(stand_and_fire(ground))
            yield from self.drill.face_lead()
        else:
            memory.post = spot
            near = order.do == "follow" and ground.me.distance(*spot) < ARRIVED / 2
            yield from self.drill.take_up(Stance() if near else Stance(ground.towards(spot)))
            if order.what == "crate" and has_reached(self.soldier.me.x, self.soldier.me.y, spot):
                yield from self._reach_for(spot)

    def _lost_post(self, quarry: Spot) -> Spot | None:
        """The nearest command post that worms have taken, if it is nearer than they are."""
        me, sites = self.ground.me, self.view.contest.sites
        posts = [site.at for site in sites if site.kind == "post" and site.team != NOBODY]
        nearest = min([quarry, *posts], key=lambda spot: me.distance(*spot))
        return nearest if nearest in posts else None

    def _reach_for(self, crate: Spot) -> Ticks:
        hands, side = self.hands, side_towards(self.soldier.me.x, crate)
        yield [hands.order(Verb.CLIMB, 1), hands.order(Verb.WALK, side)]
        yield from hands.pause(min(int(abs(crate[0] - self.soldier.me.x)) + 1, _REACHING_TICKS))

    def _use(self, item: str, at: Spot) -> Ticks:
        ways = try_on(self.soldier, item, at, self.drill.random)
        if len(ways):
            yield from self.hands.use(ways[[ways["own_damage"].argmin()]])
            yield from self.drill.hold(self.soldier.rank.weapon)
        self.memory.duty.finish(self.view)

    def _sound_alarm(self, at: Spot | None, lead: Spot) -> Ticks:
        me = self.ground.me
        if at and not has_reached(me.x, me.y, at) and (place := self.ground.towards(at)).ticks:
            yield from self.drill.march(place)
            return
        self.soldier.shout("Alarm! Alarm!")
        yield from self._use("flare", (me.x + me.facing, me.y - _FLARE_HEIGHT))
        self._raise_alarm(lead)
