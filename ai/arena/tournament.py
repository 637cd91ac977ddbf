"""Every bot against every other, in pairs of matches on one map with the sides swapped."""

from collections.abc import Iterable
from functools import partial
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from ai.arena.runner import run_all
from artillery.rules.controller import Cast
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.summary import MatchSummary, play_through
from levels.seeds import SEEDS


class Bout(NamedTuple):
    seats: tuple[str, str]
    """The entrants' labels, in the order of play."""
    options: MatchOptions


def labels(players: list[str]) -> list[str]:
    """A repeated player is `name#2`."""
    repeats = [players[: index + 1].count(player) for index, player in enumerate(players)]
    return [player if n == 1 else f"{player}#{n}" for player, n in zip(players, repeats, strict=True)]


def fixtures(players: list[str], matches: int, base: MatchOptions) -> list[Bout]:
    """The pairings take turns, so that an arena that is stopped early has been fair to all."""
    bouts = []
    for number in range(matches):
        for pair in combinations(zip(labels(players), players, strict=True), 2):
            (first, one), (second, other) = pair[::-1] if number % 2 else pair
            options = with_seed(replace(base, teams=[one, other]), base.seed + number // 2)
            bouts.append(Bout((first, second), options))
    return bouts


def with_seed(options: MatchOptions, seed: int) -> MatchOptions:
    return replace(options, seed=seed % SEEDS, terrain=replace(options.terrain, seed=seed % SEEDS))


def play(cast: Cast, options: MatchOptions) -> MatchSummary:
    return play_through(Match(options, cast))


def hold(
    bouts: list[Bout], cast: Cast, workers: int = -1, scheduler: str | None = None
) -> Iterable[tuple[Bout, MatchSummary]]:
    results = run_all(
        partial(play, cast), [bout.options for bout in bouts], workers=workers, scheduler=scheduler
    )
    return zip(bouts, results, strict=True)
