"""The `explain` command."""

import msgspec

from artillery.cli.output import AsJson, print_json, say
from artillery.cli.replays import ReplayFile, TurnNumber
from artillery.rules.events import SoldierChanged
from artillery.rules.trace import Trace

_NO_TRACE: dict[str, object] = {"intent": None, "zone": None, "rays": None, "ambitions": [], "candidates": []}


def explain_command(file: ReplayFile, turn: TurnNumber, as_json: AsJson = False) -> None:
    """Show why a bot did what it did on one turn."""
    from artillery.replay.deeds import deeds_of
    from artillery.replay.reader import Replay
    from artillery.replay.wording import result

    replay = Replay.open(file)
    played = replay.turn(turn)
    traces, deeds, units = played.traces, deeds_of(played), replay.briefing.units
    changes = [event for _, event in played.events if isinstance(event, SoldierChanged)]
    if as_json:
        rest = {"later": traces[1:], "result": deeds._asdict(), "soldiers": changes}
        print_json((msgspec.to_builtins(traces[0]) if traces else _NO_TRACE) | rest)
        return
    for number, trace in enumerate(traces):
        if number:
            say("", "Then it decided again.", "")
        say(*_in_words(trace, units[trace.unit].name))
    if not traces:
        say(f"No decision is on record: {replay.player(deeds.team, turn)} played turn {turn}.")
    say("", result(deeds))
    for change in changes:
        say(f"{units[change.unit].name} is {change.state} ({change.zone}): {change.cause}.")


def _in_words(trace: Trace, name: str) -> list[str]:
    from artillery.replay.wording import runner_up, standing, term_name, twigs

    rays = ", ".join(
        f"{side} {ray.distance} px ({ray.hit})" for side, ray in msgspec.structs.asdict(trace.rays).items()
    )
    lines = [
        f"{name}: {trace.sentence} {runner_up(trace)}".rstrip(),
        "",
        f"Zone: {trace.zone}. Rays: {rays}.",
    ]
    lines.append(
        f"Confidence {trace.confidence:.2f}; {trace.trials} trials; {len(trace.places)} places in reach."
    )
    for title, words in (
        ("Commander", [trace.strategy]),
        ("Tactics", trace.tactics),
        ("Alerts", trace.alerts),
    ):
        if any(words):
            lines.append(f"{title}: {', '.join(map(term_name, words))}.")
    lines += ["", "Ambitions"]
    for ambition in trace.ambitions:
        bar = "#" * round(ambition.score * 20)
        lines.append(f"  {ambition.name:<9} {ambition.score:.2f} {bar:<20} {ambition.why_not}".rstrip())
    if trace.path:
        marks = {True: "+", False: "-", None: " "}
        lines += ["", "Behaviour tree (+ succeeded, - failed, the rest not tried)"]
        lines += [f"  {'  ' * twig.depth}{marks[twig.succeeded]} {twig.name}" for twig in twigs(trace)]
    lines += ["", "Candidates"]
    for candidate in trace.candidates:
        lines.append(
            f"  {candidate.score:.2f} {candidate.summary}. {standing(candidate, trace.candidates[0])}"
        )
        terms = (f"{term_name(term)} {share:+.2f}" for term, share in candidate.terms.items())
        lines.append(f"       {', '.join(terms)}")
    return lines
