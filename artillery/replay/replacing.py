"""Which replays may give way to a new one. Their chunks have checksums, so they need no stamp."""

from pathlib import Path

from artillery.replay.reader import Replay
from artillery.rules.options import HUMAN
from levels.files import BadInput


def objection(path: Path, branch_of: Replay | None = None) -> str:
    """Why a file should not give way to a new match, or to a new branch of a replay; nothing if it may.

    Bots can play their turns again. A human's are lost, unless the replay being branched has them too.
    """
    try:
        old = Replay.open(path)
    except BadInput as error:
        return str(error).removeprefix(f"{path}: ")
    if branch_of and not old.header.branches:
        return "it is a match, not a branch"
    kept = {turn.number: turn.record for turn in branch_of.turns} if branch_of else {}
    lost = (turn for turn in old.turns if turn.record != kept.get(turn.number))
    by_a_human = any(old.player(turn.began.team, turn.number) == HUMAN for turn in lost)
    return "a human played this match" if by_a_human else ""
