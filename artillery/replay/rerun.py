"""Running a replay's commands through today's rules: to check it, or to carry on from it."""

from collections.abc import Collection
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from artillery.replay.journal import Journal
from artillery.replay.reader import Replay, Turn
from artillery.replay.recorder import Recorder
from artillery.rules.controller import Cast
from artillery.rules.events import Announcement
from artillery.rules.frames import NOBODY
from artillery.rules.game import Game
from artillery.rules.match import Match
from artillery.rules.options import HUMAN, Briefing, Team, Unit
from artillery.rules.ranks import ranks
from artillery.rules.weapons import arsenal
from levels.files import BadInput
from terrain.records import table
from terrain.stored import MAX_SIDE


@dataclass
class Revival:
    game: Game
    teams: list[Team]
    units: list[Unit]
    briefing: Briefing


def game_after(replay: Replay, turns: int) -> Game:
    """The game as it stood when that many turns had been played."""
    header = replay.header
    snapshot = replay.turn(turns).record.end if turns else header.start
    try:
        if snapshot is None:
            raise ValueError("it was never finished")
        game = Game(replay.land_after(turns), header.scheme, len(header.briefing.teams), header.wind)
        game.restore(snapshot)
        if not _could_be_played(game, header.briefing):
            raise ValueError("the saved position is damaged")
    except ValueError as error:
        raise BadInput(f"{replay.path}: turn {max(turns, 1)}: {error}") from None
    return game


def _could_be_played(game: Game, briefing: Briefing) -> bool:
    """The rules check what would mislead a kernel. This is what would stall a turn or trip a bot."""
    state = game.world.state
    bodies = table(game.world.bodies)[: state.count]
    furthest = np.abs([*bodies["x"], *bodies["y"], state.sea_y, state.sea_goal]).max()
    counted = game.order.turn >= 0 and state.round_number > 0 and state.units == len(briefing.units)
    return bool(counted and furthest < 4 * MAX_SIDE)


def first_difference(replay: Replay) -> int | None:
    """The number of the first turn that today's rules end differently, if any does."""
    game = game_after(replay, 0)
    for turn in replay.turns:
        for commands in turn.commands():
            game.tick(commands)
        if turn.record.end is not None and game.snapshot().hash != turn.record.hash:
            return turn.number
    return None


def match_after(replay: Replay, turns: int, cast: Cast, players: list[str]) -> Match:
    """The match as it stood then, with its memories, and with these players."""
    briefing = replay.briefing
    same_weapons = [card.name for card in briefing.weapons] == [*arsenal()][: len(briefing.weapons)]
    if not (same_weapons and all(unit.rank in ranks() for unit in briefing.units if unit.team == NOBODY)):
        raise BadInput(
            f"{replay.path}: it has other weapons or soldiers than today's, so it cannot be played on"
        )
    teams = [replace(team, player=player) for team, player in zip(briefing.teams, players, strict=True)]
    revival = Revival(game_after(replay, turns), teams, briefing.units, briefing)
    try:
        match = Match(replay.header.options, cast, revival)
        return match.recall(replay.turn(turns).record.memories) if turns else match
    except (BadInput, ValueError) as error:
        raise BadInput(f"{replay.path}: {error}") from None


def check_built_in(path: Path, players: list[str], cast: Cast, typed: Collection[str] = ()) -> None:
    """A replay must never have the game open another file, so a player that names one has to be `typed`."""
    levels = [HUMAN, *cast.players()]
    known = {*levels, *(f"{level}:{commander}" for level in levels for commander in cast.commanders())}
    for player in players:
        if player not in known and player not in typed:
            raise BadInput(f"{path}: cannot play on, as {player[:80]!r} is not a built-in player")


def resume(path: Path, cast: Cast, typed: Collection[str] = ()) -> Recorder:
    """Take up an unfinished match at the tick where it stopped, and go on recording it in the same file."""
    with ExitStack() as on_failure:
        journal = on_failure.enter_context(closing(Journal(path)))
        replay = Replay.open(path)
        if replay.finished:
            raise BadInput(f"{path}: this match is over")
        whole = [turn for turn in replay.turns if turn.record.end is not None]
        players = [team.player for team in replay.briefing.teams]
        check_built_in(path, players, cast, typed)
        match = match_after(replay, len(whole), cast, players)
        journal.cut_to(replay.turns[-1].end_offset if replay.turns else replay.header_end)
        recorder = Recorder(path, match, journal)
        for broken_off in replay.turns[len(whole) :]:
            _play_again(broken_off, recorder)
        on_failure.pop_all()
    return recorder


def _play_again(turn: Turn, recorder: Recorder) -> None:
    """Nobody is asked for commands here, so what they said at the time has to be carried over."""
    said = [(tick, event) for tick, event in turn.events if isinstance(event, Announcement)]
    for tick, commands in enumerate(turn.commands()):
        happened = [event for event in recorder.match.run(commands) if not isinstance(event, Announcement)]
        recorder.note(happened + [event for when, event in said if when == tick])
