import pytest

from artillery.rules import events
from artillery.rules.commands import Command, Verb
from artillery.rules.frames import Kind
from artillery.rules.schemes import Crates, SuddenDeathRules, Supply
from artillery.rules.weapons import weapon_index
from tests.drawn import Scenario

SKY, GROUND = ".\n" * 10, ("#" * 50 + "\n") * 8


def flat(row, *players, **settings):
    return Scenario(SKY + row + "\n" + GROUND, players, **settings)


def movers(scene):
    return "".join(
        next(k for k, v in scene.ids.items() if v == turn.unit) for turn in scene.seen(events.TurnBegan)
    )


def test_teams_alternate_and_worms_take_turns():
    assert movers(flat("  a  b  c     A   B").play(8)) == "aAbBcAaB"


def test_teams_still_alternate_when_the_mover_and_the_next_in_line_die():
    scene = flat("  aA            b             B", health={"a": 5, "A": 5}).fire("dynamite").play(5)
    assert movers(scene) == "aBbBb"


def test_only_the_worm_whose_turn_it_is_takes_commands():
    scene = flat("  a     A     B", health={"A": 1}).fire("rifle").play(1).wait()
    before = scene.game.snapshot().bodies["x"]
    for _ in range(30):
        scene.game.tick([Command(unit, Verb.WALK, 1) for unit in (-1, 0, 1, 99)])
    assert scene.game.snapshot().bodies["x"] == before


def test_the_last_worms_dying_together_is_a_draw():
    scene = flat("  a    A B", health={"a": 100, "A": 10, "B": 10}).fire("shotgun").finish_turn()
    assert scene.match.winner == 0  # one died, and its blast took the other
    scene = flat("  a AX", health={"a": 5, "A": 10}).fire("shotgun").finish_turn()
    assert scene.match.over and scene.match.winner is None
    assert scene.events[-1] == events.MatchEnded(None)
    assert len(scene.bodies(Kind.GRAVE)) == 2


def test_the_turn_lasts_45_seconds_and_the_retreat_3():
    scene = flat("  a        A").wait(45 * 60)
    assert scene.match.human_unit == 0
    assert scene.wait().match.human_unit is None
    scene = flat("  a        A").fire("rifle", aim=80).wait(179)
    assert scene.match.human_unit == 0
    assert scene.wait().match.human_unit is None


def test_fire_held_past_full_power_is_one_shot():
    scene = flat("  a        A").send(Verb.AIM, 450).send(Verb.CHARGE).wait(120)
    scene.send(Verb.FIRE).send(Verb.CHARGE).send(Verb.FIRE).finish_turn()
    assert len(scene.seen(events.Fired)) == 1


def test_ammunition_runs_out_and_delays_hold():
    scene = flat("  a        A", weapons={"rifle": Supply(1), "bat": Supply(1, delay=2)})
    for weapon in ("bat", "rifle", "rifle", "bat"):
        scene.fire(weapon, aim=80).play(2)
    assert [fired.weapon for fired in scene.seen(events.Fired)] == [
        weapon_index("rifle"),
        weapon_index("bat"),
    ]


def test_a_crate_between_two_worms_is_collected_once():
    scene = flat("  a+b      A").walk(1, 30)
    assert len(scene.seen(events.Collected)) == 1
    assert scene["a"].health + scene["b"].health == 225


def test_an_ammunition_crate_follows_the_schemes_odds():
    scene = flat("  a ?      A", weapons={"bazooka": Supply(1), "walker": Supply(crate=1)}).walk(1, 60)
    assert scene.seen(events.Stocked)[-1].ammo[weapon_index("walker")] == 1


def test_crates_drop_between_turns_and_land():
    scene = flat("  a        A", crates=Crates(chance=1, health_share=1)).play(3)
    assert len(scene.seen(events.CrateDropped)) == 3
    assert scene.bodies(Kind.HEALTH_CRATE).y == pytest.approx(210.5, abs=1)


def test_a_mine_goes_off_three_seconds_after_somebody_comes_near():
    scene = flat("  a    *          A").wait(200)
    scene.send(Verb.WALK, 1).until(lambda: scene.seen(events.Tripped)).send(Verb.WALK, 0)
    assert not scene.wait(177).seen(events.Exploded)
    assert scene.wait(3).seen(events.Exploded) and scene["a"].health < 70


def test_barrels_go_off_in_a_chain():
    scene = flat("  a         o  o  o        A").fire("shotgun").finish_turn()
    assert not len(scene.bodies(Kind.BARREL))
    assert len(scene.seen(events.Exploded)) == 3


def test_sudden_death_starts_after_equal_turns_for_three_teams():
    scene = flat("  a    A    1", sudden_death=SuddenDeathRules(after_rounds=2)).play(5)
    assert not scene.seen(events.SuddenDeath)
    sea = scene.landscape.sea_y
    scene.play(2)
    assert len(scene.seen(events.SuddenDeath)) == 1
    assert scene.world.state.sea_y == sea - 2 * 47
    assert [scene[worm].health for worm in "aA1"] == [90] * 3


@pytest.mark.parametrize("sudden_death", [SuddenDeathRules(), SuddenDeathRules(sea_rise=0, health_loss=0)])
def test_two_walled_off_bots_with_no_ammunition_still_finish(sudden_death):
    cells = "XXXXXXXXX\nX a X A X\nXXXXXXXXX"
    scene = Scenario(
        cells, ["regular"] * 2, weapons={}, sudden_death=sudden_death, draw_after_rounds=25
    ).play(60)
    assert scene.match.over and scene.match.winner is None


def test_surrender_gives_the_other_team_the_match():
    assert flat("  a  b            A").send(Verb.SURRENDER).finish_turn().match.winner == 1


def test_a_power_charges_over_rounds_and_one_use_spends_it():
    scene = flat("  a                   A", power_rounds=2).fire("supplydrop", target=(200, 100)).play(2)
    assert not len(scene.bodies(Kind.AMMO_CRATE))
    scene.fire("supplydrop", target=(200, 100)).play(2).wait()
    assert len(scene.bodies(Kind.AMMO_CRATE)) == 2
    assert scene.seen(events.Stocked)[-1].ammo[weapon_index("barrage")] == 0
