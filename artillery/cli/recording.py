"""What the commands that record a match have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from artillery.cli.output import warn

if TYPE_CHECKING:
    from artillery.replay.recorder import Recorder


@contextmanager
def recording(recorder: "Recorder") -> Iterator["Recorder"]:
    """After Ctrl-C, says what has been kept."""
    try:
        with recorder:
            yield recorder
    except KeyboardInterrupt:
        warn(f"Interrupted. {recorder.path} holds {recorder.saved_turns} turns; `resume` goes on from there.")
        raise
