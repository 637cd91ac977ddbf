"""Foolish decisions that were once seen in the inspector."""

import numpy as np
import pytest
from msgspec.structs import replace
from numpy.random import default_rng

from ai.commanders import Strategy
from ai.hands import Hands
from ai.memory import Memory
from ai.navigation.graph import Graph
from ai.navigation.moves import Gait, Move
from ai.planning import decision, search
from ai.planning.survey import TIME_TO_FIRE, Survey
from ai.skills import skills
from ai.trials.attempt import Attempt
from ai.trials.lab import Lab, new_stakes
from ai.trials.scratch import Scratch
from artillery.rules import events
from artillery.rules.controller import View
from artillery.rules.frames import NOBODY
from artillery.rules.schemes import Crates
from tests.drawn import Scenario


def yard(*rows, width=60):
    """Walled at both ends, so that nobody drowns."""
    rows = [""] * (16 - len(rows)) + list(rows)
    return "".join(f"X{row:<{width}}X\n" for row in rows) + ("X" * (width + 2) + "\n") * 6


def turn(picture, bot="perfect", **settings):
    return Scenario(picture, [bot, "idle"], **settings).finish_turn()


def test_it_fires_from_where_it_is_sooner_than_carry_a_bigger_bomb_through_a_soldiers_fire():
    picture = yard("      a        AB          s                            C")
    scene = turn(picture, ammo={"bazooka": 9, "dynamite": 9}, health={"A": 45, "B": 60})
    assert scene.seen(events.SoldierChanged)[0].state == "aggressive"
    assert scene.traces[0].candidates[0].weapon == "bazooka" and scene["A"].health == 0


def test_a_shot_at_a_bystanding_soldier_does_not_keep_it_from_advancing():
    picture = yard("   s      a" + " " * 130 + "A", width=145)
    scene = turn(picture, "regular", ammo={"shotgun": 9})
    assert scene.traces[0].intent == "advance"


def test_a_commander_does_not_pass_up_a_good_shot_for_a_fine_view():
    tower = [" " * 52 + "XXXXXXX"] * 40
    picture = yard(*[""] * 4, *tower, "     a             A        B")
    scene = turn(picture, "veteran:control", ammo={"bazooka": 9, "teleport": 9})
    assert scene.traces[0].intent == "shoot"


def test_an_unhurt_worm_keeps_its_med_kit():
    picture = yard("  a" + " " * 50 + "A")
    assert not turn(picture, ammo={"medkit": 1}).seen(events.Healed)
    assert turn(picture, ammo={"medkit": 1}, health={"a": 40}).seen(events.Healed)


def test_it_promises_only_a_kill_that_it_cannot_miss():
    picture = yard("  a                            A                      B")
    sure, unsure = (
        turn(picture, bot, ammo={"bazooka": 9}, health={"A": 30}) for bot in ("perfect", "regular")
    )
    assert ", to kill" in sure.traces[0].sentence
    assert "% chance to kill" in unsure.traces[0].sentence


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("bot", ["rookie", "veteran"])
def test_in_a_gale_it_does_not_skim_its_own_ledge(bot, seed):
    ledge = (
        ".\n" * 10 + "          a\n      ########\n" + ".\n" * 8 + "               A\n" + "             #####"
    )
    scene = turn(ledge, bot, ammo={"bazooka": 99}, wind=-1.0, seed=seed)
    assert scene.seen(events.Fired) or scene.traces[0].candidates[1].rejected
    assert scene["a"].health > 0


def test_a_surprise_never_gives_up_a_kill(monkeypatch):
    regular = skills()["regular"]
    eager = replace(
        regular, confidence=replace(regular.confidence, surprise=1.0), aim=skills()["perfect"].aim
    )
    monkeypatch.setitem(skills(), "regular", eager)
    monkeypatch.setattr(decision, "_NEAR_BEST", 0.01)
    arms, picture = {"shotgun": 99, "bazooka": 99, "punch": 99}, yard("  a         A" + " " * 40 + "B")
    assert "for a change" in turn(picture, "regular", ammo=arms).traces[0].sentence
    scene = turn(picture, "regular", ammo=arms, health={"A": 50})
    assert scene["A"].health == 0


def test_deciding_again_it_does_not_forget_the_shot_that_it_came_for(monkeypatch):
    arrive = Hands.is_at

    def lose_ones_place_and_wits(self, x, y):
        monkeypatch.setattr(Hands, "is_at", arrive)
        monkeypatch.setattr(search, "propose", lambda *_: Attempt.zeros(0))
        return False

    monkeypatch.setattr(Hands, "is_at", lose_ones_place_and_wits)
    scene = turn(yard("  a      X          A"), ammo={"bazooka": 9})
    assert [trace.intent for trace in scene.traces[:2]] == ["shoot", "shoot"] and scene["A"].health < 60


def test_every_blast_at_an_enemys_cover_takes_land_out_of_the_way():
    vault = ["X" * 40, *[" " * 18 + "#" * 14] * 5, "   a" + " " * 14 + "#" * 14 + " A", "X" * 40]
    scene = Scenario("\n".join(vault), ["perfect", "idle"], ammo={"grenade": 9, "bazooka": 9})
    walls = [scene.materials[20:140].sum()]
    while scene["A"].health == 100 and len(walls) < 8:
        walls.append(scene.play(2).materials[20:140].sum())
    assert scene.traces[0].sentence.startswith("Blast a way through")
    assert scene["A"].health < 100 and walls == sorted(set(walls), reverse=True)


@pytest.mark.parametrize("armed", [True, False])
def test_it_can_decide_with_any_time_left_on_the_clock(armed):
    scene = Scenario(".\n.\n  a   X   +   A\n" + "X" * 16, ["perfect", "idle"], health={"a": 10}).wait()
    view = View(
        scene.world, scene.game.land, scene.landscape, scene.game.scheme, scene.match.setting.units, print
    )
    kept_back = TIME_TO_FIRE if armed else 30
    for clock in (1, 2, *range(kept_back - 1, kept_back + 5)):
        scene["a"].clock, scene["a"].armed = clock, armed
        survey = Survey(view, 0, skills()["perfect"], Strategy(), Memory(), Graph(), default_rng(1))
        survey.widen()
        assert decision.Decision(survey).chosen.place.ticks <= max(clock - kept_back, 0)


def test_health_picked_up_on_the_way_is_never_told_as_a_cost():
    picture = "\n".join([*["." * 30] * 4, "..a.+.+" + "." * 21 + "A.", "#" * 30, "#" * 30])
    scene = Scenario(picture, ["human", "idle"], crates=Crates(chance=0, health=150)).wait()
    lab = Lab(Scratch(scene.world, scene.game.land), 0, new_stakes(0), np.random.default_rng(1))
    walk = Attempt.zeros(1)
    walk[["weapon", "x", "y"]] = NOBODY, scene["a"].x, scene["a"].y
    lab.run(walk, [Move(Gait.WALK, 1, 140)])
    assert lab.scratch.world.bodies[0].health == 400 and walk["self_damage"][0] == 0
