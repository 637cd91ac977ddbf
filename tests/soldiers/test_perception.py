"""What soldiers notice, remember and tell each other, and what they do out of turn."""

import pytest

from artillery.rules import events
from artillery.rules.commands import Verb
from artillery.rules.frames import Kind
from artillery.rules.weapons import weapon_index
from tests.drawn import Scenario
from tests.soldiers.posts import changes, posted, rounds, shots, state, vanish


@pytest.mark.parametrize(
    ("row", "options", "noticed"),
    [
        ("  a                  s", {}, True),
        (" a                    s", {}, False),
        (" a                    s", {"soldiers": {"kind": "sniper"}}, True),
        ("          s    a", {}, False),
        ("          s a", {}, True),
        ("     a    #    s", {}, False),
        ("            a#s", {}, True),
        ("    Ta         s", {"zones": {"forest": (3, 7)}}, False),
    ],
    ids=["380 px", "420 px", "sniper", "behind", "close behind", "wall", "close behind a wall", "forest"],
)
def test_what_a_soldier_notices(row, options, noticed):
    assert (state(posted(row, **options).wait()) == "aggressive") == noticed


def test_a_crown_of_leaves_blocks_the_view():
    picture = """
        .                                       .

        .  a             s                 A
        #####          ####               ###
        #####          ####               ###
        #####     {}    ####               ###
        #####################################
        """
    assert state(Scenario(picture.format(" ")).wait()) == "aggressive"
    assert state(Scenario(picture.format("T")).wait()) == "passive"


def test_a_worm_overhead_is_outside_the_cone():
    picture = """
        .  a                               A
        ####                               #




        .     s
        ####################################
        """
    assert state(Scenario(picture).wait()) == "passive"


def test_smoke_lets_a_worm_walk_up_unseen():
    def approach(scene):
        return state(scene.finish_turn().finish_turn().walk(1, 120).finish_turn())

    row = "  a                    s"
    assert approach(posted(row)) == "aggressive"
    assert approach(posted(row).fire("smoke", aim=45, power=0.3, fuse=2)) == "passive"


def test_a_soldier_that_is_hit_from_behind_turns_on_its_attacker():
    scene = posted("          s" + " " * 30 + "a").fire("shotgun", facing=-1).finish_turn()
    assert scene["s"].health == 75 and scene["s"].facing == 1
    assert (state(scene), changes(scene)[-1].cause) == ("aggressive", "hit by a worm on the right")


def test_a_soldier_searches_where_it_last_saw_a_worm_and_then_goes_back_to_its_post():
    scene = vanish(rounds(posted("          a        s")))
    assert min(rounds(scene)["s"].x for _ in range(2)) == pytest.approx(210, abs=25)
    assert rounds(scene, 3)["s"].x == pytest.approx(390, abs=30)


def test_a_soldier_calls_out_to_those_in_earshot():
    scene = posted("     a      s         s" + " " * 25 + "s", soldiers=[{}, *[{"facing": "right"}] * 2])
    near, far = (scene.world.bodies[scene.ids["s"] + number] for number in (1, 2))
    rounds(scene)
    assert events.Shouted(scene.ids["s"], "Over there!") in scene.events
    assert near.x < 400 and near.facing == -1 and (far.x, far.facing) == (970.5, 1)


def test_an_aggressive_soldier_gets_one_shot_a_round_at_a_worm_that_crosses_its_cone():
    scene = posted("    b    a          s").send(Verb.WALK, 1)
    scene.until(lambda: scene.match.between_turns)
    assert shots(scene) == ["carbine"] and scene["a"].health < 1000
    scene["A"].x = 150.5
    scene.walk(-1, 120)
    assert shots(scene) == ["carbine"]


def test_a_worm_draws_no_reaction_by_standing_still_or_from_a_soldier_that_it_has_only_just_alerted():
    assert not shots(posted("         a          s").wait(300))
    scene = posted(" a                    s").walk(1, 200)
    assert state(scene) == "aggressive" and not shots(scene)


def test_a_reaction_shot_leads_a_rising_worm():
    scene = posted("          a         s")
    scene.send(Verb.SELECT, weapon_index("jetpack")).send(Verb.CHARGE).send(Verb.CLIMB, 1)
    scene.until(lambda: scene.seen(events.Shouted))
    soldier, worm = scene["s"], scene["a"]
    straight = (soldier.y - worm.y) / (soldier.x - worm.x)
    bullet = scene.until(lambda: scene.seen(events.Bullet)).seen(events.Bullet)[0]
    assert (bullet.y - bullet.to_y) / (bullet.x - bullet.to_x) > straight + 0.08


def test_a_dead_soldier_drops_its_supplies():
    scene = posted("     a    s", soldiers={"health": 20}).fire("shotgun").finish_turn()
    assert scene["s"].health == 0 and len(scene.bodies(Kind.AMMO_CRATE)) == 1


def test_a_captains_shield_turns_shots_from_the_front_only():
    front = posted("     a         s", soldiers={"kind": "captain"}).fire("rifle").finish_turn()
    assert front["s"].health == 200 and front.seen(events.Deflected)
    back = posted("     a         s", soldiers={"kind": "captain", "facing": "right"}).fire("rifle")
    assert back.finish_turn()["s"].health == 145


@pytest.mark.parametrize(("gap", "special"), [(0, "shield"), (8, "scattergun"), (18, "launcher")])
def test_a_captain_guards_and_then_picks_its_attack_by_range_and_charges(gap, special):
    scene = posted("                 a" + " " * gap + "s", soldiers={"kind": "captain"})
    start = scene["s"].x
    assert not shots(rounds(scene)) and scene["s"].weapon == weapon_index("shield")
    while not shots(scene):
        rounds(scene)
    assert shots(scene) == [special] and scene["s"].weapon != weapon_index("shield")
    assert scene["s"].x < start - 30 or not gap


def test_a_captains_spells_are_of_random_length():
    def spells(seed):
        scene = posted(" " * 30 + "a        s", soldiers={"kind": "captain"}, seed=seed)
        return tuple(rounds(scene)["s"].weapon == weapon_index("shield") for _ in range(6))

    seen = {spells(seed) for seed in range(4)}
    assert len(seen) > 1 and all(set(each) == {True, False} for each in seen)


def test_a_bot_fetches_a_crate_past_a_soldiers_back_but_not_through_its_fire():
    def fetches(facing):
        row = "a   +" + " " * 13 + "s b"
        scene = posted(row, players=["veteran"], ammo={}, health={"a": 60}, soldiers={"facing": facing})
        return bool(scene.finish_turn().seen(events.Collected))

    assert fetches("right") and not fetches("left")


def test_a_bot_shoots_a_soldier_that_is_firing_on_it_when_the_enemy_is_out_of_reach():
    scene = posted("     a       s      #", players=["veteran"], ammo={"shotgun": 9}).finish_turn()
    assert scene["s"].health < 100
