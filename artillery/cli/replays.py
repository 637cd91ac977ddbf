"""The `replay` and `resume` commands."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from artillery.cli.output import AsJson, say
from artillery.cli.recording import recording
from artillery.cli.results import print_result
from artillery.rules.options import HUMAN
from levels.files import BadInput

ReplayFile = Annotated[Path, Argument(metavar="FILE", help="A replay.")]
TurnNumber = Annotated[int, Option("--turn", help="Turns count from 1.")]


def replay_command(
    context: Context,
    file: ReplayFile,
    turn: Annotated[int | None, Option(help="Open it paused here. Turns count from 1.")] = None,
    verify: Annotated[bool, Option("--verify", help="Run its commands again, and compare.")] = False,
) -> None:
    """Watch and inspect a replay, or check that today's rules play it the same."""
    from artillery.replay.reader import Replay

    replay = Replay.open(file)
    if not verify:
        replay.turn(1 if turn is None else turn)
        from artillery.ui.app import open_replay

        open_replay(file, turn, context.obj)
        return
    from artillery.replay.rerun import first_difference

    if (differs := first_difference(replay)) is not None:
        say(f"{file}: turn {differs} is the first that ends differently under today's rules.")
        raise Exit(1)
    say(f"{file}: verified; all {len(replay.turns)} turns end the same.")


def resume_command(context: Context, file: ReplayFile, as_json: AsJson = False) -> None:
    """Go on with an unfinished match: in the window or, if only bots play, here."""
    from artillery.replay.reader import Replay

    replay = Replay.open(file)
    if not replay.finished and any(team.player == HUMAN for team in replay.briefing.teams):
        if as_json:
            raise BadInput(f"{file}: a human plays in this match, and --json is for bots only")
        from artillery.ui.app import open_saved

        open_saved(file, context.obj)
        return
    from artillery.replay.rerun import resume
    from artillery.rules.summary import play_through

    past = [event for turn in replay.turns for _, event in turn.events]
    with recording(resume(file, context.obj)) as recorder:
        summary = play_through(recorder.match, tick=lambda: recorder.tick()[1], past=past)
    print_result(recorder.match, summary, as_json)
