"""One physics: what a bot expects is what happens, and trying things changes nothing."""

import pytest
from msgspec.structs import replace

from ai.cast import Bots
from artillery.rules import events
from artillery.rules.controller import View
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.summary import play_through
from levels.level import TerrainSpec
from terrain.materials import Material
from terrain.records import table
from tests.drawn import Scenario


def units(world):
    return table(world.bodies)[: world.state.units][["health", "x", "y"]].tolist()


@pytest.mark.parametrize(("seed", "style"), [(1, "island"), (2, "cavern"), (3, "forts"), (4, "valley")])
def test_predicted_and_real_outcomes_agree_exactly(seed, style, tmp_path):
    scheme = tmp_path / "exact.toml"
    weapons = "bazooka grenade punch dynamite rifle homing bat mine walker rope jetpack".split()  # noqa: SIM905
    scheme.write_text("soldiers = 0\nbarrels = 0\n[weapons]\n" + "".join(f"{w}.ammo = 3\n" for w in weapons))
    terrain = TerrainSpec(seed=seed, style=style, size=(1800, 900))
    match = Match(MatchOptions(teams=["perfect"] * 2, seed=seed, terrain=terrain, scheme=str(scheme)), Bots())
    expected, checked = [], 0
    while not match.over:
        for event in match.tick():
            if isinstance(event, events.Decided):
                expected = event.trace.expected
            elif isinstance(event, events.TurnEnded) and expected:
                assert units(match.game.world) == expected
                checked += 1
    assert checked >= 5


@pytest.mark.parametrize("obstacle", ["stray pixel", "roof"])
def test_prediction_holds_with_something_on_the_best_arc(obstacle):
    picture = ".\n" * 20 + "   XaX             X               A\n" + ("#" * 45 + "\n") * 5
    free = Scenario(picture, ["perfect", "idle"], ammo={"bazooka": 1}).finish_turn()
    flight = [(x, y) for x, y in free.traces[0].candidates[0].flight if y > 20]
    x, y = flight[len(flight) // 2]

    def obstruct(materials):
        materials[y, x if obstacle == "stray pixel" else slice(x - 150, x + 150)] = Material.SOIL

    scene = Scenario(picture, ["perfect", "idle"], ammo={"bazooka": 1}, edit=obstruct).finish_turn()
    assert scene["A"].health < 100 and units(scene.world) == scene.traces[0].expected


def test_thinking_leaves_the_world_and_the_map_as_they_were():
    scene = Scenario(".\n" * 9 + " +  a    o   A  *\n" + "#" * 20, ["perfect", "idle"]).wait()
    before, land = scene.game.snapshot(), scene.materials.copy()
    view = View(
        scene.world, scene.game.land, scene.landscape, scene.game.scheme, scene.match.setting.units, [].append
    )
    next(Bots().controller("perfect", view, 1).play(0))
    assert scene.game.snapshot() == before and (scene.materials == land).all()


def test_the_same_seed_gives_the_same_match_and_another_does_not():
    options = MatchOptions(
        teams=["veteran", "reflex"], worms=2, seed=5, terrain=TerrainSpec(size=(1400, 700))
    )
    hashes = [play_through(Match(each, Bots())).hash for each in (options, replace(options, seed=6), options)]
    assert hashes[0] == hashes[2] != hashes[1]
