"""An arena's results: win rates with intervals, ratings, and figures that show each bot's style."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import dist
from statistics import fmean
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from scipy.stats import binomtest

from ai.arena.tournament import Bout
from artillery.rules.modes.contest import CO_OP
from artillery.rules.summary import MatchSummary, TurnSummary, UnitSummary

_MEAN_RATING = 1500
_RATING_ROUNDS = 200


class Pairing(Struct):
    bot: str
    against: str
    matches: int
    win_rate: float
    """A draw counts as half."""
    interval: tuple[float, float]
    """Wilson's, at 95%."""


class Style(Struct):
    turns: int
    failures: int
    """Turns passed because the bot threw."""
    hit_rate: float
    """The share of turns that hurt an enemy: another side's worm or, in co-op, a soldier."""
    damage: float
    """To enemies, for each turn."""
    own_damage_share: float
    crates: float
    """For each turn, like the next."""
    travel: float
    distance: float
    """From the nearest enemy as a turn ends, like the next two."""
    height: float
    """Above the enemy."""
    sheltered: float
    """The share of turns ended in a forest or a cave."""
    think_ms: float
    think_ms_95: float
    intents: dict[str, float]
    weapons: dict[str, float]


class Report(Struct):
    wins: dict[str, int]
    draws: int
    first_seat_wins: int
    pairings: list[Pairing]
    ratings: dict[str, int]
    styles: dict[str, Style]


class _Played(NamedTuple):
    turn: TurnSummary
    before: TurnSummary | None
    allied: bool

    @property
    def dealt(self) -> int:
        return self.turn.soldier_damage if self.allied else self.turn.enemy_damage

    @property
    def enemies(self) -> list[UnitSummary]:
        """The other sides' living worms or, in co-op, the soldiers."""
        living = (unit for unit in self.turn.units if unit.health and unit.team != self.turn.team)
        return [unit for unit in living if (unit.team is None) == self.allied]


def report(entrants: list[str], results: Iterable[tuple[Bout, MatchSummary]]) -> Report:
    wins, draws, first_seat = dict.fromkeys(entrants, 0), 0, 0
    points = np.zeros((len(entrants), len(entrants)))
    turns: dict[str, list[_Played]] = defaultdict(list)
    for bout, summary in results:
        first, second = map(entrants.index, bout.seats)
        share = 0.5 if summary.winner is None else 1.0 - summary.winner
        points[first, second] += share
        points[second, first] += 1 - share
        if summary.winner is None:
            draws += 1
        else:
            wins[bout.seats[summary.winner]] += 1
            first_seat += summary.winner == 0
        for turn, before in zip(summary.turns, [None, *summary.turns], strict=False):
            turns[bout.seats[turn.team]].append(_Played(turn, before, summary.mode == CO_OP))
    played = points + points.T
    pairings = [
        _pairing(entrants[a], entrants[b], points[a, b], round(played[a, b]))
        for a, b in np.argwhere(np.triu(played))
    ]
    ratings = dict(zip(entrants, _ratings(points), strict=True))
    return Report(
        wins, draws, first_seat, pairings, ratings, {bot: _style(each) for bot, each in turns.items()}
    )


def _pairing(bot: str, against: str, points: float, matches: int) -> Pairing:
    low, high = binomtest(round(points), matches).proportion_ci(method="wilson")
    return Pairing(bot, against, matches, _rounded(points / matches), (_rounded(low), _rounded(high)))


def _ratings(points: np.typing.NDArray[np.float64]) -> list[int]:
    """Bradley-Terry strengths on the Elo scale. One imaginary draw in each pairing keeps them finite."""
    points = points + 0.5 * (1 - np.eye(len(points)))
    strength = np.ones(len(points))
    for _ in range(_RATING_ROUNDS):
        strength = points.sum(axis=1) / ((points + points.T) / np.add.outer(strength, strength)).sum(axis=1)
    elo = 400 * np.log10(strength)
    return [round(rating) for rating in elo - elo.mean() + _MEAN_RATING]


def _style(played: list[_Played]) -> Style:
    turns = [each.turn for each in played]
    dealt, suffered = sum(each.dealt for each in played), sum(turn.own_damage for turn in turns)
    stances = [
        (me, enemies)
        for each in played
        if (me := each.turn.units[each.turn.unit]).health and (enemies := each.enemies)
    ]
    think_ms = [turn.think_ms for turn in turns]
    return Style(
        turns=len(turns),
        failures=sum(turn.failed for turn in turns),
        hit_rate=_mean(each.dealt > 0 for each in played),
        damage=_mean(each.dealt for each in played),
        own_damage_share=_rounded(suffered / max(dealt + suffered, 1)),
        crates=_mean(turn.crates for turn in turns),
        travel=_mean(
            dist(turn.units[turn.unit].at, before.units[turn.unit].at) for turn, before, _ in played if before
        ),
        distance=_mean(min(dist(me.at, enemy.at) for enemy in enemies) for me, enemies in stances),
        height=_mean(fmean(enemy.at[1] for enemy in enemies) - me.at[1] for me, enemies in stances),
        sheltered=_mean(me.zone in ("forest", "cave") for me, _ in stances),
        think_ms=_mean(think_ms),
        think_ms_95=_rounded(np.percentile(think_ms, 95)),
        intents=_shares([turn.intent for turn in turns]),
        weapons=_shares([weapon for turn in turns for weapon in (*turn.tools, turn.weapon) if weapon]),
    )


def _shares(names: list[str]) -> dict[str, float]:
    return {name: _rounded(count / len(names)) for name, count in Counter(names).most_common()}


def _mean(values: Iterable[float]) -> float:
    return _rounded(fmean([*values] or [0]))


def _rounded(value: float | np.floating) -> float:
    return round(float(value), 3)
