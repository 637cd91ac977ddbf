"""What one soldier knows, and how that moves it through its state machine."""

from dataclasses import dataclass

from msgspec import Struct, field
from numpy.random import Generator, default_rng

from ai.orders import Duty
from ai.senses import Seen, look_at, look_round
from ai.soldiers.account import chart_of, sensed
from ai.soldiers.machines import UNHURT, Machine, Side, State, Triggers, machines
from ai.soldiers.perception import MIDDLE, notices
from artillery.rules.controller import View
from artillery.rules.events import Sensed, Shouted, SoldierChanged
from artillery.rules.frames import Kind
from artillery.rules.modes.contest import Spot
from artillery.rules.ranks import Rank, ranks

BORDER = 14
"""A soldier keeps its machine while that zone is within so many px."""
_SWAPPED: dict[Side, Side] = {"left": "right", "middle": "middle", "right": "left"}
_WHERE = {"left": "on the left", "middle": "in the middle", "right": "on the right"}


class Memory(Struct):
    post: Spot
    facing: int
    """At its post."""
    zone: str = ""
    state: State = "passive"
    lead: Spot | None = None
    """Where a worm was last seen, or said to be."""
    quiet_rounds: int = 0
    duty: Duty = field(default_factory=Duty)
    foxhole: Spot | None = None
    guarding: bool = False
    spell: int = 0
    """Rounds until a captain changes between guarding and attacking."""

    # These last until the next round begins.
    round: int = 0
    intruders: dict[Side, str] = {}
    under_fire: bool = False
    reacted: bool = False


@dataclass
class Soldier:
    view: View
    id: int
    memory: Memory
    seed: int
    on_record: Sensed | None = None

    @property
    def me(self) -> Seen:
        return look_at(self.view.world, self.id)

    @property
    def rank(self) -> Rank:
        return ranks()[self.view.roster[self.id].rank]

    @property
    def machine(self) -> Machine:
        return machines()[self.rank.machine or self.memory.zone]

    def dice(self, turn: int) -> Generator:
        """Seeded afresh, so that a resumed match goes on as it would have."""
        return default_rng([self.seed, self.id, self.memory.round, turn])

    def shout(self, words: str) -> None:
        self.view.announce(Shouted(self.id, words))

    def begin_round(self, number: int) -> None:
        memory = self.memory
        if memory.round != number:
            memory.round, memory.intruders, memory.under_fire, memory.reacted = number, {}, False, False

    def notices(self, worm: Seen) -> bool:
        return notices(self.view.world, self.view.land, self.id, worm.x, worm.y)

    def in_view(self) -> list[Seen]:
        """The worms that it notices now, nearest first."""
        me, bodies = self.me, look_round(self.view.world)
        worms = [body for body in bodies if body.kind == Kind.WORM and self.notices(body)]
        return sorted(worms, key=lambda worm: worm.distance(me.x, me.y))

    def mark(self, worm: Seen, how: str = "an intruder") -> None:
        me, memory = self.me, self.memory
        side: Side = "middle" if worm.distance(me.x, me.y) <= MIDDLE else "left" if worm.x < me.x else "right"
        trigger = _SWAPPED[side] if self.view.roster[self.id].mirrored else side
        memory.intruders.setdefault(trigger, f"{how} {_WHERE[side]}")
        memory.lead, memory.quiet_rounds = (worm.x, worm.y), 0

    def zones_near(self, x: float, y: float) -> set[str]:
        return {self.view.landscape.zone_at(x + dx, y).label for dx in (-BORDER, 0, BORDER)}

    def think(self, *, round_over: bool = False) -> None:
        """Change machine or state if there is cause. It takes a whole round to be sure that all is quiet."""
        me, memory = self.me, self.memory
        before, causes = (memory.zone, memory.state), []
        if memory.zone not in self.zones_near(me.x, me.y):
            zone = self.view.landscape.zone_at(me.x, me.y).label
            causes.append(f"its ground is {zone} now, not {memory.zone}" if memory.zone else "on duty")
            memory.zone = zone
        health = -(-UNHURT * me.health // self.rank.health)
        triggers = Triggers(health, memory.intruders, memory.quiet_rounds)
        if (now := sensed(self.id, self.rank, triggers, memory.lead)) != self.on_record:
            self.on_record = now
            self.view.announce(now)
        if round_over or memory.intruders or health < UNHURT:
            change = self.machine.next_state(triggers)
            if change and change[0] != memory.state:
                memory.state = change[0]
                causes.append(change[1])
        if (memory.zone, memory.state) != before:
            self.view.moods[self.id] = memory.state
            chart = chart_of(self.rank.machine or memory.zone, self.machine)
            self.view.announce(SoldierChanged(self.id, memory.zone, memory.state, "; ".join(causes), chart))
