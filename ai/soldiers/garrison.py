"""The soldiers of one match: their states, and their phase after each round."""

from collections.abc import Sequence
from itertools import chain, zip_longest

import msgspec
import numpy as np
from msgspec import Struct

from ai.hands import Hands
from ai.navigation.graph import Graph, Place
from ai.senses import Seen, look_round
from ai.soldiers.conduct import CONDUCTS, Post
from ai.soldiers.machines import Side, State, Triggers, machines
from ai.soldiers.perception import intruders, side_of
from ai.trials.aiming import heading
from ai.trials.scratch import Scratch
from artillery.rules import events
from artillery.rules.commands import Verb
from artillery.rules.controller import Ticks, View
from artillery.rules.frames import Kind
from artillery.rules.rulebook import ticks

_MARCH_TICKS = ticks(2.5)
_AIM_NOISE = 25
_SWAPPED: dict[Side, Side] = {"left": "right", "middle": "middle", "right": "left"}


class Mood(Struct):
    zone: str = ""
    state: State = "passive"
    quiet_rounds: int = 0


class Soldiers:
    def __init__(self, view: View, seed: int) -> None:
        self._view, self._seed = view, seed
        self._moods: dict[int, Mood] = {}
        self._graph = Graph()

    def witness(self, happened: Sequence[events.Event]) -> None:
        self._graph.witness(happened)

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self._moods)

    def recall(self, memory: bytes) -> None:
        self._moods = msgspec.msgpack.decode(memory, type=dict[int, Mood])

    def watch(self, unit: int) -> Ticks:
        return iter(())

    def take_stock(self) -> None:
        bodies = look_round(self._view.world)
        for soldier in (body for body in bodies if body.kind == Kind.SOLDIER):
            if soldier.id not in self._moods:
                self._moods[soldier.id] = Mood()
                self._update(soldier, intruders(self._view, soldier, bodies))

    def play(self) -> Ticks:
        bodies = look_round(self._view.world)
        scripts = [self._act(body, bodies) for body in bodies if body.kind == Kind.SOLDIER]
        for orders in zip_longest(*scripts, fillvalue=()):
            yield [*chain(*orders)]

    def _update(self, soldier: Seen, seen: list[Seen]) -> Mood:
        mood, zone = self._moods[soldier.id], self._view.landscape.zone_at(soldier.x, soldier.y).label
        sides = [side_of(soldier, worm) for worm in seen]
        if self._view.roster[soldier.id].mirrored:
            sides = [_SWAPPED[side] for side in sides]
        triggers = Triggers(soldier.health, frozenset(sides), mood.quiet_rounds)
        state, cause = machines()[zone].next_state(mood.state, triggers)
        if (zone, state) != (mood.zone, mood.state):
            mood.zone, mood.state = zone, state
            self._view.announce(events.SoldierChanged(soldier.id, zone, state, cause))
        return mood

    def _act(self, soldier: Seen, bodies: list[Seen]) -> Ticks:
        view = self._view
        random = np.random.default_rng([self._seed, soldier.id, view.world.state.round_number])
        hands, seen = Hands(view, soldier.id, random), intruders(view, soldier, bodies)
        mood = self._moods[soldier.id]
        mood.quiet_rounds = 0 if seen else mood.quiet_rounds + 1
        self._update(soldier, seen)
        scratch = Scratch(view.world, view.land)
        self._graph.mend(scratch, soldier.id)
        places = self._graph.explore(scratch, soldier.id, [Place(soldier.x, soldier.y)], _MARCH_TICKS)
        worms = seen or [body for body in bodies if body.kind == Kind.WORM]
        threat = min(worms, key=lambda worm: worm.distance(soldier.x, soldier.y))
        post = Post(view, soldier, threat, bodies, places, random)
        place = CONDUCTS[machines()[mood.zone].conduct[mood.state]](post)
        yield from hands.follow(place.route())
        if mood.state == "aggressive" and post.sees_threat(place):
            facing, aim = heading(threat.x - place.x, threat.y - place.y)
            yield from hands.take_aim(facing, aim + int(random.integers(-_AIM_NOISE, _AIM_NOISE + 1)))
            yield from hands.pull_trigger(1)
            while hands.feel("busy"):
                yield ()
        yield (hands.order(Verb.SKIP),)
