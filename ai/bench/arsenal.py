"""How much of the arsenal the bots use in real matches."""

from functools import partial
from random import Random

from ai.arena.runner import run_all
from ai.arena.tournament import play, with_seed
from ai.bench.timings import sound_turns
from ai.cast import Bots
from artillery.rules.options import MatchOptions
from artillery.rules.weapons import power_names, weapon_names
from levels.level import TerrainSpec
from levels.styles import style_names

_MATCHES = 40


def arsenal(seed: int) -> dict[str, float]:
    """`elite` under each commander, in the two schemes that hand out most."""
    bots = Bots()
    players = [f"elite:{commander}" for commander in bots.commanders()]

    def options(number: int) -> MatchOptions:
        random = Random(number)
        terrain, scheme = TerrainSpec(style=random.choice(style_names())), random.choice(("classic", "chaos"))
        return with_seed(
            MatchOptions(teams=random.sample(players, 2), terrain=terrain, scheme=scheme), number
        )

    matches = run_all(partial(play, bots), [*map(options, range(seed, seed + _MATCHES))])
    used = {name for match in matches for turn in sound_turns(match) for name in (*turn.tools, turn.weapon)}
    owned = {*weapon_names(), *power_names()}
    return {"weapons_and_tools": len(owned), "of_them_used_by_bots": len(owned & used)}
