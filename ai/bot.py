"""The searching bot: decide, act, and decide again if the world departs from the plan."""

from collections.abc import Sequence

import msgspec
import numpy as np

from ai.aim_error import SECOND_SHOT, with_error
from ai.commanders import Strategy
from ai.hands import Hands
from ai.memory import Memory
from ai.navigation.graph import Graph
from ai.planning.account import account_for
from ai.planning.decision import Decision
from ai.planning.plan import Plan
from ai.planning.survey import TIME_TO_FIRE, Survey
from ai.senses import Situation
from ai.skills import Skill
from artillery.rules import events
from artillery.rules.controller import Ticks, View

_MOST_DECISIONS = 6
_THOUGHT_TICKS = 24
_DEAD_ENDS = 6


class Bot:
    def __init__(self, view: View, seed: int, skill: Skill, strategy: Strategy) -> None:
        self.view, self.seed, self.skill, self.strategy = view, seed, skill, strategy
        self._memory = Memory()
        self._graph = Graph()
        self._turn = 0

    def witness(self, happened: Sequence[events.Event]) -> None:
        memory = self._memory
        self._graph.witness(happened)
        for event in happened:
            if isinstance(event, events.TurnBegan):
                self._turn, memory.last_worms[event.team] = event.number, event.unit
                memory.quiet_turns[event.team] = memory.quiet_turns.get(event.team, 0) + 1
            elif isinstance(event, events.Fired):
                memory.quiet_turns[self.view.roster[event.unit].team] = 0

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self._memory)

    def recall(self, memory: bytes) -> None:
        self._memory = msgspec.msgpack.decode(memory, type=Memory)

    def play(self, unit: int) -> Ticks:
        # Seeded afresh each turn, so that a resumed match goes on as it would have.
        random = np.random.default_rng([self.seed, self._turn])
        hands = Hands(self.view, unit, random)
        plan = None
        for _ in range(_MOST_DECISIONS):
            yield from hands.wait_for_rest()
            if not hands.feel("health") or (
                Situation.sense(self.view, unit).at_peace and self.view.contest.to_the_death
            ):
                return
            plan = self._decide(unit, random, plan)
            yield from hands.pause(_THOUGHT_TICKS if hands.feel("armed") else 0)
            yield from hands.follow(plan.place.route())
            if plan.place.crates or not hands.is_at(plan.place.x, plan.place.y):
                continue
            if plan.intent == "objective" and plan.attempt is None:
                continue
            if plan.attempt is None:
                if plan.intent == "advance" and hands.feel("clock") > TIME_TO_FIRE:
                    continue
                return
            yield from hands.use(self._as_made(unit, plan, random))
            if not hands.feel("armed"):
                yield from hands.follow(plan.way_out)
                return

    def _decide(self, unit: int, random: np.random.Generator, earlier: Plan | None) -> Plan:
        memory = self._memory
        survey = Survey(self.view, unit, self.skill, self.strategy, memory, self._graph, random)
        survey.earlier = earlier.attempt if earlier and earlier.intent == "shoot" else None
        decision = Decision(survey)
        self.view.announce(events.Decided(account_for(decision, self.strategy.name)))
        plan = decision.chosen
        if memory.intents.get(unit) == "advance" and not decision.viable("shoot"):
            memory.dead_ends = [*memory.dead_ends, survey.me.point][-_DEAD_ENDS:]
        memory.intents[unit] = plan.intent
        memory.claims = {crate: worm for crate, worm in memory.claims.items() if worm != unit}
        if plan.crate is not None:
            memory.claims[plan.crate] = unit
        return plan

    def _as_made(self, unit: int, plan: Plan, random: np.random.Generator) -> np.typing.NDArray[np.void]:
        assert plan.attempt is not None
        if plan.intent != "shoot":
            return plan.attempt
        victim = int(plan.attempt["victim"][0])
        scale = SECOND_SHOT if self._memory.victims.get(unit) == victim else 1
        self._memory.victims[unit] = victim
        return with_error(plan.attempt, self.skill.aim, random, scale=scale)
