"""Each item, doing what it is for."""

import numpy as np
import pytest

from artillery.rules import events
from artillery.rules.commands import Jump, Verb
from artillery.rules.frames import Kind, Pose
from artillery.rules.weapons import weapon_index, weapon_names
from terrain.materials import Material, Zone
from tests.drawn import Scenario

SKY, GROUND = ".\n" * 16, ("#" * 50 + "\n") * 9


def flat(row, **settings):
    return Scenario(SKY + row + "\n" + GROUND, **settings)


def lost(scene, worm="A"):
    return sum(hurt.damage for hurt in scene.finish_turn().seen(events.Hurt) if hurt.unit == scene.ids[worm])


def blasts(scene):
    return len(scene.finish_turn().seen(events.Exploded))


def test_there_are_26_to_choose_from():
    assert len(weapon_names()) == 26


def test_bazooka_bursts_on_a_worm():
    assert lost(flat("  a         A").fire("bazooka", aim=3)) == 46


def test_mortar_ignores_the_wind_and_throws_bomblets_back():
    calm, gale = (flat("  a                                           A", wind=wind) for wind in (0, 1))
    for scene in (calm, gale):
        assert blasts(scene.fire("mortar", aim=45, power=0.4)) == 5
    first, *bomblets = calm.seen(events.Exploded)
    assert first.x == gale.seen(events.Exploded)[0].x
    assert np.mean([each.x for each in bomblets]) < first.x


def test_homing_missile_finds_its_mark_from_a_wild_launch():
    scene = flat("          a                          A")
    assert lost(scene.fire("homing", aim=80, facing=-1, power=0.7, target=(750, 330))) > 30


@pytest.mark.parametrize("fuse", [1, 3, 5])
def test_grenade_bursts_on_its_fuse(fuse):
    scene = flat("  a                                A").fire("grenade", aim=80, power=0.2, fuse=fuse)
    assert not scene.wait(fuse * 60 - 2).seen(events.Exploded)
    assert scene.wait(2).seen(events.Exploded)


def test_a_low_bounce_stops_sooner():
    high, low = (
        flat("  a                                              A").send(Verb.BOUNCE, b) for b in (1, 0)
    )
    ends = [
        scene.fire("grenade", aim=45, power=0.3).finish_turn().seen(events.Exploded)[0].x
        for scene in (high, low)
    ]
    assert ends[1] < ends[0] - 100


@pytest.mark.parametrize(("weapon", "radius"), [("cluster", 20), ("superbomb", 50)])
def test_cluster_and_super_bombs_scatter_five_more(weapon, radius):
    scene = flat("  a                                              A").send(Verb.BOUNCE, 0)
    assert blasts(scene.fire(weapon, aim=45, power=0.48)) == 6
    assert {each.radius for each in scene.seen(events.Exploded)[1:]} == {radius}


def test_fire_bomb_scorches_and_drifts_with_the_wind():
    def flames(wind):
        scene = flat("  a              A", wind=wind).send(Verb.BOUNCE, 0).fire("firebomb", aim=45, power=0.4)
        return scene.until(lambda: scene.seen(events.Exploded)).wait(150).bodies(Kind.FLAME).x.mean(), scene

    assert flames(1)[0] > flames(-1)[0] + 60
    assert len(flames(0)[1].finish_turn().seen(events.Hurt)) > 3


def test_fire_spreads_through_a_forest_which_becomes_open_ground():
    scene = flat("  a            T    T    T    T                A", zones={"forest": (13, 33)})
    assert scene.landscape.zone_at(610, 330) == Zone.FOREST
    scene.send(Verb.BOUNCE, 0).fire("firebomb", aim=45, power=0.35).finish_turn()
    assert not scene.landscape.trees and not (scene.materials == Material.TRUNK).any()
    assert scene.landscape.zone_at(610, 330) == Zone.OPEN


def test_a_river_puts_out_fire():
    scene = (
        flat("  a   X~~~~~~~~~~~~~~~~~~~~~~~~X     A")
        .send(Verb.BOUNCE, 0)
        .fire("firebomb", aim=45, power=0.42)
    )
    assert not len(scene.until(lambda: scene.seen(events.Exploded)).wait(60).bodies(Kind.FLAME))


def test_shotgun_has_two_shots_with_a_walk_between_and_costs_one():
    scene = flat("  a     A", ammo={"shotgun": 1, "rifle": 1}).fire("shotgun").walk(1, 60).fire("rifle")
    assert lost(scene) == 50
    assert {fired.weapon for fired in scene.seen(events.Fired)} == {weapon_index("shotgun")}


def test_rifle_reaches_across_the_map():
    assert lost(flat("a                                          A").fire("rifle")) == 55


def test_machine_gun_does_most_up_close():
    near, far = (lost(flat("  a" + " " * gap + "A").fire("machinegun")) for gap in (1, 35))
    assert near >= 50 > far > 0


def test_punch_throws_up_and_on():
    scene = flat("  aA").fire("punch")
    assert (scene["A"].vx, scene["A"].vy) == pytest.approx((180, -360), abs=10)
    assert lost(scene) == 30


