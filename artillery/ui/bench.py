"""Measures the real window, in a process of its own so that launch time and memory are the game's alone."""

import multiprocessing
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING
from unittest import mock

from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.controller import Cast
from artillery.rules.options import MatchOptions
from artillery.ui.app import game_window
from artillery.ui.footprint import footprint
from artillery.ui.seeds import USUAL_BOT
from levels.files import BadInput
from levels.level import TerrainSpec

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

BUSY = MatchOptions(teams=[USUAL_BOT] * 4, worms=6, scheme="chaos", seed=1, terrain=TerrainSpec(seed=1))
FRAMES = 30 * TICKS_PER_SECOND
LONG = MatchOptions(teams=[USUAL_BOT] * 6, worms=8, seed=1, terrain=TerrainSpec(seed=1, size=(4096, 2048)))
SEEKS = 100
LAUNCHES = 3

Figures = dict[str, float]
Experiment = Callable[["GameWindow", Path], Figures]


def measure(cast: Cast) -> Figures:
    """Raises BadInput if no window can be opened."""
    with tempfile.TemporaryDirectory() as folder:

        def launch(experiment: Experiment | None = None) -> Figures:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                return pool.submit(_launch, cast, Path(folder), time.time(), experiment).result()

        # With no compiled kernels, shaders or Python bytecode.
        with mock.patch.dict(os.environ, XDG_CACHE_HOME=folder, PYTHONPYCACHEPREFIX=folder):
            figures = {f"first_{name}": value for name, value in launch(_first_turn).items()}
        usual = [launch() for _ in range(LAUNCHES)]
        _record(cast, Path(folder, "long"))
        figures |= launch(_play) | launch(_seek)
        figures |= {name: statistics.median(each[name] for each in usual) for name in usual[0]}
    return {name: round(value, 2) for name, value in figures.items()}


def _record(cast: Cast, path: Path) -> None:
    # Imported only here, so that the windows that are measured never load Numba.
    from artillery.replay.recorder import Recorder
    from artillery.rules.match import Match

    with Recorder(path, Match(LONG, cast)) as recorder:
        while not recorder.match.over:
            recorder.tick()


def _launch(cast: Cast, folder: Path, launched: float, experiment: Experiment | None) -> Figures:
    with game_window(cast, folder / "settings.toml") as window:
        window.set_vsync(False)
        window.settings.music_volume = 0
        window.show_title()
        _frame(window)
        figures = {"launch_seconds": time.time() - launched, "launch_cpu_seconds": time.process_time()}
        return figures | (experiment(window, folder) if experiment else {})


def _first_turn(window: "GameWindow", folder: Path) -> Figures:
    started = time.perf_counter()
    window.play(MatchOptions(), folder / "first")
    _next_screen(window)
    return {"title_to_turn_seconds": time.perf_counter() - started}


def _play(window: "GameWindow", folder: Path) -> Figures:
    figures: Figures = {}
    for effects in ("full", "light"):
        window.settings.light_effects = effects == "light"
        window.play(BUSY, folder / effects)
        figures |= {f"{effects}_{name}": value for name, value in _watch(window).items()}
    return figures | (footprint() if sys.platform == "linux" else {})


def _seek(window: "GameWindow", folder: Path) -> Figures:
    """Jumps to random ticks, either way, in the main thread's CPU time."""
    from artillery.ui.inspector.screen import Inspector

    window.watch(folder / "long", 1)
    inspector = _next_screen(window)
    assert isinstance(inspector, Inspector)
    turns, dice, seeks, totals = inspector.playhead.replay.turns, random.Random(1), [], []
    for turn in dice.choices(turns, k=SEEKS):
        started = time.thread_time()
        inspector.seek(turn.number, dice.randrange(turn.ticks))
        seeks.append(1000 * (time.thread_time() - started))
        totals.append(seeks[-1] + 1000 * _frame(window)[1])
    return {
        "seek_turns": len(turns),
        "seek_ms": statistics.median(seeks),
        "seek_and_frame_ms": statistics.median(totals),
        "worst_seek_and_frame_ms": max(totals),
    }


def _next_screen(window: "GameWindow") -> object:
    """Waits for a match or a replay to open, and draws its first frame."""
    waiting = window.screens[-1]
    while window.screens[-1] is waiting:
        _frame(window)
        time.sleep(1 / TICKS_PER_SECOND)
    if len(window.screens) > 1:
        raise BadInput(window.notice.text)
    _frame(window)
    return window.screens[0]


def _watch(window: "GameWindow") -> Figures:
    """Draws a live match as fast as it can, one tick to a frame, while its bots think in the worker."""
    _next_screen(window)
    cpu = time.process_time()
    lengths, efforts = zip(*(_frame(window) for _ in range(FRAMES)), strict=True)
    return {
        "frames_a_second": FRAMES / sum(lengths),
        "worst_frame_ms": 1000 * max(lengths),
        "all_threads_ms": 1000 * (time.process_time() - cpu) / FRAMES,
        "main_thread_ms": 1000 * sum(efforts) / FRAMES,
        "worst_main_thread_ms": 1000 * max(efforts),
    }


def _frame(window: "GameWindow") -> tuple[float, float]:
    """Its seconds by the clock, and of the main thread's CPU time."""
    started, cpu = time.perf_counter(), time.thread_time()
    window.dispatch_events()
    window.on_update(1 / TICKS_PER_SECOND)
    window.on_draw()
    window.flip()
    return time.perf_counter() - started, time.thread_time() - cpu
