"""Each team's chance to win: a softmax over a few features, with weights fitted to arena matches."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct, structs
from numpy.typing import NDArray
from scipy.special import softmax

from artillery.rules.frames import Frame, Kind
from levels.toml_files import read_toml
from terrain.grid import Floats

_FULL_HEALTH = 100
_SAFE_HEIGHT = 300
"""Being higher above the sea than this is no further help."""


class Worm(NamedTuple):
    team: int
    health: int
    y: float


class Position(NamedTuple):
    worms: list[Worm]
    sea_y: float
    teams: int
    last_team: int
    """The team that has just moved, or -1 at the start."""


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    health: float
    worms: float
    height: float
    moves_next: float


@cache
def shipped_weights() -> Weights:
    return read_toml(Path(__file__).parent.parent / "content" / "chances.toml", Weights)


def worms_among(bodies: NDArray[Any]) -> list[Worm]:
    """Of a frame's sprites or a world's bodies."""
    return [Worm(*row) for row in bodies[bodies["kind"] == Kind.WORM][list(Worm._fields)].tolist()]


def position_in(frame: Frame, teams: int, last_team: int) -> Position:
    return Position(worms_among(frame.sprites), float(frame.status["sea_y"]), teams, last_team)


def features(position: Position) -> dict[int, Floats]:
    """For each living team, a number for each weight.

    A fight is a random walk, so a lead counts by its size against the square root of what is left.
    """
    living = [worm for worm in position.worms if worm.health > 0]
    teams = sorted({worm.team for worm in living})
    next_team = min(teams, key=lambda team: (team <= position.last_team, team), default=None)

    def of(team: int) -> Iterable[float]:
        _, health, y = np.array([worm for worm in living if worm.team == team]).T
        height = np.clip((position.sea_y - y) / _SAFE_HEIGHT, 0, 1)
        yield np.sqrt(health.sum() / _FULL_HEALTH)
        yield np.sqrt(len(health))
        yield np.sqrt(height.sum())
        yield (team == next_team) / np.sqrt(len(living))

    return {team: np.fromiter(of(team), float) for team in teams}


def win_chances(position: Position, weights: Weights | None = None) -> list[float]:
    """One for each team. If all are dead it is a draw, and they share it."""
    chances = np.zeros(position.teams)
    if rows := features(position):
        chances[list(rows)] = softmax(
            np.array(list(rows.values())) @ structs.astuple(weights or shipped_weights())
        )
    else:
        chances += 1 / position.teams
    return [round(float(chance), 4) for chance in chances]