def test_punch_does_not_reach_behind_or_through_a_wall():
    def hairline(materials):
        materials[280:340, 60] = Material.SOIL

    assert lost(flat(" Aa").fire("punch")) == 0
    assert lost(flat("  aA", edit=hairline).fire("punch")) == 0


def test_bat_sends_a_worm_out_to_sea():
    scene = flat(" " * 25 + "aA").fire("bat", aim=45).finish_turn()
    assert scene.seen(events.Died) == [events.Died(1, drowned=True)]


def test_dynamite_leaves_time_to_run():
    scene = flat(" " * 20 + "aA").fire("dynamite").send(Verb.FACE, -1)
    for _ in range(3):
        scene.send(Verb.JUMP, Jump.LONG).wait(45)
    assert lost(scene) >= 68 and lost(scene, "a") == 0


def test_a_mine_waits_for_whoever_comes():
    scene = flat("          a     A").fire("mine").walk(-1, 150).finish_turn()
    assert not scene.seen(events.Tripped)
    assert lost(scene.send(Verb.WALK, -1).until(lambda: scene.seen(events.Tripped)).send(Verb.WALK, 0)) > 25


def test_walking_bomb_hops_a_wall_and_is_set_off_by_hand():
    scene = flat("  a     #        A").fire("walker")
    scene.until(lambda: scene.bodies(Kind.SHOT)[0].x > 335).send(Verb.CHARGE)
    assert lost(scene) >= 60 and lost(scene, "a") == 0


def test_air_strike_hits_the_mark_but_not_a_cave():
    assert lost(flat("  a                  A").fire("airstrike", target=(430, 330))) >= 30
    roofed = ".\n" * 11 + " " * 12 + "X" * 16 + "\n" + ".\n" * 4 + "  a                  A\n" + GROUND
    assert lost(Scenario(roofed).fire("airstrike", target=(430, 330))) == 0


def test_a_weapon_that_needs_a_mark_does_nothing_without_one():
    assert not flat("  a       A").fire("airstrike").seen(events.Fired)


GAP = SKY + "     a                      A\n" + ("########            ###########\n") * 5


def test_jetpack_crosses_a_gap_and_leaves_the_attack():
    scene = Scenario(GAP).fire("jetpack").send(Verb.CLIMB, 1).send(Verb.WALK, 1).wait(60)
    scene.send(Verb.CLIMB, 0).send(Verb.WALK, 0).wait(150).send(Verb.JUMP).wait(30)
    assert scene["a"].x > 400 and scene["a"].pose == Pose.RESTING and scene["a"].armed


def test_parachute_opens_in_a_fall_and_drifts():
    tower = " A a\n" + "####\n" * 25 + "#" * 60
    scene = Scenario(tower, wind=0.6).send(Verb.SELECT, weapon_index("parachute")).walk(1, 60)
    scene.until(lambda: scene["a"].pose == Pose.RESTING)
    assert scene["a"].health == 100 and scene["a"].y > 500 and scene["a"].x > 300


def test_teleport_goes_to_free_spots_only():
    scene = Scenario(GAP).fire("teleport", target=(450, 400)).fire("teleport", target=(570, 330))
    assert scene["a"].x == 110.5 and scene["a"].armed
    assert scene.fire("teleport", target=(450, 300)).finish_turn()["a"].x == 450.5


def test_girders_bridge_a_gap_but_bury_nobody():
    scene = Scenario(GAP).fire("girder", target=(130, 330))
    assert not scene.seen(events.Fired)
    scene.fire("girder", target=(210, 345)).fire("girder", target=(340, 345)).walk(1, 560)
    assert scene["a"].x > 410 and scene["a"].health == 100


def test_blowtorch_tunnels_through_a_wall():
    scene = Scenario(SKY + "    ####\n" * 3 + "   a####     A\n" + GROUND).fire("blowtorch").finish_turn()
    assert scene["a"].x > 170


def test_drill_digs_down_until_it_is_stopped_or_meets_rock():
    stopped = flat("  a        A").fire("drill").wait(60).send(Verb.CHARGE).finish_turn()
    assert stopped["a"].y == pytest.approx(330 + 50, abs=8)
    rock = Scenario(SKY + "  a        A\n" + "#" * 20 + "\n" + "X" * 20).fire("drill").finish_turn()
    assert rock["a"].y == pytest.approx(350.5, abs=1)


def test_smoke_hangs_for_two_rounds():
    scene = flat("  a        A").fire("smoke", aim=80, power=0.1, fuse=1)
    assert len(scene.play(5).bodies(Kind.SMOKE)) == 1
    assert not len(scene.play(1).bodies(Kind.SMOKE))


def test_sapling_makes_forest():
    scene = flat("          a                  A").fire("sapling").finish_turn()
    assert len(scene.landscape.trees) == 3
    assert scene.landscape.zone_at(scene["a"].x, scene["a"].y) == Zone.FOREST


def test_med_kit_heals_the_team_nearby_and_not_the_enemy():
    scene = flat("A a b          c", health=dict.fromkeys("abcA", 20)).fire("medkit")
    assert [scene[worm].health for worm in "abcA"] == [55, 55, 20, 20]
