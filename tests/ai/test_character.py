"""Skill levels, commanders and team play."""

from itertools import pairwise

import numpy as np
import pytest

from ai.aim_error import SECOND_SHOT, with_error
from ai.cast import Bots
from ai.commanders import commander_names, load_commander
from ai.skills import skills
from ai.trials.attempt import Attempt
from artillery.rules import events
from artillery.rules.commands import Verb
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.weapons import arsenal
from levels.files import BadInput
from levels.level import TerrainSpec
from tests.drawn import Scenario

BASICS = dict.fromkeys(("bazooka", "grenade", "shotgun", "punch"), 99)


def yard(*rows):
    rows = [""] * (18 - len(rows)) + list(rows)
    return "".join(f"X{row:<58}X\n" for row in rows) + ("X" * 60 + "\n") * 4


def turn(bot, *rows, ammo=BASICS, **settings):
    return Scenario(yard(*rows), [bot, "idle"], ammo=ammo, **settings).finish_turn()


def test_levels_rise_in_every_skill():
    levels = list(skills().values())
    assert list(skills()) == ["rookie", "regular", "veteran", "elite", "perfect"]
    for lower, higher in pairwise(levels):
        assert lower.aim.degrees > higher.aim.degrees and lower.movement.seconds < higher.movement.seconds
        assert set(lower.grenades.fuses) <= set(higher.grenades.fuses)
        assert set(lower.close_combat.shuns) >= set(higher.close_combat.shuns)


def test_error_is_bounded_and_shrinks_on_a_second_shot():
    shots, aim = Attempt.zeros(500), skills()["rookie"].aim
    shots["power"] = 50
    for scale in (1, SECOND_SHOT):
        worst = np.abs(with_error(shots, aim, np.random.default_rng(1), scale=scale)["aim"]).max()
        assert worst == pytest.approx(aim.degrees * 10 * scale, abs=2)


def test_a_rookie_fires_from_where_it_stands_and_stays_there_while_a_veteran_hides():
    rows = ["                  X", "        a         X          A"]
    rookie, veteran = (turn(bot, *rows, ammo={"bazooka": 9}) for bot in ("rookie", "veteran"))
    assert rookie.seen(events.Fired) and rookie["a"].x == 190.5
    assert veteran.seen(events.Fired) and veteran["a"].x > 230


def test_the_aim_swings_past_the_mark_and_comes_back():
    scene = Scenario(yard("     a        X           A"), ["perfect", "idle"], ammo={"bazooka": 9}, seed=2)
    aims = []
    while not scene.seen(events.Fired):
        aims += [command.a for command in scene.wait().match.sent if command.verb == Verb.AIM]
    steps = np.diff(aims)
    assert len(aims) > 3 and np.abs(steps).max() <= 25 and steps[0] * steps[-1] < 0


def test_two_worms_never_set_out_for_one_crate():
    far = ".\n" * 4 + "A X  a   b" + " " * 230 + "+\n" + "#" * 245
    scene = Scenario(far, ["veteran", "idle"], ammo={}, health={"a": 10, "b": 10}, turn_seconds=20).play(3)
    first, second = (next(trace for trace in scene.traces if trace.unit == unit) for unit in (0, 1))
    assert first.sentence.startswith("Set out for the health crate")
    assert second.intent != "pickup"
    assert any(ambition.why_not.endswith("has claimed it") for ambition in second.ambitions)


def test_it_races_for_a_crate_that_an_enemy_is_near():
    def pickup(row):
        return next(c for c in turn("perfect", row).traces[0].candidates if c.intent == "pickup").terms

    assert "race" in pickup("  a          ?         A")
    assert "race" not in pickup("  a    ?                                        A")


def test_confidence_follows_health():
    strong, weak = (
        turn("regular", "  a              A", health={"a": health}).traces[0] for health in (100, 10)
    )
    assert strong.confidence > weak.confidence + 0.2
    assert "in danger" in weak.alerts and not strong.alerts


def test_it_saves_a_rare_weapon_for_when_it_counts():
    def used(row, **settings):
        scene = turn("perfect", row, ammo=BASICS | {"rifle": 1}, **settings)
        return list(arsenal())[scene.seen(events.Fired)[0].weapon]

    assert used("  a                A       B", health={"A": 200, "B": 200}) != "rifle"
    assert used(" a" + " " * 55 + "A", health={"A": 55}) == "rifle"


def test_looking_at_the_reply_is_a_term_of_the_better_levels_only():
    def terms(bot):
        options = MatchOptions(teams=[bot, "reflex"], seed=1, terrain=TerrainSpec(size=(1400, 700)))
        match = Match(options, Bots())
        traces = [e.trace for _ in range(2500) for e in match.tick() if isinstance(e, events.Decided)]
        return {term for trace in traces for candidate in trace.candidates for term in candidate.terms}

    assert "reply" in terms("elite") and "reply" not in terms("veteran")


def test_commanders_play_the_same_position_differently():
    hill = ["  XXX", "  XXXXX", "  XXXXXXX", "  XXXXXXXXX       a                            A"]
    rush, control = (turn(f"perfect:{name}", *hill)["a"] for name in ("rush", "control"))
    assert rush.x > 600 and control.y < 300
    arms = BASICS | {"cluster": 1, "mortar": 1, "homing": 1}
    tech = turn("perfect:tech", *hill, ammo=arms).traces[0]
    assert tech.strategy == "tech" and tech.candidates[0].weapon in ("cluster", "mortar", "homing")


@pytest.mark.parametrize("name", commander_names())
def test_a_commander_adds_tactics_as_the_match_goes_on(name):
    strategy = load_commander(name)
    scene = Scenario(yard("  a          A"), [f"veteran:{name}", "idle"], ammo={})
    scene.play(2 * strategy.later[-1].round)
    first, *_, last = (trace.tactics for trace in scene.traces if trace.strategy)
    assert first == strategy.tactics and set(last) > set(first)


def test_a_player_can_add_a_table(tmp_path):
    table = tmp_path / "Boxer.toml"
    table.write_bytes(b"\xef\xbb\xbfCaution = 0.1\r\n[weapons]\r\nPunch = 90\r\n")
    scene = turn(Bots().check(f"Veteran:{table}"), "     a       A")
    assert (scene.traces[0].strategy, scene.traces[0].candidates[0].weapon) == ("Boxer", "punch")
    table.write_text("[weapons]\npunhc = 9")
    with pytest.raises(BadInput, match=r"Boxer.toml: weapons: .*did you mean 'punch'"):
        Bots().check(f"veteran:{table}")
