"""Every cell of the table of zones and states."""

from itertools import pairwise

import pytest

from ai.senses import can_see
from artillery.rules import events
from artillery.rules.commands import Verb
from artillery.rules.frames import Kind
from artillery.rules.game import Phase
from artillery.rules.rulebook import ticks
from levels.level import OrderSpec
from terrain.materials import Zone
from tests.drawn import Scenario
from tests.soldiers.posts import changes, posted, rounds, shots, state

FAR = " " * 50 + "a"
WOOD = "               T  T sT  T  T"
FORD = "##################~~~~~#"
RIVER = {"river": (16, 25)}


def forest(row=WOOD, **options):
    return posted(row, zones={"forest": (13, 30)}, **options)


def with_worm(row, column):
    return row[:column].ljust(column) + "a" + row[column + 1 :]


def trail(scene, count):
    return [(rounds(scene)["s"].x, bool(scene["s"].ducked)) for _ in range(count)]


def at_a_trunk(scene, x, within):
    return min(abs(tree.x - x) for tree in scene.landscape.trees) <= within


def test_forest_passive_patrols_or_crouches_among_the_trees():
    scene = forest(WOOD + FAR)
    xs, ducks = zip(*trail(scene, 10), strict=True)
    assert len(set(xs)) > 2 and any(ducks) and not all(ducks)
    assert {scene.landscape.zone_at(x, scene["s"].y) for x in xs} == {Zone.FOREST}


def test_forest_aggressive_fires_from_a_trunk_and_moves_from_tree_to_tree():
    scene = forest(with_worm(WOOD, 5))
    xs = [x for x, _ in trail(scene, 4)]
    assert all(at_a_trunk(scene, x, 6) for x in xs)
    assert all(abs(one - other) > 30 for one, other in pairwise(xs))
    fired = scene.seen(events.Fired)
    assert len(fired) >= 3 and all(at_a_trunk(scene, shot.x, 6) for shot in fired)
    assert scene["a"].health < 1000


def test_forest_defensive_hides_behind_a_trunk_that_stops_a_bullet():
    scene = rounds(forest(with_worm("               T  T s", 28), soldiers={"facing": "right"}))
    assert state(scene) == "defensive" and scene["s"].ducked and not shots(scene)
    assert at_a_trunk(scene, scene["s"].x + 15, 1)
    assert scene.fire("rifle", facing=-1).finish_turn()["s"].health == 100


def test_beach_passive_patrols_the_shore():
    scene = posted("                  s" + FAR, ":", zones={"beach": (14, 23)})
    xs = [x for x, _ in trail(scene, 8)]
    assert max(xs) - min(xs) > 100 and {change.zone for change in changes(scene)} == {"beach"}


@pytest.mark.parametrize(("kind", "best"), [("rifleman", 200), ("grenadier", 280), ("sniper", 500)])
def test_beach_aggressive_goes_to_its_weapons_best_range(kind, best):
    scene = posted("     a                s", ":", zones={"beach": (0, 60)}, soldiers={"kind": kind})
    worm_x = rounds(scene)["a"].x
    assert rounds(scene)["s"].x - worm_x == pytest.approx(best, abs=35)
    assert scene["a"].health < 1000


def test_beach_defensive_falls_back_to_the_nearest_zone_with_cover():
    zones = {"beach": (0, 24), "forest": (25, 34), "cave": (40, 50)}
    scene = posted("        a           s      T  T", ":", zones=zones, soldiers={"health": 15})
    assert changes(rounds(scene, 2))[-1].zone == "forest"


def test_beach_defensive_digs_one_foxhole_when_there_is_no_cover():
    scene = posted("        a           s", ":", zones={"beach": (0, 60)}, soldiers={"health": 40})
    level = scene["s"].y
    soldier, worm = rounds(scene, 3)["s"], scene["a"]
    assert shots(scene) == ["spade"] and soldier.y > level + 15 and soldier.ducked
    assert not can_see(scene.game.land, worm.x, worm.y, soldier.x, soldier.y)


def test_river_passive_watches_the_ford_from_its_bank():
    scene = rounds(posted("                 s" + FAR, FORD, zones=RIVER), 3)
    assert (scene["s"].x, scene["s"].facing) == (350.5, 1)


def test_river_aggressive_crosses_away_from_the_intruder_and_fires_from_there():
    scene = rounds(posted("         a       s", FORD, zones=RIVER), 2)
    assert scene["s"].x > 460 and scene.seen(events.Fired)[-1].x > 460 and scene["a"].health < 1000
    other_way = rounds(
        posted("                       s       a", FORD, zones=RIVER, soldiers={"facing": "right"}), 2
    )
    assert other_way["s"].x < 360


