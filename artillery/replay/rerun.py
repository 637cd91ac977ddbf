"""Running a replay's commands through today's rules: to check it, or to carry on from it."""

from dataclasses import dataclass
from pathlib import Path

from artillery.replay.reader import Replay
from artillery.replay.recorder import Recorder
from artillery.rules.controller import Cast
from artillery.rules.events import Decided
from artillery.rules.game import Game
from artillery.rules.match import Match
from artillery.rules.options import Briefing, Team, Unit
from levels.files import BadInput
from terrain.landscape import Landscape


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
        landscape = Landscape.restore(replay.land_after(turns))
        game = Game(landscape, header.scheme, len(header.briefing.teams), header.wind)
        game.restore(snapshot)
        if game.world.state.units != len(header.briefing.units):
            raise ValueError("the saved position is damaged")
    except ValueError as error:
        raise BadInput(f"{replay.path}: turn {max(turns, 1)}: {error}") from None
    return game


def first_difference(replay: Replay) -> int | None:
    """The number of the first turn that today's rules end differently, if any does."""
    game = game_after(replay, 0)
    for turn in replay.turns:
        for commands in turn.commands():
            game.tick(commands)
        if turn.record.end is not None and game.snapshot().hash != turn.record.hash:
            return turn.number
    return None


def resume(path: Path, cast: Cast) -> Recorder:
    """Take up an unfinished match at the tick where it stopped, and go on recording it in the same file."""
    replay = Replay.open(path)
    broken_off = replay.turns[-1] if replay.turns and replay.turns[-1].record.end is None else None
    whole = replay.turns[:-1] if broken_off else replay.turns
    briefing = replay.briefing
    revival = Revival(game_after(replay, len(whole)), briefing.teams, briefing.units, briefing)
    try:
        match = Match(replay.header.options, cast, revival)
        if whole:
            match.recall(whole[-1].record.memories)
    except (BadInput, ValueError) as error:
        raise BadInput(f"{path}: {error}") from None
    recorder = Recorder(
        path, match, path.read_bytes()[: whole[-1].end_offset if whole else replay.header_end]
    )
    if broken_off:
        decisions = {tick: event for tick, event in broken_off.events if isinstance(event, Decided)}
        for tick, commands in enumerate(broken_off.commands()):
            recorder.note(match.run(commands) + ([decisions[tick]] if tick in decisions else []))
    return recorder
