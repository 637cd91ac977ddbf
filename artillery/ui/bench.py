"""Measures the real window, in a process of its own so that launch time and memory are the game's alone."""

import multiprocessing
import re
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.controller import Cast
from artillery.rules.options import MatchOptions
from artillery.ui.app import game_window
from artillery.ui.seeds import USUAL_BOT
from levels.files import BadInput
from levels.level import TerrainSpec

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

BUSY = MatchOptions(teams=[USUAL_BOT] * 4, worms=6, scheme="chaos", seed=1, terrain=TerrainSpec(seed=1))
FRAMES = 30 * TICKS_PER_SECOND


def measure(cast: Cast) -> dict[str, float]:
    """Raises BadInput if no window can be opened."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, cast, time.time()).result()


def _measure(cast: Cast, launched: float) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder, game_window(cast, Path(folder, "settings.toml")) as window:
        window.set_vsync(False)
        window.settings.music_volume = 0
        window.show_title()
        _frame(window)
        figures = {"launch_seconds": time.time() - launched}
        for effects in ("full", "light"):
            window.settings.light_effects = effects == "light"
            window.play(BUSY, Path(folder, effects))
            figures |= {f"{effects}_{name}": value for name, value in _watch(window).items()}
        if sys.platform == "linux":
            figures["window_mb"], figures["worker_mb"] = _peak_mb("self"), _peak_mb(window.link.process.pid)
    return {name: round(value, 2) for name, value in figures.items()}


def _watch(window: "GameWindow") -> dict[str, float]:
    """Draws a live match as fast as it can, one tick to a frame, while its bots think in the worker."""
    loading = window.screens[0]
    while window.screens[0] is loading:
        _frame(window)
        time.sleep(1 / TICKS_PER_SECOND)
    if len(window.screens) > 1:
        raise BadInput(window.notice.text)
    _frame(window)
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


def _peak_mb(process: object) -> float:
    kilobytes = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(kilobytes[0]) / 1024
