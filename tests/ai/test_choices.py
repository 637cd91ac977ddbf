"""What a bot chooses, and what it senses that changes the choice."""

import pytest

from artillery.rules import events
from artillery.rules.frames import Kind
from artillery.rules.schemes import SuddenDeathRules
from tests.drawn import Scenario

SKY, GROUND = ".\n" * 16, ("X" * 50 + "\n") * 6
BASICS = {"bazooka": 9, "grenade": 9, "shotgun": 9, "punch": 9}


def turn(*rows, bot="perfect", ammo=BASICS, ground=GROUND, **settings):
    """One turn in a yard with walls at both ends, so that nobody drowns."""
    rows = [""] * (16 - len(rows)) + list(rows)
    yard = "".join(f"X{row:<48}X\n" for row in rows) + ground
    return Scenario(yard, [bot, "idle"], ammo=ammo, **settings).finish_turn()


def test_it_shoots_an_enemy_in_the_open():
    scene = turn("     a                    A")
    assert scene.traces[0].intent == "shoot"
    assert scene["A"].health <= 55 and scene["a"].health == 100


@pytest.mark.parametrize("side", ["left", "right"])
def test_unarmed_it_takes_cover_with_the_wall_on_the_enemys_side(side):
    rows = ["                    X", "                    X", "  A        a        X"]
    rows = [row.ljust(48)[::-1] if side == "right" else row for row in rows]
    scene = turn(*rows, ammo={})
    assert scene.traces[0].intent == "cover" and f"behind the {side} wall" in scene.traces[0].sentence
    assert getattr(scene.play(2).traces[-1].rays, side).distance < 45
    assert scene.traces[-1].intent == "wait"


def test_a_wall_on_the_far_side_is_no_cover():
    scene = turn(
        "               X",
        "               X",
        "               X",
        "               X",
        "  A       a    X",
        ammo={},
    )
    assert scene.traces[0].intent == "wait"


def test_hurt_it_picks_up_health_and_then_shoots():
    scene = turn("   +   a                    A", health={"a": 20})
    assert [trace.intent for trace in scene.traces][:2] == ["pickup", "shoot"]
    assert scene["a"].health == 45 and scene["A"].health < 100


def test_it_takes_the_crate_in_the_clear_and_not_the_one_behind_a_mine():
    tunnel = ["XXXXXXXXXXX", "XXXXXXXXXXX", " +   *       a              +            A"]
    scene = turn(*tunnel, ammo={}, health={"a": 30})
    assert scene.bodies(Kind.HEALTH_CRATE).x.tolist() == [50.5] and not scene.seen(events.Tripped)


def test_out_of_range_it_advances():
    far = ".\n" * 4 + "  a" + " " * 330 + "A\n" + "#" * 340
    scene = Scenario(far, ["regular", "idle"], ammo={"punch": 1}).finish_turn()
    assert scene.traces[0].intent == "advance" and scene["a"].x > 1000


def test_buried_it_digs_its_way_out():
    buried = "#" * 30 + "\n" + "#" * 30 + "\n" + "##### a ####       A    ######\n" + ("#" * 30 + "\n") * 4
    scene = Scenario(buried, ["veteran", "idle"], ammo={"shotgun": 20}).play(12)
    assert scene.traces[0].sentence.startswith("Dig")
    assert scene["A"].health < 100 and scene["a"].health == 100


def test_walled_in_by_rock_it_waits_and_says_why():
    cells = "XXXXXXXXXXXXXXXXXX\nX  a  XXXXXXXX  AX\nXXXXXXXXXXXXXXXXXX"
    scene = Scenario(cells, ["perfect", "idle"], ammo={"bazooka": 9}).finish_turn()
    [trace] = scene.traces[:1]
    assert trace.intent == "wait" and scene["a"].health == 100
    assert all(ambition.why_not and not ambition.viable for ambition in trace.ambitions)
    assert (trace.path[-1].name, trace.path[-1].succeeded) == ("wait in the safest corner", True)


