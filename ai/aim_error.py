"""How far a bot's hand is from its eye."""

from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ai.skills import Aim
from ai.trials.aiming import FULL_SPEED
from ai.trials.attempt import Attempts
from artillery.rules.commands import FULL_CHARGE, RIGHT_ANGLE
from terrain.grid import Floats, lengths
from terrain.materials import BODY_RADIUS

SECOND_SHOT = 0.6
"""The error left when a worm aims at the same victim again."""
_BLAST_ALLOWANCE = 70.0
_MARK_PX = 9
"""How far a marked target slips for each degree of error."""


def with_error(
    attempts: Attempts, aim: Aim, random: Generator, *, spread: bool = False, scale: float = 1
) -> Attempts:
    """Error stays within the skill's figures. With `spread`, it covers that range evenly, ends included."""
    count = len(attempts)
    if spread:
        slips = np.array([random.permutation(np.linspace(-1, 1, count)) for _ in range(2)])
    else:
        slips = random.uniform(-1, 1, (2, count))
    return _slipped(attempts, aim, *slips * scale)


def every_way(attempt: Attempts, aim: Aim) -> Attempts:
    """One attempt across the whole of the error, out to its corners."""
    turn, push = np.linspace(-1, 1, 7).repeat(3), np.tile([-1, 0, 1], 7)
    return _slipped(attempt.repeat(len(turn)), aim, turn, push)


def _slipped(attempts: Attempts, aim: Aim, turn: NDArray[Any], push: NDArray[Any]) -> Attempts:
    erred = attempts.copy()
    erred["aim"] = np.clip(np.round(erred["aim"] + turn * aim.degrees * 10), -RIGHT_ANGLE, RIGHT_ANGLE)
    erred["power"] = np.clip(np.round(erred["power"] * (1 + push * aim.power)), 1, FULL_CHARGE)
    erred["target_x"] += np.round(turn * aim.degrees * _MARK_PX).astype(int)
    return erred


def reliability(attempts: Attempts, aim: Aim) -> Floats:
    """Roughly how much of each attempt's worth survives the error, to steer a search to forgiving shots."""
    distance = lengths(attempts["at_x"] - attempts["x"], attempts["at_y"] - attempts["y"])
    lobbed = attempts["power"] > 0
    path = np.where(lobbed, attempts["power"] / FULL_CHARGE * FULL_SPEED * attempts["seconds"], distance)
    spread = np.radians(aim.degrees) * path + aim.power * (distance + path / 2) * lobbed
    allowance = np.where(lobbed, _BLAST_ALLOWANCE, BODY_RADIUS) / (1 + attempts["bouncy"])
    shares: Floats = allowance / lengths(allowance, spread)
    return shares
