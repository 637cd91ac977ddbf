"""Fitting the win chances to arena matches, and checking them against others."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from scipy.optimize import Bounds, minimize
from scipy.special import log_softmax

from ai.arena.runner import run_all
from ai.arena.tournament import with_seed
from ai.review.chances import Position, Weights, features, position_in, win_chances
from artillery.rules.controller import Cast
from artillery.rules.events import TurnBegan
from artillery.rules.match import Match
from artillery.rules.options import TEAM_COUNTS, MatchOptions
from levels.level import TerrainSpec
from levels.styles import style_names
from terrain.grid import Floats

_LEVELS = ("regular", "veteran")
_TEAMS = (2, 2, 2, 3)
_WORMS = (2, 3, 4, 4)
_BANDS = 5
_RIDGE = 0.5
"""Keeps the weights finite when there are only a few matches."""


class Played(NamedTuple):
    positions: list[Position]
    """Before each turn."""
    winner: int | None


class Band(Struct, frozen=True):
    """The forecasts that fell between two chances, and how they turned out."""

    low: float
    high: float
    forecasts: int
    said: float
    won: float


class Calibration(Struct, frozen=True):
    matches: int
    brier: float
    brier_of_even_odds: float
    error: float
    """The mean gap between what was said and what happened, over the bands."""
    bands: list[Band]


def play_sample(cast: Cast, seeds: Iterable[int], workers: int) -> list[Played]:
    """Draws are left out."""
    played = run_all(partial(_play, cast), [*map(_options, seeds)], workers=workers)
    return [match for match in played if match.winner is not None]


def _options(seed: int) -> MatchOptions:
    """All sides have the same skill, so that a chance belongs to the position and not to the players."""
    pick = Random(f"chances {seed}").choice
    teams, terrain = [pick(_LEVELS)] * pick(_TEAMS), TerrainSpec(style=pick(style_names()))
    return with_seed(MatchOptions(teams=teams, worms=pick(_WORMS), terrain=terrain), seed)


def _play(cast: Cast, options: MatchOptions) -> Played:
    match, positions, last_team = Match(options, cast), [], -1
    while not match.over:
        for event in match.tick():
            if isinstance(event, TurnBegan):
                positions.append(position_in(match.frame(), len(options.teams), last_team))
                last_team = event.team
    return Played(positions, match.winner)


def fit(matches: Sequence[Played]) -> Weights:
    """The weights under which the winners were most likely.

    None is negative, or a review could call it a mistake to finish off an enemy.
    """
    cases = [(features(position), match.winner) for match in matches for position in match.positions]
    cases = [(rows, winner) for rows, winner in cases if winner in rows]
    values = np.zeros((len(cases), TEAM_COUNTS[-1], len(Weights.__struct_fields__)))
    absent = np.full(values.shape[:2], -np.inf)
    for index, (rows, _) in enumerate(cases):
        values[index, list(rows)], absent[index, list(rows)] = list(rows.values()), 0
    winners = np.array([winner for _, winner in cases])

    def surprise(weights: Floats) -> float:
        logs = log_softmax(values @ weights + absent, axis=1)
        return float(_RIDGE * weights @ weights - logs[np.arange(len(cases)), winners].sum())

    return Weights(*minimize(surprise, np.zeros(values.shape[2]), bounds=Bounds(0)).x.round(3).tolist())


def check(weights: Weights, matches: Sequence[Played]) -> Calibration:
    """Over one forecast for each living team before each turn."""
    forecasts = []
    for match in matches:
        for position in match.positions:
            chances, living = win_chances(position, weights), features(position)
            forecasts += [(chances[team], 1 / len(living), team == match.winner) for team in living]
    said, even, won = np.array(forecasts).T
    band_of = np.minimum(said * _BANDS, _BANDS - 1).astype(int)
    bands = [
        Band(band / _BANDS, (band + 1) / _BANDS, int(inside.sum()), _mean(said[inside]), _mean(won[inside]))
        for band in range(_BANDS)
        if (inside := band_of == band).any()
    ]
    error = sum(abs(band.said - band.won) * band.forecasts for band in bands) / len(said)
    return Calibration(
        len(matches), _mean((said - won) ** 2), _mean((even - won) ** 2), round(error, 3), bands
    )


def _mean(values: Floats) -> float:
    return round(float(values.mean()), 3)
