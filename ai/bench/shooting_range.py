"""The shooting range: how many turns `perfect` takes to clear four targets that never move."""

import json
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import msgspec
import tomli_w
from msgspec import Struct

from ai.arena.runner import run_all
from ai.bench.timings import sound_turns
from ai.cast import Bots
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.summary import TurnSummary, play_through
from levels.files import BadInput, read_bytes
from levels.level import TerrainSpec
from levels.styles import style_names

GIVE_UP_AFTER = 30
_LARGEST_FILE = 1024**2


class SetUp(Struct):
    map: str
    shooters: list[tuple[int, int]]
    targets: list[tuple[int, int]]


def on_given_set_ups(file: Path, maps: Path, seed: int) -> dict[str, float]:
    """`file` is a JSON list of set-ups, whose maps are found in the folder `maps`."""
    try:
        set_ups = msgspec.convert(json.loads(read_bytes(file, _LARGEST_FILE)), list[SetUp])
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{file}: {error}") from None
    with TemporaryDirectory() as folder:
        matches = []
        for number, set_up in enumerate(set_ups):
            sides = (("perfect", set_up.shooters), ("idle", set_up.targets))
            level = {
                "terrain": {"picture": str((maps / set_up.map).absolute()), "sea": 0},
                "teams": [{"player": bot, "worms": [{"at": at} for at in worms]} for bot, worms in sides],
            }
            path = Path(folder) / f"set-up {number + 1}.toml"
            path.write_text(tomli_w.dumps(level), encoding="utf-8")
            matches.append(MatchOptions(level=str(path), scheme="range", seed=seed + number))
        return _figures(matches)


def on_generated_maps(count: int, seed: int) -> dict[str, float]:
    styles = style_names()
    terrains = (
        TerrainSpec(style=styles[n % len(styles)], seed=seed + n, size=(2048, 1024)) for n in range(count)
    )
    matches = [
        MatchOptions(teams=["perfect", "idle"], scheme="range", terrain=terrain, seed=terrain.seed_number)
        for terrain in terrains
    ]
    return _figures(matches)


def _figures(matches: list[MatchOptions]) -> dict[str, float]:
    results = list(run_all(clear, matches, workers=1))
    turns = [turn for _, shots in results for turn in shots]
    return {
        "turns_to_clear": fmean(count for count, _ in results),
        "turns_that_hurt": fmean(turn.enemy_damage > 0 for turn in turns),
        "think_ms": fmean(turn.think_ms for turn in turns),
    }


def clear(options: MatchOptions) -> tuple[int, list[TurnSummary]]:
    summary = play_through(Match(options, Bots()), 2 * GIVE_UP_AFTER)
    shots = [turn for turn in sound_turns(summary) if turn.team == 0]
    cleared = not any(unit.health for unit in summary.turns[-1].units if unit.team == 1)
    return len(shots) if cleared else GIVE_UP_AFTER, shots
