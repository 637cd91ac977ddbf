"""What the commands that play many matches share."""

from collections.abc import Iterable
from concurrent.futures import BrokenExecutor
from typing import Annotated, TypeVar

from typer import Option

from artillery.cli.output import warn

T = TypeVar("T")

INTERRUPTED = 130
"""The exit code that shells give to Ctrl-C."""

Matches = Annotated[int, Option(min=1, max=100_000, help="How many to play.")]
Workers = Annotated[int | None, Option(min=1, help="Processes to play in; one for each core if left out.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")]


def until_interrupted(results: Iterable[T], total: int) -> list[T]:
    """All of them or, if Ctrl-C is pressed or a worker is killed, those that are in by then."""
    kept: list[T] = []
    try:
        kept += results
    except (KeyboardInterrupt, BrokenExecutor) as error:
        cause = "Interrupted" if isinstance(error, KeyboardInterrupt) else "A worker process was killed"
        warn(f"{cause} after {len(kept)} of {total} matches. The results cover those.")
    return kept
