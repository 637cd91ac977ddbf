import json

import pytest

from ai import bot
from ai.planning.decision import AMBITIONS
from artillery.replay.wording import standing, twigs
from artillery.rules.trace import Ray, Rays, Trace
from tests.drawn import Scenario
from tests.replay.recorded import FIELD, Recorded


def test_recording_changes_no_match(tmp_path, monkeypatch):
    players, ray = ("veteran", "rookie"), Ray(0, "nothing", (0, 0))
    traced = Recorded(tmp_path / "traced.replay", FIELD, players).play(4)
    monkeypatch.setattr(bot, "account_for", lambda *_: Trace(0, (0, 0), "", "", "", Rays(ray, ray, ray)))
    untraced = Scenario(FIELD, players, weapons=traced.game.scheme.weapons).play(4)
    assert untraced.game.snapshot().hash == traced.game.snapshot().hash


def test_scores_are_the_sums_of_their_terms_and_every_shot_has_its_flight(recorded):
    for trace in recorded.traces:
        assert trace.candidates[0].intent == trace.intent
        for candidate in trace.candidates:
            assert candidate.score == pytest.approx(max(sum(candidate.terms.values()), 0), abs=0.002)
            assert candidate.flight or candidate.intent != "shoot"
        listed = {candidate.intent for candidate in trace.candidates}
        assert listed >= {ambition.name for ambition in trace.ambitions if ambition.score}


def test_the_tree_shows_the_path_taken_among_those_not_tried(recorded):
    trace = recorded.traces[0]
    outcomes = {twig.name: twig.succeeded for twig in twigs(trace) if twig.name in AMBITIONS}
    assert outcomes.keys() == set(AMBITIONS)
    assert [name for name, succeeded in outcomes.items() if succeeded] == [trace.intent]
    assert sum(twig.succeeded is not None for twig in twigs(trace)) == len(trace.path)


def test_every_other_candidate_says_why_it_lost(recorded):
    chosen, *others = recorded.traces[0].candidates
    assert others and all(
        standing(each, chosen).startswith(("Rejected:", "Scored", "Passed")) for each in others
    )


def test_explain_gives_the_same_facts_as_text_and_as_json(cli, replay):
    trace = replay.turn(1).traces[0]
    facts = json.loads(cli("explain", replay.path, "--turn", 1, "--json")[1])
    assert (facts["intent"], facts["zone"], list(facts["rays"])) == (
        trace.intent,
        trace.zone,
        ["left", "right", "aim"],
    )
    assert [each["terms"] for each in facts["candidates"]] == [each.terms for each in trace.candidates]
    text = cli("explain", replay.path, "--turn", 1)[1]
    assert trace.sentence in text and all(each.summary in text for each in trace.candidates)
    assert cli("explain", replay.path, "--turn", 99)[0] == 2


def test_explain_says_when_a_turn_ended_before_its_shot(cli, tmp_path):
    hurried = Recorded(tmp_path / "hurried.replay", FIELD.replace("+", " ")).wait(5)
    hurried["a"].clock = 1
    assert hurried.finish_turn().traces[0].intent == "shoot"
    assert "ended before it fired" in cli("explain", hurried.replay().path, "--turn", 1)[1]
