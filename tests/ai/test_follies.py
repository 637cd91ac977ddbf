"""Foolish decisions that were once seen in the inspector."""

from artillery.rules import events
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
