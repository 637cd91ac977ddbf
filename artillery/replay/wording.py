"""A trace and a review in plain words, the same in the terminal and in the window."""

from typing import NamedTuple

from artillery.rules.analysis import Move, Verdict
from artillery.rules.deeds import Deeds
from artillery.rules.trace import Candidate, Trace

UNGRADED = "Only a deathmatch has win chances and grades."


class Twig(NamedTuple):
    """A node of the behaviour tree."""

    name: str
    depth: int
    succeeded: bool | None
    """None if it was never tried."""


def twigs(trace: Trace) -> list[Twig]:
    """The whole tree, marked with the path taken."""
    taken = _lineages([(visit.name, visit.depth) for visit in trace.path])
    outcomes = {lineage: visit.succeeded for lineage, visit in zip(taken, trace.path, strict=True)}
    return [Twig(line[-1], len(line) - 1, outcomes.get(line)) for line in _lineages(trace.tree) or taken]


def _lineages(nodes: list[tuple[str, int]]) -> list[tuple[str, ...]]:
    """Each node's name after those of its ancestors, since names alone repeat."""
    lineages: list[tuple[str, ...]] = [()]
    for name, depth in nodes:
        lineages.append((*lineages[-1][:depth], name))
    return lineages[1:]


def term_name(term: str) -> str:
    return term.replace("_", " ")


def standing(candidate: Candidate, chosen: Candidate) -> str:
    """Why a candidate was or was not the one."""
    if candidate is chosen:
        return "Chosen."
    if candidate.rejected:
        return f"Rejected: {candidate.rejected}."
    if candidate.score > chosen.score:
        return "Passed over, so as not to be predictable."
    return f"Scored {_shortfall(candidate, chosen)}."


def runner_up(trace: Trace) -> str:
    """For a shot, whose sentence gives no reason: the best different thing that it could have done."""
    if trace.intent != "shoot" or len(trace.candidates) < 2:
        return ""
    chosen, *others = trace.candidates
    rivals = (each for each in others if (each.intent, each.weapon) != (chosen.intent, chosen.weapon))
    rival = next((each for each in rivals if not each.rejected), None)
    if rival is None:
        return "Nothing else was worth doing."
    if rival.score > chosen.score:
        return f"Its best idea was: {rival.summary}."
    return f"Next best: {rival.summary}, which scored {_shortfall(rival, chosen)}."


def _shortfall(candidate: Candidate, chosen: Candidate) -> str:
    gap = round(chosen.score - candidate.score, 2)
    if not gap:
        return "a shade less"
    if candidate.intent != chosen.intent:
        return f"{gap:.2f} less"
    terms = chosen.terms | candidate.terms
    widest = max(terms, key=lambda term: chosen.terms.get(term, 0) - candidate.terms.get(term, 0), default="")
    return f"{gap:.2f} less, mostly on {term_name(widest)}"


def result(deeds: Deeds) -> str:
    nothing = "ended before it fired" if deeds.foiled else "hurt no enemy"
    parts = [f"dealt {deeds.damage} damage" if deeds.damage else nothing]
    if deeds.soldier_damage:
        parts[0] += f" ({deeds.soldier_damage} of it to soldiers)" if deeds.enemy_damage else " to soldiers"
    if deeds.kills:
        parts.append(f"killed {deeds.kills}")
    if deeds.own_damage:
        parts.append(f"cost its own side {deeds.own_damage}")
    *first, last = parts
    return f"The turn {', '.join(first)} and {last}." if first else f"The turn {last}."


def judgement(verdict: Verdict) -> str:
    if verdict.chance is None:
        return UNGRADED
    if verdict.grade is None:
        return (
            f"Sound: {int(verdict.lost)} points off the best found."
            if verdict.lost >= 2
            else "As good as any found."
        )
    return f"{verdict.grade.capitalize()}: a bad {verdict.fault} lost {int(verdict.lost)} points."


def outcome(move: Move, played: Verdict | None = None) -> str:
    cost = f" and costs its own side {move.own_damage}" if move.own_damage else ""
    chance = "" if move.chance is None else f", for a win chance of {move.chance:.0%}"
    instead = f" As played: {played.chance:.0%}." if played and played.chance is not None else ""
    return f"That deals {move.damage} damage{cost}{chance}.{instead}"
