"""Fresh matches and maps."""

import random

from artillery.rules.options import MatchOptions
from levels.level import TerrainSpec
from levels.styles import style_names

USUAL_BOT = "regular"
SEEDS = 1_000_000
"""Few enough digits to read out to a friend."""


def new_seed() -> int:
    return random.randrange(SEEDS)


def surprise_match(*teams: str) -> MatchOptions:
    terrain = TerrainSpec(style=random.choice(style_names()), seed=new_seed())
    return MatchOptions(teams=list(teams), seed=new_seed(), terrain=terrain)
