"""Running attempts for one unit, from Python."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.random import Generator

from ai.navigation.moves import Move, as_rows
from ai.trials.attempt import Attempts, Stakes
from ai.trials.budget import BOUNDLESS
from ai.trials.playout import play_out
from ai.trials.scratch import Scratch
from artillery.rules.trace import Point
from terrain.records import table

_NO_RETREAT = as_rows([])
_NO_TRAIL = np.zeros((0, 2), np.int64)
_LONGEST_TRAIL = 100


def new_stakes(team: int, *, kill: float = 45, own_side: float = 1.3, soldier: float = 0.12) -> Stakes:
    stakes = Stakes.zeroed()
    stakes.team, stakes.kill, stakes.own_side, stakes.soldier = team, kill, own_side, soldier
    table(stakes.weights)[:] = 1
    return stakes


class Lab:
    def __init__(self, scratch: Scratch, who: int, stakes: Stakes, random: Generator) -> None:
        self.scratch, self.who, self.stakes, self.random = scratch, who, stakes, random

    def run(self, attempts: Attempts, retreat: Sequence[Move] = ()) -> Attempts:
        """Fill in the outcomes. After a single attempt, the scratch world is as that left it."""
        self._play(attempts, retreat, _NO_TRAIL)
        return attempts

    def sample(self, attempts: Attempts, share: float) -> Attempts:
        """Run as many as this share of the budget allows, and leave the rest unused."""
        self._play(attempts, (), _NO_TRAIL, self.scratch.budget.share(share))
        return attempts

    def flight(self, attempt: Attempts) -> list[Point]:
        """Where the shot of a single attempt goes."""
        trail = np.zeros((_LONGEST_TRAIL, 2), np.int64)
        points = self._play(attempt.copy(), (), trail)
        return [(x, y) for x, y in trail[:points].tolist()]

    def _play(
        self, attempts: Attempts, retreat: Sequence[Move], trail: Any, reserve: int = -BOUNDLESS
    ) -> int:
        scratch = self.scratch
        points = play_out(
            *(scratch.world, scratch.land, scratch.start, scratch.kept_edits),
            *(self.who, self.stakes, int(self.random.integers(2**30))),
            *(attempts, as_rows([*retreat]) if retreat else _NO_RETREAT, trail),
            *(scratch.budget, reserve),
        )
        scratch.trials += int(np.count_nonzero(attempts["used"] | attempts["cut_short"]))
        return points
