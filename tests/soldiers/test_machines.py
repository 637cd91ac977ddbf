"""Every transition of every machine, played out in its zone."""

from pathlib import Path

import pytest

from ai.soldiers.conduct import CONDUCTS
from ai.soldiers.diagrams import diagrams
from ai.soldiers.machines import machines
from artillery.rules.commands import Verb
from artillery.rules.summary import play_through
from tests.soldiers.posts import changes, posted, rounds, state, vanish

ZONES = ("forest", "beach", "river", "open", "cave")
INTRUDERS = {
    "left": ("          a         s", "left"),
    "right": ("                    s         a", "right"),
    "middle": ("                    s a", "left"),
    "none": ("                    s" + " " * 60 + "a", "left"),
}


def guard(zone, intruder, health=100, **soldier):
    row, facing = INTRUDERS[intruder]
    soldiers = {"facing": facing, "health": health, **soldier}
    return posted(row, zones={zone: (0, 50)}, soldiers=soldiers)


@pytest.mark.parametrize(
    ("zone", "intruder", "expected"),
    [
        ("forest", "left", "aggressive"),
        ("forest", "middle", "aggressive"),
        ("forest", "right", "defensive"),
        ("river", "left", "aggressive"),
        ("river", "middle", "defensive"),
        ("river", "right", "aggressive"),
        *((z, side, "aggressive") for z in ("beach", "open", "cave") for side in ("left", "middle", "right")),
        *((zone, "none", "passive") for zone in ZONES),
    ],
)
def test_an_intruder_sets_the_state_and_is_named_as_the_cause(zone, intruder, expected):
    scene = rounds(guard(zone, intruder))
    assert (changes(scene)[0].zone, state(scene)) == (zone, expected)
    assert (intruder if intruder != "none" else "on duty") in changes(scene)[-1].cause


@pytest.mark.parametrize(
    ("zone", "limit"), [("forest", 20), ("beach", 50), ("river", 35), ("open", 30), ("cave", 15)]
)
def test_each_zone_has_a_health_at_which_nothing_makes_a_soldier_fight(zone, limit):
    assert state(guard(zone, "left", limit + 1).wait()) == "aggressive"
    for intruder in ("left", "none"):
        scene = rounds(guard(zone, intruder, limit))
        assert state(scene) == "defensive"
        assert f"health is down to {limit}%" in changes(scene)[0].cause


@pytest.mark.parametrize("zone", ZONES)
def test_an_unhurt_soldier_is_passive_after_a_round_with_no_trigger(zone):
    scene = vanish(rounds(guard(zone, "left")))
    assert state(scene.finish_turn()) == "aggressive"
    assert state(scene.finish_turn()) == "passive"
    assert changes(scene)[-1].cause == "unhurt, and no intruder"


@pytest.mark.parametrize(
    ("zone", "intruder", "kept", "quiet"),
    [
        ("forest", "left", "aggressive", 3),
        ("forest", "right", "defensive", 3),
        ("beach", "left", "aggressive", 2),
        ("river", "left", "aggressive", 2),
        ("open", "left", "aggressive", 3),
        ("cave", "left", "aggressive", 4),
    ],
)
def test_a_hurt_soldier_keeps_its_state_until_enough_quiet_rounds_have_passed(zone, intruder, kept, quiet):
    scene = vanish(rounds(guard(zone, intruder, 80)))
    assert state(rounds(scene, quiet - 1)) == kept
    assert state(rounds(scene)) == "passive"
    assert changes(scene)[-1].cause == f"{quiet} quiet rounds"


def test_a_captain_has_one_machine_everywhere():
    scene = vanish(rounds(guard("forest", "right", 10, kind="captain")))
    assert state(rounds(scene, 2)) == "aggressive"
    assert state(rounds(scene)) == "passive"


def test_a_level_can_mirror_the_sides():
    assert state(guard("forest", "left", mirrored=True).wait()) == "defensive"
    assert state(guard("forest", "right", mirrored=True).wait()) == "aggressive"


def test_in_a_forest_an_intruder_on_the_left_outweighs_one_on_the_right():
    scene = posted("                  a s         b", zones={"forest": (0, 50)}, soldiers={"facing": "right"})
    assert state(scene.wait()) == "aggressive"


def test_a_soldier_changes_machine_only_once_it_is_well_over_the_border():
    scene = posted("                    s" + " " * 60 + "a", zones={"cave": (0, 21)}).wait()
    for x, zone in ((430.5, "cave"), (410.5, "cave"), (450.5, "open"), (418.5, "open"), (390.5, "cave")):
        scene["s"].x = x
        scene.send(Verb.SKIP).until(lambda: scene.game.phase.name != "WORM")
        assert changes(scene)[-1].zone == zone
        scene.until(lambda: scene.game.phase.name == "WORM")


def test_a_soldier_whose_forest_is_felled_takes_the_machine_of_open_ground():
    scene = posted("        a         Ts", zones={"forest": (16, 21)}, soldiers={"facing": "right"})
    scene.fire("bazooka", aim=8).finish_turn()
    assert not scene.landscape.trees
    assert [changes(scene)[index].zone for index in (0, -1)] == ["forest", "open"]
    assert any("open now, not forest" in change.cause for change in changes(scene))


def test_the_summary_shows_a_soldiers_state():
    scene = posted("  a" + " " * 40 + "s", players=["reflex", "idle"], soldiers={"health": 10})
    assert play_through(scene.match, 2).turns[-1].units[-1].state == "defensive"


def test_every_conduct_that_a_machine_names_exists_and_the_docs_show_every_machine():
    assert {name for machine in machines().values() for name in machine.conduct.values()} == {
        *CONDUCTS,
        "duel",
    }
    assert diagrams() in (Path(__file__).parents[2] / "docs" / "soldiers.md").read_text(encoding="utf-8")
