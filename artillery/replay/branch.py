"""A new replay that shares another's past, with one team in other hands."""

from pathlib import Path

from msgspec.structs import replace

from artillery.replay.format import Branch, chunk, start_of_file
from artillery.replay.journal import Journal
from artillery.replay.reader import Replay
from levels.files import BadInput


def write_branch(replay: Replay, turn: int, player: str, path: Path) -> None:
    """An unfinished match in which `player` is about to play that turn, and the rest of that team's."""
    team = replay.turn(turn).began.team
    if path.exists():
        raise BadInput(f"{path}: it exists already, and a branch is always a new file")
    header, teams = replay.header, list(replay.briefing.teams)
    branches = [each for each in header.branches if each.turn < turn]
    branches.append(Branch(turn, team, replay.player(team, turn - 1)))
    for other, each in enumerate(teams):
        teams[other] = replace(each, player=player if other == team else replay.player(other, turn))
    header = replace(header, briefing=replace(header.briefing, teams=teams), branches=branches)
    past = (chunk(each.record) for each in replay.turns[: turn - 1])
    Journal.create(path, b"".join([start_of_file(), chunk(header), *past])).close()
