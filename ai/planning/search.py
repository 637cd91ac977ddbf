"""The search for an attack, coarse to fine: many ideas for every weapon, then variations on the best."""

from math import fsum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.aim_error import reliability
from ai.planning.banks import bank_shots
from ai.planning.ideas import propose, stand, vary
from ai.senses import Seen
from ai.skills import Skill
from ai.trials.attempt import Attempt, Attempts, joined
from ai.trials.lab import Lab
from artillery.rules.weapons import WeaponRow, arsenal, weapon_rows
from terrain.grid import Floats, distances

_COARSE_SHARE = 0.45
_COARSE_BUDGET, _ROUND_BUDGET = 0.35, 0.1
"""The most, of what is left, that the first ideas and each round of variations may take."""
_ROUNDS = 4
_PARENTS = 20
_PARENTS_OF_A_KIND = 3
_NEIGHBOURS = 7
_NEAR_MISS = 0.03
"""Points for each px nearer, which lead the search towards a victim that nothing has hit yet."""


def is_attack(row: WeaponRow) -> bool:
    return row.behaviour != "heals" and bool(row.damage or row.fragments)


def _effort(row: WeaponRow) -> float:
    """A weapon's share of the ideas. Those that scatter take long to try, and gain little from precision."""
    if row.fragments or row.flames or row.homing or row.behaviour in ("walks", "digs"):
        return 0.012 if row.flames or row.behaviour in ("walks", "digs") else 0.03
    return {"flies": 0.55, "bounces": 0.4, "hitscan": 0.03 if row.burst > 1 else 0.07}.get(
        row.behaviour, 0.025
    )


class Search:
    def __init__(
        self, lab: Lab, places: Floats, tolls: Floats, prices: dict[int, float], skill: Skill
    ) -> None:
        """`tolls` are the points that it costs to go to each place, and `prices` to use each weapon."""
        self.lab, self.places, self.tolls, self.skill = lab, places, tolls, skill
        self.weapons = [*prices]
        self.prices = np.zeros(len(arsenal()))
        self.prices[self.weapons] = [*prices.values()]
        self.tried = Attempt.zeros(0)
        self._retreats = np.array([row.behaviour in ("placed", "walks") for row in arsenal().values()])

    def run(
        self,
        spots: Attempts,
        victims: list[Seen],
        trials: int,
        *,
        banks: int = 0,
        rounds: int = _ROUNDS,
        hint: Attempts | None = None,
    ) -> None:
        """Try about so many attempts at `spots` or `victims`, after scouting so many bank shots.

        `hint` is an earlier idea, to be aimed afresh from the first place.
        """
        lab, weapons = self.lab, {weapon: weapon_rows()[weapon] for weapon in self.weapons}
        efforts = max(fsum(map(_effort, weapons.values())), _effort(arsenal()["bazooka"]))
        share = trials * (_COARSE_SHARE if rounds else 1) / efforts
        habits, ideas = self.skill.grenades, []
        for weapon, row in weapons.items():
            count = int(share * _effort(row)) + 2
            ideas.append(propose(lab, weapon, row, self.places, spots, victims, count, habits))
        bouncers = [weapon for weapon, row in weapons.items() if row.fused]
        if banks and bouncers and habits.banks:
            cheapest = min(bouncers, key=lambda weapon: self.prices[weapon])
            ideas.append(bank_shots(lab, cheapest, weapons[cheapest], self.places, victims, banks))
        if hint is not None and hint["weapon"][0] in weapons:
            ideas.append(hint.copy())
            ideas[-1]["aimed"] = False
            stand(ideas[-1], self.places, 0)
        self.tried = lab.sample(joined(ideas), _COARSE_BUDGET)
        self._refine(int(len(self.tried) * (1 / _COARSE_SHARE - 1)), rounds)

    def _refine(self, trials: int, rounds: int) -> None:
        if not (rounds and len(self.tried)):
            return
        batches, parents = [self.tried], self.tried
        for _ in range(rounds):
            promise = self.net(parents) - _NEAR_MISS * np.minimum(parents["miss"], 1000)
            parents = parents[_best_of_each_kind(parents, promise, _PARENTS_OF_A_KIND)[:_PARENTS]]
            odds = 1 / (np.arange(len(parents)) + 3.0)
            chosen = self.lab.random.choice(len(parents), trials // rounds + 1, p=odds / odds.sum())
            apart = distances(self.places[parents["place"]], self.places)
            neighbours = apart.argsort(kind="stable")[chosen, :_NEIGHBOURS]
            varied = vary(parents[chosen], self.places, neighbours, self.lab.random)
            batches.append(self.lab.sample(varied, _ROUND_BUDGET))
            parents = joined([parents, batches[-1]])
        self.tried = joined(batches)

    def net(self, attempts: Attempts) -> Floats:
        """Points after costs. A worm will run from what it puts down, so that harm is let off for now."""
        let_off = self._retreats[attempts["weapon"]] * attempts["self_damage"] * self.lab.stakes.own_side
        died = self._retreats[attempts["weapon"]] & (attempts["self_damage"] >= self._health)
        let_off += died * (
            self.lab.stakes.kill * self.lab.stakes.own_side - np.minimum(attempts["terms"]["victory"], 0)
        )
        points = attempts["points"] + let_off
        if self.skill.aim.degrees:
            points = np.minimum(points, points * reliability(attempts, self.skill.aim))
        net: Floats = points - self.prices[attempts["weapon"]] - self.tolls[attempts["place"]]
        return net

    @property
    def _health(self) -> int:
        return self.lab.scratch.start.bodies[self.lab.who].health

    def best(self, count: int, of_a_kind: int = 2) -> Attempts:
        """The best attempts that were of any use, with only a few for each weapon and victim."""
        tried = self.tried[self.tried["used"]]
        best: Attempts = tried[_best_of_each_kind(tried, self.net(tried), of_a_kind)[:count]]
        return best


def _best_of_each_kind(attempts: Attempts, merit: Floats, each: int) -> NDArray[Any]:
    """Indices, best first. A kind is a weapon and a victim, and its best come from different places."""
    order = np.argsort(-merit, kind="stable")
    kind = (attempts["weapon"] * 1000 + attempts["victim"])[order]
    firsts = np.sort(np.unique(kind * 10_000 + attempts["place"][order], return_index=True)[1])
    order, kind = order[firsts], kind[firsts]
    by_kind = np.argsort(kind, kind="stable")
    rank = np.arange(len(kind)) - np.searchsorted(kind[by_kind], kind[by_kind])
    return np.take(order, np.sort(by_kind[rank < each]))
