"""The `replay` and `explain` commands."""

from pathlib import Path
from typing import Annotated

import msgspec
from typer import Argument, Context, Exit, Option

from artillery.cli.output import AsJson, print_json, say
from artillery.rules.trace import Trace

ReplayFile = Annotated[Path, Argument(metavar="FILE", help="A replay.")]


def replay_command(
    context: Context,
    file: ReplayFile,
    turn: Annotated[int, Option(help="Start here. Turns count from 1.")] = 1,
    verify: Annotated[bool, Option("--verify", help="Run its commands again, and compare.")] = False,
) -> None:
    """Watch and inspect a replay, or check that today's rules play it the same."""
    from artillery.replay.reader import Replay

    replay = Replay.open(file)
    if not verify:
        replay.turn(turn)
        from artillery.ui.app import open_replay

        open_replay(file, turn, context.obj)
        return
    from artillery.replay.rerun import first_difference

    if (differs := first_difference(replay)) is not None:
        say(f"{file}: turn {differs} is the first that ends differently under today's rules.")
        raise Exit(1)
    say(f"{file}: verified; all {len(replay.turns)} turns end the same.")


def explain_command(
    file: ReplayFile, turn: Annotated[int, Option(help="Turns count from 1.")], as_json: AsJson = False
) -> None:
    """Show why a bot did what it did on one turn."""
    from artillery.replay.reader import Replay

    replay = Replay.open(file)
    traces = replay.turn(turn).traces
    if as_json:
        nothing: dict[str, object] = {
            "intent": None,
            "zone": None,
            "rays": None,
            "ambitions": [],
            "candidates": [],
        }
        print_json((msgspec.to_builtins(traces[0]) if traces else nothing) | {"later": traces[1:]})
    elif not traces:
        say(f"No bot made a decision on turn {turn}: a human played it.")
    else:
        units = replay.briefing.units
        say(
            "\n\nThen it decided again.\n\n".join(
                _in_words(trace, units[trace.unit].name) for trace in traces
            )
        )


def _in_words(trace: Trace, name: str) -> str:
    rays = ", ".join(
        f"{side} {ray.distance} px ({ray.hit})" for side, ray in msgspec.structs.asdict(trace.rays).items()
    )
    lines = [f"{name}: {trace.sentence}", "", f"Zone: {trace.zone}. Rays: {rays}."]
    lines.append(f"Confidence {trace.confidence:.2f}; {trace.trials} trials.")
    for title, words in (
        ("Commander", [trace.strategy]),
        ("Tactics", trace.tactics),
        ("Alerts", trace.alerts),
    ):
        if any(words):
            lines.append(f"{title}: {', '.join(words)}.")
    lines += ["", "Ambitions"]
    for ambition in trace.ambitions:
        bar = "#" * round(ambition.score * 20)
        lines.append(f"  {ambition.name:<9} {ambition.score:.2f} {bar:<20} {ambition.why_not}".rstrip())
    if trace.path:
        lines += ["", "Behaviour tree"]
        lines += [
            f"  {'  ' * node.depth}{node.name}{'' if node.succeeded else ': no'}" for node in trace.path
        ]
    lines += ["", "Candidates"]
    for candidate in trace.candidates:
        verdict = f" Rejected: {candidate.rejected}." if candidate.rejected else ""
        lines.append(f"  {candidate.score:.2f} {candidate.summary}.{verdict}")
        terms = (f"{term.replace('_', ' ')} {share:+.2f}" for term, share in candidate.terms.items())
        lines.append(f"       {', '.join(terms)}")
    return "\n".join(lines)