def test_river_defensive_crosses_and_hides_behind_that_bank():
    scene = posted(
        "         a       s",
        "##################~~~~~#  #",
        zones={"river": (16, 26)},
        soldiers={"health": 30},
    )
    soldier, worm = rounds(scene, 3)["s"], scene["a"]
    assert soldier.x > 460 and soldier.ducked and not shots(scene)
    assert not can_see(scene.game.land, worm.x, worm.y, soldier.x, soldier.y)


@pytest.mark.parametrize("zones", [{}, {"cave": (0, 60)}])
class TestOpenAndCave:
    def test_passive_guards_its_post_and_goes_back_to_it(self, zones):
        scene = rounds(posted("                    s" + FAR, zones=zones), 2)
        assert (scene["s"].x, scene["s"].facing) == (410.5, -1)
        scene["s"].x -= 140
        assert rounds(scene, 2)["s"].x == pytest.approx(410, abs=30) and scene["s"].facing == -1

    def test_aggressive_stops_at_its_best_range_and_shoots(self, zones):
        near = rounds(posted("             a      s", zones=zones))
        assert near["s"].x == 410.5 and shots(near) == ["carbine"]
        far = rounds(posted("  a                 s", zones=zones), 2)
        assert far["s"].x - far["a"].x == pytest.approx(200, abs=50)

    def test_defensive_retreats_towards_its_allies(self, zones):
        row = "          a         s" + " " * 14 + "s"
        scene = rounds(
            posted(row, zones=zones, soldiers=[{"health": 10}, {"orders": [OrderSpec("defend")]}]), 3
        )
        assert 0 < scene.world.bodies[scene.ids["s"] + 1].x - scene["s"].x < 70


def test_the_same_intruder_is_approached_on_a_beach_shunned_at_a_river_and_met_from_a_tree_in_a_forest():
    row = " a               s"
    beach = rounds(posted(row, ":", zones={"beach": (0, 40)}))["s"].x
    river = rounds(posted(row, FORD, zones=RIVER))["s"].x
    wood = rounds(forest(" a             T sT  T"))
    assert beach < 270 and river > 440 and at_a_trunk(wood, wood["s"].x, 6)


def phase_ticks(scene):
    scene.finish_turn().send(Verb.SKIP).until(lambda: scene.game.phase is Phase.SOLDIERS)
    return next(tick for tick in range(1, 2000) if scene.wait().game.phase is not Phase.SOLDIERS)


def test_a_phase_with_nothing_to_do_takes_no_time_and_a_busy_one_is_brisk():
    assert phase_ticks(posted("                    s" + FAR)) <= 3
    kinds = [{"kind": kind} for kind in ("captain", "grenadier", "rifleman", "sniper")]
    assert ticks(1) < phase_ticks(posted(" a          s  s   s     s", soldiers=kinds)) < ticks(6)


def test_under_fire_soldiers_shift_and_duck_in_ways_that_vary():
    outcomes = set()
    for seed in range(8):
        scene = posted("            a       s", seed=seed).fire("bazooka", aim=25, power=0.42)
        rounds(scene)
        outcomes.add((scene["s"].x, bool(scene["s"].ducked)))
    assert len({x for x, _ in outcomes}) > 2 and len({ducked for _, ducked in outcomes}) == 2


@pytest.mark.parametrize("zones", [RIVER, {"forest": (13, 30)}])
def test_a_wounded_soldier_with_nothing_to_hide_from_stays_down(zones):
    scene = posted(WOOD + FAR, zones=zones, soldiers={"health": 10})
    assert set(trail(scene, 3)) == {(410.5, True)}


def test_each_kind_has_its_own_aim_point():
    def heights(kind):
        scenes = (
            rounds(posted("            a       s", soldiers={"kind": kind}, seed=seed)) for seed in range(6)
        )
        hits = [
            scene.seen(events.Bullet)[0].to_y if kind != "grenadier" else scene.seen(events.Exploded)[0].y
            for scene in scenes
        ]
        return sum(hits) / len(hits)

    assert heights("sniper") + 2 < heights("rifleman") < heights("grenadier")


def test_on_a_generated_map_soldiers_stand_by_the_crates():
    scene = Scenario.of(teams=["idle"] * 2, worms=2, seed=3)
    crates = [*scene.bodies(Kind.HEALTH_CRATE), *scene.bodies(Kind.AMMO_CRATE)]
    assert len(scene.bodies(Kind.SOLDIER)) == 3
    assert all(any(abs(crate.x - guard.x) < 100 for crate in crates) for guard in scene.bodies(Kind.SOLDIER))
