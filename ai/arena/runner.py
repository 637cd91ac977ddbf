"""Running many jobs on all cores, or on a Dask cluster."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import TypeVar

import joblib
from rich.console import Console
from rich.progress import track

from ai.cast import Bots
from levels.files import BadInput
from terrain.jit import load_kernels

Job = TypeVar("Job")
Result = TypeVar("Result")


def run_all(
    work: Callable[[Job], Result], jobs: Sequence[Job], *, workers: int = -1, scheduler: str | None = None
) -> Iterator[Result]:
    """Results come in the order of the jobs, with a progress bar if there is a terminal."""
    with ExitStack() as stack:
        if scheduler:
            results = _on_cluster(work, jobs, scheduler, stack)
        else:
            Bots().import_minds()
            load_kernels()  # or, on a first run, every worker would compile them
            # Ctrl-C reaches the workers too, but it is for this process to stop them.
            deaf = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
            results = joblib.Parallel(workers, return_as="generator", **deaf)(map(joblib.delayed(work), jobs))
        console = Console(stderr=True)
        yield from track(
            results, "Playing", len(jobs), console=console, transient=True, disable=not sys.stderr.isatty()
        )


def _on_cluster(
    work: Callable[[Job], Result], jobs: Sequence[Job], address: str, stack: ExitStack
) -> Iterator[Result]:
    try:
        from distributed import Client
    except ImportError:
        raise BadInput("--scheduler needs the cluster extra: uv sync --extra cluster") from None
    try:
        client = stack.enter_context(Client(address, timeout=10))
    except (OSError, ValueError) as error:
        raise BadInput(f"--scheduler {address}: {error}") from None
    return (future.result() for future in client.map(work, jobs, pure=False))
