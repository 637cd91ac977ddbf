"""A new replay that shares another's past, with one team in other hands."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from artillery.replay.format import Branch, chunk, start_of_file
from artillery.replay.journal import Journal
from artillery.replay.reader import Replay
from artillery.replay.replacing import objection
from levels.outputs import Guard


def branch_players(replay: Replay, turn: int, player: str) -> list[str]:
    """Each team's, once `player` has taken over the one whose turn it is."""
    players = [replay.player(team, turn) for team in range(len(replay.briefing.teams))]
    players[replay.turn(turn).began.team] = player
    return players


def check_branch(replay: Replay, path: Path, *, force: bool) -> None:
    Guard(force, [replay.path]).check_file(path, partial(objection, branch_of=replay))


def write_branch(replay: Replay, turn: int, player: str, path: Path, *, force: bool = False) -> None:
    """An unfinished match in which `player` is about to play that turn, and the rest of that team's."""
    check_branch(replay, path, force=force)
    team = replay.turn(turn).began.team
    header, players = replay.header, branch_players(replay, turn, player)
    branches = [each for each in header.branches if each.turn < turn]
    branches.append(Branch(turn, team, replay.player(team, turn - 1)))
    teams = [replace(each, player=name) for each, name in zip(replay.briefing.teams, players, strict=True)]
    header = replace(header, briefing=replace(header.briefing, teams=teams), branches=branches)
    past = (chunk(each.record) for each in replay.turns[: turn - 1])
    Journal.create(path, b"".join([start_of_file(), chunk(header), *past])).close()
