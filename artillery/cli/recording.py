"""What the commands that record a match have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from artillery.cli.output import warn
from artillery.rules.options import HUMAN
from levels.files import BadInput

if TYPE_CHECKING:
    from artillery.replay.recorder import Recorder


def check_replaceable(path: Path) -> None:
    """Only a sound replay of bots gives way to a new one, since they can play it again."""
    from artillery.replay.reader import Replay

    if not (path.is_file() and path.stat().st_size):
        return
    try:
        replay = Replay.open(path)
    except BadInput as error:
        raise BadInput(f"{error}. It will not be replaced; choose another name") from None
    players = [team.player for team in replay.briefing.teams]
    if HUMAN in players + [branch.former_player for branch in replay.header.branches]:
        raise BadInput(f"{path}: a human played this match. It will not be replaced; choose another name")


@contextmanager
def recording(recorder: "Recorder") -> Iterator["Recorder"]:
    """After Ctrl-C, says what has been kept."""
    try:
        with recorder:
            yield recorder
    except KeyboardInterrupt:
        warn(f"Interrupted. {recorder.path} holds {recorder.saved_turns} turns; `resume` goes on from there.")
        raise
