"""The `review` and `what-if` commands."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
from typer import Context, Option

from artillery.cli.arguments import Force, trust
from artillery.cli.output import AsJson, column, print_json, say
from artillery.cli.recording import recording
from artillery.cli.replays import ReplayFile, TurnNumber
from artillery.rules.analysis import GRADES, Analyst, Move, Verdict
from artillery.rules.controller import Cast
from artillery.rules.options import HUMAN
from levels.files import BadInput, noting_inputs
from levels.outputs import Guard

if TYPE_CHECKING:
    from artillery.replay.reader import Replay


def review_command(context: Context, file: ReplayFile, as_json: AsJson = False) -> None:
    """Show each team's chance to win, turn by turn, and the turns that threw some of it away."""
    from artillery.replay.reader import Replay
    from artillery.replay.wording import UNGRADED

    replay = Replay.open(file)
    analyst: Analyst = context.obj.analyst(file)
    chances = analyst.chances()
    verdicts = (analyst.review(turn.number) for turn in replay.turns if turn.at_rest is not None)
    if as_json:
        turns = [msgspec.structs.asdict(each) | {"best": _brief(each.best)} for each in verdicts]
        print_json({"teams": replay.briefing.teams, "chances": chances, "turns": turns})
        return
    if not chances:
        say(f"{UNGRADED} This is how the best bot would have played each turn.")
        for verdict in verdicts:
            say(f"{verdict.turn:>3}  {verdict.best.summary}.")
        return
    teams, grades = replay.briefing.teams, Counter[tuple[int, str | None]]()
    names = column([team.name for team in teams])
    say(f"Chances after each turn: {', '.join(team.name for team in teams)}.")
    for verdict in verdicts:
        grades[verdict.team, verdict.grade] += 1
        shares = " ".join(f"{chance:>4.0%}" for chance in chances[verdict.turn])
        say(f"{verdict.turn:>3}  {names[verdict.team]}  {shares}  {_remark(verdict)}".rstrip())
    for number, team in enumerate(teams):
        counts = ", ".join(f"{grade} {grades[number, grade]}" for grade in reversed(GRADES))
        say(f"{team.name} ({team.player}): {counts}.")


def _remark(verdict: Verdict) -> str:
    from artillery.replay.wording import judgement

    return f"{judgement(verdict)} Better: {verdict.best.summary}." if verdict.grade else ""


def _brief(move: Move) -> dict[str, object]:
    """Of each decision, only the plan that was chosen."""
    fields = msgspec.structs.asdict(move)
    return fields | {"plans": [plan for trace in fields.pop("traces") for plan in trace.candidates[:1]]}


def what_if_command(
    context: Context,
    file: ReplayFile,
    turn: TurnNumber,
    player: Annotated[
        str, Option(callback=trust, help="Who plays instead: `elite`, `veteran:turtle`, `human`...")
    ],
    out: Annotated[Path | None, Option(metavar="FILE", help="Play on, into this new replay.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Ask what another bot would have done on one turn, or hand it the team from there on."""
    from artillery.replay.reader import Replay
    from artillery.replay.wording import outcome

    with noting_inputs() as inputs:
        replay, player = Replay.open(file), context.obj.check(player)
    if player == HUMAN and out is None:
        raise BadInput("to take over yourself, name the new replay with --out")
    if out:
        Guard(force, inputs).check_inputs([out])
        _check_branch(replay, turn, player, out, context.obj, force)
    move = None if player == HUMAN else context.obj.analyst(file).ask(turn, player)
    finished = out and _branch(replay, turn, player, out, context.obj, force)
    if as_json:
        print_json((_brief(move) if move else {"player": player}) | {"branch": out and str(out)})
        return
    if move:
        say(*(trace.sentence for trace in move.traces), outcome(move))
    if out:
        say(f"The branch is in {out}." + ("" if finished else " Play on with `resume`."))


def _check_branch(replay: "Replay", turn: int, player: str, out: Path, cast: Cast, force: bool) -> None:
    """No branch is written that could not be played on. With a human in it, `resume` must be able to."""
    from artillery.replay.branch import branch_players, check_branch
    from artillery.replay.rerun import check_built_in, match_after

    check_branch(replay, out, force=force)
    players = branch_players(replay, turn, player)
    check_built_in(replay.path, players, cast, typed=[] if HUMAN in players else [player])
    match_after(replay, turn - 1, cast, players)


def _branch(replay: "Replay", turn: int, player: str, out: Path, cast: Cast, force: bool) -> bool:
    """With no human in it, the branch is played to its end. Returns whether it was."""
    from artillery.replay.branch import write_branch
    from artillery.replay.rerun import resume

    write_branch(replay, turn, player, out, force=force)
    with recording(resume(out, cast, typed=[player])) as recorder:
        unattended = all(team.player != HUMAN for team in recorder.match.setting.teams)
        while unattended and not recorder.match.over:
            recorder.tick()
    return unattended
