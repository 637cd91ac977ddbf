"""Timings with the kernels already compiled, in CPU time on one core unless they say otherwise."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

import numpy as np

from ai.arena.tournament import with_seed
from ai.cast import Bots
from ai.planning.ideas import plain_spots, propose
from ai.senses import look_round
from ai.skills import Grenades
from ai.trials.lab import Lab, new_stakes
from ai.trials.scratch import Scratch
from artillery.replay.reader import Replay
from artillery.replay.recorder import Recorder
from artillery.replay.rerun import first_difference
from artillery.rules.frames import Kind
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.summary import MatchSummary, TurnSummary, play_through
from artillery.rules.weapons import arsenal, weapon_index
from levels.level import Level, TerrainSpec
from levels.maps import build_map
from levels.paint import paint
from terrain.jit.cache import ROOT

_DUEL = MatchOptions(teams=["perfect", "perfect"], terrain=TerrainSpec(size=(3072, 1424)))
_TRIALS = 4000
_MATCHES = 8
_LAUNCHES = 5


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def warm_up() -> None:
    sound_turns(play_through(Match(_DUEL, Bots()), 4))


def sound_turns(summary: MatchSummary) -> list[TurnSummary]:
    """A bot that throws passes its turn, which would flatter its figures."""
    for turn in summary.turns:
        if turn.failed:
            raise RuntimeError(turn.sentence)
    return summary.turns


def trials(seed: int) -> dict[str, float]:
    """Rockets aimed at the enemy on default maps: the flight, the blast, and everybody coming to rest."""
    seconds, hits = 0.0, []
    for number in range(_MATCHES):
        match = Match(with_seed(MatchOptions(teams=["idle"] * 2), seed + number), Bots())
        match.tick()
        me, *others = look_round(match.game.world)
        enemies = [body for body in others if body.kind == Kind.WORM and body.team != me.team]
        scratch = Scratch(match.game.world, match.game.land)
        lab = Lab(scratch, me.id, new_stakes(me.team), np.random.default_rng(seed))
        rocket, here = (weapon_index("bazooka"), arsenal()["bazooka"]), np.array([(me.x, me.y)])
        ideas = lab.run(propose(lab, *rocket, here, plain_spots(enemies), enemies, _TRIALS, Grenades()))
        fired = ideas[ideas["used"]]
        seconds += cpu_seconds(lambda: lab.run(fired))  # noqa: B023
        hits += (fired["enemy_damage"] > 0).tolist()
    return {"bazooka_trials_a_second": len(hits) / seconds, "share_of_them_that_hit": fmean(hits)}


def matches(seed: int) -> dict[str, float]:
    think_ms, playing, verifying, sizes = [], [], [], []
    with TemporaryDirectory() as folder:
        for number in range(_MATCHES):
            options, path = with_seed(_DUEL, seed + number), Path(folder) / "bench.replay"
            started = time.process_time()
            summary = play_through(Match(options, Bots()))
            playing.append(time.process_time() - started)
            think_ms += [turn.think_ms for turn in sound_turns(summary)]
            with Recorder(path, Match(options, Bots())) as recorder:
                while not recorder.match.over:
                    recorder.tick()
            verifying.append(cpu_seconds(lambda: first_difference(Replay.open(path))))  # noqa: B023
            sizes.append(path.stat().st_size / 1000)
    return {
        "think_ms_mean": fmean(think_ms),
        "think_ms_95": float(np.percentile(think_ms, 95)),
        "match_seconds": fmean(playing),
        "verify_seconds": fmean(verifying),
        "replay_kb": fmean(sizes),
    }


def commands(seed: int) -> dict[str, float]:
    """Whole processes, by the clock."""

    def seconds(*words: str) -> float:
        started = time.perf_counter()
        subprocess.run([sys.executable, "-m", "main", *words], cwd=ROOT, check=True, capture_output=True)
        return time.perf_counter() - started

    with TemporaryDirectory() as folder:
        match, replay = ("match", "--seed", str(seed)), f"{folder}/bench.replay"
        seconds(*match, "--replay", replay)
        typed = {
            "help": ("--help",),
            "map": ("map", "--seed", str(seed), "--out", f"{folder}/map.png"),
            "one_turn": (*match, "--turns", "1"),
            "verify": ("replay", replay, "--verify"),
            "explain": ("explain", replay, "--turn", "1"),
            "what_if": ("what-if", replay, "--turn", "1", "--player", "elite"),
        }
        return {
            f"{name}_command_seconds": median(seconds(*words) for _ in range(_LAUNCHES))
            for name, words in typed.items()
        }


def maps(seed: int) -> dict[str, float]:
    def make(number: int, size: tuple[int, int]) -> float:
        started = time.process_time()
        made = build_map(Level(terrain=TerrainSpec(seed=seed + number, size=size)))
        paint(made.landscape.materials, made.theme, made.seed)
        return time.process_time() - started

    make(0, (1024, 512))
    return {
        f"map_{width}x{height}_seconds": median(make(number, (width, height)) for number in range(repeats))
        for width, height, repeats in ((2048, 1024, 5), (4096, 2048, 5), (8192, 4096, 3))
    }
