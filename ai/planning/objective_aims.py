"""How a mode or an order bends one decision: what places are worth, and whose health counts."""

from dataclasses import replace

import numpy as np

from ai.memory import Memory
from ai.navigation.graph import Place
from ai.navigation.routes import on_the_way
from ai.orders import Duty
from ai.planning.doctrine import Doctrine
from ai.planning.objective_errands import BY_MODE, Brief, Errand, by_order
from ai.senses import Situation
from artillery.rules.bodies import length
from artillery.rules.controller import View
from artillery.rules.frames import NOBODY
from artillery.rules.modes.contest import DEATHMATCH, MISSION
from artillery.rules.world import World
from terrain.grid import Floats, distances

PULL = 0.06
"""Points for each px nearer."""
FORFEIT = 200.0
_LEAP = 120.0
"""A place this far past a flag may be reached by jumping through it."""
_STAYING = 0.5
_CARRIERS_CAUTION = 2.5
_SOLDIER_AS_ENEMY = 0.7
_KILL_THAT_RETURNS = 0.4
_LAST_CHANCE = 3.0
_EXPENDABLE = 0.1


class Aims:
    def __init__(self, view: View, situation: Situation, memory: Memory, zeal: float) -> None:
        self._contest, self._me, self.zeal = view.contest, situation.me, zeal
        self._brief = brief = Brief(view, situation)
        self.duty = memory.duties.setdefault(situation.me.id, Duty())
        self.order = self.duty.order(view, situation.me)
        self.errands: list[Errand] = []
        if self.order:
            self.errands, self.zeal = [*by_order(brief, self.duty, self.order)], 1.0
        elif zeal and view.contest.mode in BY_MODE:
            self.errands = [*BY_MODE[view.contest.mode](brief)]

    @property
    def last_chance(self) -> bool:
        return bool(self._brief.must_stop)

    def bend(self, doctrine: Doctrine) -> Doctrine:
        stakes, brief, contest = doctrine.stakes, self._brief, self._contest
        stakes.worms_return = contest.allied or (contest.mode not in (DEATHMATCH, MISSION) and self.zeal > 0)
        if all(enemy.team == NOBODY for enemy in brief.situation.enemies):
            stakes.soldier, stakes.worms_return = _SOLDIER_AS_ENEMY, True
        elif stakes.worms_return:
            stakes.kill *= _KILL_THAT_RETURNS
        for unit, weight in brief.weights.items():
            stakes.weights[unit] *= weight * (_LAST_CHANCE if unit in brief.must_stop else 1)
        if self.last_chance:
            stakes.weights[self._me.id] = _EXPENDABLE
        if self.zeal and contest.carried_by(self._me.id):
            return replace(
                doctrine, caution=doctrine.caution * _CARRIERS_CAUTION, tactics=[*doctrine.tactics, "kite"]
            )
        return doctrine

    def enlist_allies(self, scratch: World) -> None:
        """In a scratch world only, so that trials count an ally's health as the team's own."""
        for index in range(scratch.state.units if self._contest.allied else 0):
            if scratch.bodies[index].team != NOBODY:
                scratch.bodies[index].team = self._me.team

    def forfeits(self, places: list[Place]) -> Floats:
        """For routes over a flag, which would cost any other plan its shot."""
        flags = [errand for errand in self.errands if errand.disarms]
        if not flags:
            return np.zeros(len(places))

        def meets(x: float, y: float) -> bool:
            return any(
                length(x - flag.spot[0], y - flag.spot[1])
                < (_LEAP if (x > flag.spot[0]) != (self._me.x > flag.spot[0]) else flag.reach)
                for flag in flags
            )

        return np.where(on_the_way(places, np.array([meets(p.x, p.y) for p in places])), FORFEIT, 0.0)

    def worth(self, errand: Errand, xy: Floats) -> Floats:
        """Of ending the turn at each place, for one errand."""
        beyond = distances(xy, errand.spot) - errand.reach
        points: Floats = errand.worth * (1 + _STAYING * errand.stays * (beyond < 0)) - PULL * beyond.clip(0)
        return points * self.zeal

    def best_worth(self, xy: Floats) -> Floats:
        points: Floats = np.max([self.worth(errand, xy) for errand in self.errands], axis=0)
        return points