def test_the_aim_ray_decides_whether_the_baseline_fires():
    clear = turn("     a                    A", bot="reflex", ammo={"bazooka": 1})
    blocked = turn("  XXXXXXX", "        X", "     a  X                 A", bot="reflex", ammo={"bazooka": 1})
    assert clear.traces[0].intent == "shoot" and clear.traces[0].rays.aim.distance > 200
    assert not blocked.seen(events.Fired)


def test_the_aim_ray_counts_against_a_shot_that_ends_within_its_own_blast():
    cramped = Scenario("XXXXXXX\nXa   AX\nXXXXXXX", ["perfect", "idle"], ammo={"bazooka": 1}).finish_turn()
    trace = cramped.traces[0]
    assert trace.rays.aim.distance < 100 and trace.candidates[0].terms["tight_shot"] < 0
    assert "tight_shot" not in turn("     a                    A").traces[0].candidates[0].terms


@pytest.mark.parametrize("zone", ["forest", "cave"])
def test_it_hides_in_a_forest_or_a_cave_wherever_that_is(zone):
    for columns in ((20, 24), (38, 42)):
        scene = turn("  A                           a", ammo={}, zones={zone: columns})
        assert scene.traces[0].intent == "cover"
        assert scene.landscape.zone_at(scene["a"].x, scene["a"].y).label == zone


@pytest.mark.parametrize("zone", ["beach", "river"])
def test_it_does_not_stay_on_a_beach_or_in_a_river(zone):
    row = "  A                                        a"
    assert turn(row, ammo={})["a"].x > 860
    scene = turn(row, ammo={}, zones={zone: (38, 50)})
    assert scene.traces[0].zone == zone and scene["a"].x < 760


@pytest.mark.parametrize("bot", ["rookie", "regular", "veteran", "perfect", "reflex"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_at_arms_length_it_never_rockets_itself(bot, seed):
    scene = turn("                   aA", bot=bot, ammo={"bazooka": 9, "punch": 9}, seed=seed)
    assert scene["a"].health == 100 and scene.seen(events.Fired)


def test_it_shoots_the_lone_enemy_and_not_the_one_among_its_friends():
    scene = turn("  bAc               a                    B", ammo={"bazooka": 9})
    assert scene["B"].health < 60 and [scene[worm].health for worm in "abc"] == [100] * 3


def test_it_sees_that_a_healthy_enemy_on_a_ledge_can_be_drowned():
    ledge = SKY + "            B        a                 A\n" + ("X" * 40 + "   \n") * 3
    scene = Scenario(ledge, ["perfect", "idle"], ammo=BASICS, health={"B": 70}).finish_turn()
    assert scene.seen(events.Died) == [events.Died(scene.ids["A"], drowned=True)]


def test_it_climbs_before_the_sea_rises():
    hill = [
        "             XXX",
        "           XXXXXXX",
        "         XXXXXXXXXXX",
        "       XXXXXXXXXXXXXXX",
        "  a  XXXXXXXXXXXXXXXXXXX      A",
    ]
    scene = turn(*hill, ammo={}, ground="X" * 50, sudden_death=SuddenDeathRules(after_rounds=1))
    assert scene["a"].y < 250 and "rising sea" in scene.traces[0].alerts


def test_it_gives_a_worm_to_win():
    pit = "XXXXXXXXXXXXX\nXaAXXXXXXX bX\nXXXXXXXXXXXXX"
    scene = Scenario(pit, ["perfect", "idle"], ammo={"dynamite": 1}, health={"a": 30, "A": 60}).finish_turn()
    assert scene.match.winner == 0 and scene["a"].health == 0


def test_a_candidates_score_is_the_sum_of_its_terms():
    trace = turn("   +   a       X            A").traces[0]
    for candidate in trace.candidates:
        assert candidate.score == pytest.approx(max(sum(candidate.terms.values()), 0), abs=0.002)
        assert 0 <= candidate.score < 1
    assert trace.candidates[0].score == max(ambition.score for ambition in trace.ambitions if ambition.viable)
