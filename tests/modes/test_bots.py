"""Bots playing the objective, and obeying orders."""

from pathlib import Path

import pytest

from ai.cast import Bots
from artillery.rules import events
from artillery.rules.frames import Kind
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from levels.level import OrderSpec as Order
from levels.level import SoldierSpec
from tests.modes.pitches import pitch

BRAWLER = f"veteran:{Path(__file__).parents[2] / 'docs' / 'examples' / 'brawler.toml'}"
GUNS = {"shotgun": 99, "bazooka": 99}


def bot(mode, row, player="veteran", **options):
    return pitch(mode, row, [player], **{"ammo": GUNS} | options)


def said(scene):
    return " ".join(trace.sentence for trace in scene.traces)


def test_a_bot_carries_a_flag_home_and_one_with_no_zeal_only_fights():
    row = "    !   a" + " " * 20 + "!" + " " * 20 + "A"
    keen = bot("capture-the-flag", row, health={"A": 900}).play(3)
    assert keen.traces[0].intent == "objective" and keen.contest.scores[0] >= 1
    brawler = bot("capture-the-flag", row, BRAWLER, health={"A": 900}).play(3)
    assert {trace.intent for trace in brawler.traces} == {"shoot"}


def test_a_bot_shoots_the_thief_rather_than_an_easier_kill():
    scene = bot("capture-the-flag", "     A!           a    B" + " " * 70 + "!", "perfect", health={"B": 20})
    scene.contest.sites[0].carrier = scene.ids["A"]
    assert scene.finish_turn()["A"].health < 100


def test_a_bot_recovers_its_own_flag():
    scene = bot("capture-the-flag", "    !        a" + " " * 70 + "! A")
    scene.contest.sites[0].at = (400.5, 150.5)
    assert scene.finish_turn().contest.sites[0].at_home


def test_a_bot_escorts_the_team_mate_who_has_the_relic():
    scene = bot("keep-away", "    a" + " " * 40 + "b!" + " " * 60 + "A")
    scene.contest.sites[0].carrier = scene.ids["b"]
    assert abs(scene.finish_turn()["a"].x - scene["b"].x) < 200
    assert any("Escort" in candidate.summary for candidate in scene.traces[0].candidates)


def test_a_bot_takes_the_relic_and_keeps_its_distance():
    scene = bot("keep-away", " " * 20 + "a      !       A", health={"A": 900}).finish_turn()
    assert scene.contest.sites[0].carrier == 0 and abs(scene["a"].x - scene["A"].x) > 200


def test_a_bot_takes_the_stronghold_that_its_team_lacks_and_stays_in_it():
    scene = bot("strongholds", "   b!     a" + " " * 20 + "!" + " " * 30 + "A", health={"A": 900})
    assert [site.team for site in scene.play(5).contest.sites] == [0, 0]


def test_a_bot_contests_a_stronghold_that_it_cannot_clear():
    scene = bot("strongholds", "    a" + " " * 20 + "!A", ammo={}).finish_turn()
    assert scene.contest.sites[0].team == -1 and "Contest" in said(scene)


def test_a_bot_gives_its_life_only_to_stop_the_winning_point():
    def sacrifices(score):
        def cell(materials):
            materials[100:160, 60:80] = materials[100:160, 120:140] = materials[120:140, 60:140] = 6

        scene = bot(
            "keep-away", "    aA      ! b", ammo={"dynamite": 1}, health={"a": 30, "A": 300}, edit=cell
        )
        scene.contest.sites[0].carrier, scene.contest.scores[1] = scene.ids["A"], score
        return bool(scene.finish_turn().seen(events.Died))

    assert sacrifices(8) and not sacrifices(0)


def test_in_co_op_a_bot_fights_the_soldiers_and_spares_its_ally():
    guard = SoldierSpec((610, 150), orders=[Order("defend")])
    scene = bot("co-op", "    a   A" + " " * 20 + "!", "elite", level={"soldiers": [guard]}, health={"A": 10})
    assert scene.play(12).match.winner == 0 and not any(died.unit == 1 for died in scene.seen(events.Died))


def test_a_commander_has_a_table_for_a_mode():
    def tactics(mode):
        return bot(mode, "    a  !      A", "veteran:rush").finish_turn().traces[0].tactics

    assert tactics("keep-away") == ["use_abilities"] and tactics("strongholds") == ["focus_fire"]


def test_a_level_can_switch_commanders_off(tmp_path):
    (tmp_path / "plain.toml").write_text('commanders = false\n[terrain]\nsize = "1000x500"')
    options = MatchOptions(
        level=str(tmp_path / "plain.toml"), teams=["veteran:turtle", "elite:rush"], worms=1
    )
    assert [team.player for team in Match(options, Bots()).setting.teams] == ["veteran", "elite"]


def ordered(row, *orders, **options):
    return bot(None, row, worms={"orders": [*orders]}, health={"A": 900}, **options)


def test_a_bot_moves_as_ordered_and_then_defends():
    scene = ordered("    a" + " " * 50 + "A", Order("move", (700, 150)), Order("defend", (300, 150)), ammo={})
    xs = [trace.at[0] for trace in scene.play(5).traces]
    assert max(xs) == pytest.approx(700, abs=30) and scene["a"].x == pytest.approx(300, abs=110)


def test_a_bot_follows_attacks_and_seeks_as_ordered():
    row = "   A     a" + " " * 30 + "b" + " " * 20 + "B"
    names = [unit.name for unit in ordered(row).match.setting.units]
    follower = ordered(row, Order("follow", target=names[1])).finish_turn()
    assert abs(follower["a"].x - follower["b"].x) < 80
    attacker = ordered(row, Order("attack", target=names[3])).finish_turn()
    assert attacker["B"].health < 100 and attacker["A"].health == 900
    assert ordered("  a" + " " * 60 + "A", Order("seek")).finish_turn()["a"].x > 600


def test_a_bot_takes_a_crate_and_uses_an_item_as_ordered():
    orders = Order("interact", what="crate"), Order("use", (300, 150), item="smoke")
    scene = ordered("  +        a     A", *orders, ammo={"smoke": 1, **GUNS}).finish_turn()
    assert scene.seen(events.Collected) and len(scene.bodies(Kind.SMOKE)) == 1
