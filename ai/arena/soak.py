"""Soaking: all sorts of matches, with a watchdog on every tick and the replay verified afterwards."""

import shutil
import traceback
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec import Struct

from ai.arena.level_check import stuck_places
from ai.arena.watchdog import Watchdog
from ai.cast import Bots
from ai.masher import Masher
from ai.skills import skills
from artillery.replay.format import SUFFIX
from artillery.replay.reader import Replay
from artillery.replay.recorder import Recorder
from artillery.replay.rerun import first_difference
from artillery.rules.controller import Controller, View
from artillery.rules.match import Match
from artillery.rules.options import MODES, WORM_COUNTS, MatchOptions
from artillery.rules.rulebook import new_world
from artillery.rules.saving import load
from artillery.rules.schemes import scheme_names
from artillery.rules.trace import Point
from levels.files import BadInput
from levels.level import TerrainSpec, lesson_names, level_names, load_level
from levels.outputs import unused_name
from levels.seeds import SEEDS
from levels.styles import style_names

MASHER = "masher"
_SIZES = {
    (640, 400): 4,
    (1000, 600): 20,
    (1400, 800): 20,
    (1920, 1000): 20,
    (2560, 1280): 20,
    (3400, 1200): 12,
    (1200, 2400): 3,
    (8192, 4096): 1,
}
"""With how often each comes up."""
_LEVELS = 0.06
"""The share of matches that are played on the built-in levels and lessons."""


class Fault(Struct):
    seed: int
    """`soak --matches 1 --seed` with this plays the match again."""
    turn: int
    what: str
    replay: str | None


class Soaked(NamedTuple):
    fault: Fault | None
    stuck: list[Point]


@dataclass(frozen=True)
class SoakCast(Bots):
    def check(self, player: str) -> str:
        return player if player == MASHER else super().check(player)

    def controller(self, player: str, view: View, seed: int) -> Controller:
        return Masher(view, seed) if player == MASHER else super().controller(player, view, seed)


def random_options(seed: int) -> MatchOptions:
    random, bots = Random(f"soak {seed}"), Bots()
    [size] = random.choices([*_SIZES], [*_SIZES.values()])
    room = size[0] // 140 - 2  # for so many worms
    teams = min(random.choice((2, 2, 2, 3, 4, 6)), room)

    def player() -> str:
        name = random.choice([MASHER] * 5 + bots.players())
        commanded = name in skills() and random.random() < 0.4
        return f"{name}:{random.choice(bots.commanders())}" if commanded else name

    if random.random() < _LEVELS:
        level = random.choice(level_names() + lesson_names())
        return MatchOptions(teams=[player() for _ in range(_seats(level))], seed=seed % SEEDS, level=level)
    return MatchOptions(
        teams=[player() for _ in range(teams)],
        worms=random.randint(1, min(room // teams, WORM_COUNTS[-1])),
        seed=seed % SEEDS,
        terrain=TerrainSpec(style=random.choice(style_names()), seed=seed % SEEDS, size=size),
        scheme=random.choice(scheme_names()),
        mode=random.choice([*MODES]),
    )


def level_options(level: str, seed: int) -> MatchOptions:
    """A searching bot in every seat but one, which every other match goes to the masher."""
    seats = _seats(level)
    teams = [MASHER if seed % 2 == 0 and seat == seed // 2 % seats else "regular" for seat in range(seats)]
    return MatchOptions(teams=teams, seed=seed % SEEDS, level=level)


def _seats(level: str) -> int:
    return len(load_level(level).teams) or 2


def soak(keep_in: Path, options: MatchOptions) -> Soaked:
    """Play one match up to its first fault, whose replay is kept."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / f"soak-{options.seed}{SUFFIX}"
        turn, what = _first_fault(options, path)
        if not what:
            return Soaked(None, stuck_places(Replay.open(path)) if options.level else [])
        kept = None
        if path.exists():
            keep_in.mkdir(parents=True, exist_ok=True)
            kept = str(shutil.copy(path, keep_in / f"{unused_name(keep_in, path.stem)}{SUFFIX}"))
        return Soaked(Fault(options.seed, turn, what, kept), [])


def _first_fault(options: MatchOptions, path: Path) -> tuple[int, str]:
    match = None
    try:
        match = Match(options, SoakCast())
        watchdog = Watchdog(match.game)
        with Recorder(path, match) as recorder:
            while not match.over:
                if faults := watchdog.faults(recorder.tick()[1]):
                    return match.game.order.turn, faults[0]
                if match.between_turns:  # or it could not be resumed or reviewed from here
                    load(new_world(match.game.scheme, len(match.setting.teams)), match.game.snapshot())
        differs = first_difference(Replay.open(path))
    except BadInput as error:
        if options.level and match is None:
            raise
        return 0, f"refused: {error}"
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return match.game.order.turn if match else 0, f"{error!r} in {place.name}, line {place.lineno}"
    return (0, "") if differs is None else (differs, "the replay does not verify")
