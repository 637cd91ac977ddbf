"""How far a bot's hand is from its eye."""

import numpy as np
from numpy.random import Generator

from ai.skills import Aim
from ai.trials.attempt import Attempts
from artillery.rules.commands import FULL_CHARGE, RIGHT_ANGLE

SECOND_SHOT = 0.6
"""The error left when a worm aims at the same victim again."""
_MARK_PX = 9
"""How far a marked target slips for each degree of error."""


def with_error(
    attempts: Attempts, aim: Aim, random: Generator, *, spread: bool = False, scale: float = 1
) -> Attempts:
    """Error stays within the skill's figures. With `spread`, it covers that range evenly, ends included."""
    erred, count = attempts.copy(), len(attempts)
    if spread:
        slips = np.array([random.permutation(np.linspace(-1, 1, count)) for _ in range(2)])
    else:
        slips = random.uniform(-1, 1, (2, count))
    turn, push = slips * scale
    erred["aim"] = np.clip(np.round(erred["aim"] + turn * aim.degrees * 10), -RIGHT_ANGLE, RIGHT_ANGLE)
    erred["power"] = np.clip(np.round(erred["power"] * (1 + push * aim.power)), 1, FULL_CHARGE)
    erred["target_x"] += np.round(turn * aim.degrees * _MARK_PX).astype(int)
    return erred
