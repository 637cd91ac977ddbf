"""The soldiers of one match: what they witness, what they tell each other, and when they act."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, count, zip_longest

import msgspec
from numpy.random import Generator

from ai.senses import Seen, look_at, look_round
from ai.soldiers.ground import side_towards
from ai.soldiers.mind import Memory, Soldier
from ai.soldiers.phase import Phase
from ai.soldiers.reaction import CROSSING, snap_shot
from artillery.rules import events
from artillery.rules.commands import Command, Verb
from artillery.rules.controller import Ticks, View
from artillery.rules.frames import NOBODY, Kind
from artillery.rules.modes.contest import Spot
from artillery.rules.ranks import ranks

EARSHOT = 450.0
_NEAR_MISS = 130.0
_GLANCE = 8
"""Ticks between one look at the worm whose turn it is and the next."""
_FLINCHING = 0.5


class Soldiers:
    def __init__(self, view: View, seed: int) -> None:
        if any(unit.team == NOBODY and unit.rank not in ranks() for unit in view.roster):
            raise ValueError("it has a kind of soldier that this game does not know")
        self._view, self._seed = view, seed
        self._soldiers: dict[int, Soldier] = {}
        self._turn: events.TurnBegan | None = None
        self._attacker: Seen | None = None
        """The worm that has fired this turn, where it stood."""
        self._reflexes: list[Command] = []

    def memory(self) -> bytes:
        return msgspec.msgpack.encode({id: soldier.memory for id, soldier in self._soldiers.items()})

    def recall(self, memory: bytes) -> None:
        memories = msgspec.msgpack.decode(memory, type=dict[int, Memory])
        self._soldiers = {id: Soldier(self._view, id, each, self._seed) for id, each in memories.items()}
        self._view.moods.update({id: each.state for id, each in memories.items()})

    def witness(self, happened: Sequence[events.Event]) -> None:
        # A bullet has done its harm by the time that its firing is reported.
        for event in sorted(happened, key=lambda event: not isinstance(event, events.Fired)):
            match event:
                case events.TurnBegan():
                    self._turn = event
                case events.Arrived(unit):
                    self._soldiers.pop(unit, None)
                case events.TurnEnded():
                    self._attacker = None
                case events.Fired(unit) if self._view.roster[unit].team != NOBODY:
                    self._attacker = self._find(unit)
                case events.Hurt(unit) | events.Deflected(unit) if unit in self._soldiers and self._attacker:
                    self._turn_on(self._soldiers[unit], self._attacker)
                case events.Exploded(x, y) | events.Bullet(to_x=x, to_y=y) if self._attacker:
                    self._near_miss(x, y)

    def take_stock(self) -> None:
        """Between their own phase and the next turn they take in nothing new but the ground."""
        view, round_number = self._view, self._turn.round if self._turn else 0
        bodies = [body for body in look_round(view.world) if body.kind == Kind.SOLDIER]
        self._soldiers = {
            body.id: self._soldiers.get(body.id)
            or Soldier(view, body.id, Memory((body.x, body.y), body.facing), self._seed)
            for body in bodies
        }
        for soldier in self._soldiers.values():
            soldier.begin_round(round_number)
            if view.world.state.round_number == round_number:
                for worm in reversed(soldier.in_view()):
                    self._spot(soldier, worm)
            soldier.think()

    def play(self) -> Ticks:
        for soldier in self._soldiers.values():
            soldier.memory.quiet_rounds += not soldier.memory.intruders
            soldier.think(round_over=True)
        scripts = [Phase(soldier, self._raise_alarm).play() for soldier in self._soldiers.values()]
        for commands in zip_longest(*scripts, fillvalue=()):
            yield [*chain(*commands)]

    def watch(self, unit: int) -> Ticks:
        """Only a soldier that was aggressive when the turn began fires, so a player is always warned."""
        ready = [soldier.id for soldier in self._soldiers.values() if soldier.memory.state == "aggressive"]
        crossed = dict.fromkeys(ready, 0.0)
        shots: list[Ticks] = []
        before, self._reflexes = self._find(unit), []
        for tick in count(1) if self._soldiers else ():
            if tick % _GLANCE == 0 and before and (worm := self._find(unit)) and worm.point != before.point:
                shots += self._glance(before, worm, crossed)
                before = worm
            commands, self._reflexes = self._reflexes, []
            yield [*commands, *chain.from_iterable(next(shot, ()) for shot in shots)]

    def _glance(self, before: Seen, worm: Seen, crossed: dict[int, float]) -> Iterator[Ticks]:
        for soldier in self._soldiers.values():
            if not soldier.notices(worm):
                continue
            self._spot(soldier, worm)
            soldier.think()
            if soldier.id not in crossed or soldier.memory.reacted or soldier.memory.state != "aggressive":
                continue
            crossed[soldier.id] += before.distance(worm.x, worm.y)
            if crossed[soldier.id] > CROSSING and self._view.world.bodies[worm.id].clock:
                pace = (worm.x - before.x) / _GLANCE, (worm.y - before.y) / _GLANCE
                if shot := snap_shot(soldier, worm, pace, self._dice(soldier)):
                    soldier.memory.reacted = True
                    soldier.shout("Halt!")
                    yield shot

    def _spot(self, soldier: Soldier, worm: Seen) -> None:
        soldier.mark(worm)
        if self._call(soldier.memory.lead or worm.point, soldier.me.point, EARSHOT):
            soldier.shout("Over there!")

    def _raise_alarm(self, lead: Spot) -> None:
        self._call(lead, lead, math.inf)

    def _call(self, lead: Spot, caller: Spot, reach: float) -> bool:
        """Pass on where a worm is to those who have seen none this round. True if it is news to any."""
        hearers = [s.memory for s in self._soldiers.values() if s.me.distance(*caller) <= reach]
        news = any(memory.lead is None for memory in hearers)
        for memory in hearers:
            if not memory.intruders:
                memory.lead, memory.quiet_rounds = lead, 0
        return news

    def _turn_on(self, soldier: Soldier, attacker: Seen) -> None:
        soldier.mark(attacker, "hit by a worm")
        soldier.memory.under_fire = True
        self._reflexes.append(Command(soldier.id, Verb.FACE, side_towards(soldier.me.x, attacker.point)))

    def _near_miss(self, x: float, y: float) -> None:
        for soldier in self._soldiers.values():
            if soldier.me.distance(x, y) < _NEAR_MISS and not soldier.memory.under_fire:
                soldier.memory.under_fire = True
                if self._dice(soldier).random() < _FLINCHING:
                    self._reflexes.append(Command(soldier.id, Verb.DUCK, 1))

    def _dice(self, soldier: Soldier) -> Generator:
        return soldier.dice(self._turn.number if self._turn else 0)

    def _find(self, unit: int) -> Seen | None:
        seen = look_at(self._view.world, unit)
        return seen if seen.health else None
