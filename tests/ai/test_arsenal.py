"""For each weapon and tool, a position where a bot that also has the four basic weapons picks it."""

import pytest

from artillery.rules import events
from artillery.rules.weapons import arsenal, weapon_names
from tests.drawn import Scenario

BASICS = dict.fromkeys(("bazooka", "grenade", "shotgun", "punch"), 99)


def yard(*rows, floor="X", width=50, roof=False):
    rows = [""] * (18 - len(rows)) + list(rows)
    walls = "".join(f"X{row:<{width - 2}}X\n" for row in rows)
    return ("X" * width + "\n") * roof + walls + (floor * width + "\n") * 6


def apart(right, gap=260):
    """Two islands, too far apart for anything thrown by hand."""
    rows = [""] * (12 - len(right)) + right
    rows = [("   a" if n == 11 else "").ljust(gap) + row for n, row in enumerate(rows)]
    return ".\n" + "\n".join(rows) + "\n" + ("X" * 8 + " " * (gap - 8) + "X" * 16 + "\n") * 2


def no_shot(row):
    """The enemy is sealed in rock, so that there is nothing better to do."""
    return yard(*[" " * 30 + "X" * 18] * 17, row.ljust(30) + "X" * 10 + "  A")


POSITIONS = {
    "bazooka": (apart(["    A    "], 115), {"wind": 1}),
    "grenade": (apart(["    A    "], 85), {"wind": -1}),
    "shotgun": (yard("     a        A"), {"health": {"A": 50}}),
    "punch": ("XXXXX\nXaA X\nXXXXX", {"health": {"A": 30}, "ammo": {"bazooka": 9, "grenade": 9}}),
    "mortar": (apart(["    A    "], 108), {}),
    "homing": (apart(["X" * 12, "", "", "    A    "], 130), {}),
    # The search finds this one on about nine seeds in ten.
    "cluster": (yard(" " * 21 + "X" * 8, "  a" + " " * 19 + "AXXXXXX"), {"health": {"A": 200}, "seed": 3}),
    "firebomb": (
        yard("XaX                  T A T B T C T D T"),
        {"zones": {"forest": (20, 42)}, "fall_damage": 0},
    ),
    "superbomb": (yard("  a                           A  B  C"), {}),
    "rifle": (apart(["    A    "], 150), {"health": {"A": 55}}),
    "machinegun": (yard("      a  AX"), {"health": {"A": 70}}),
    "bat": (".\n" * 9 + "X" + " " * 34 + "aA\n" + ("X" * 62 + "\n") * 2, {"health": {"A": 200}}),
    "dynamite": (yard("                    a  ABX", floor="#"), {}),
    "mine": (
        ".\n" * 9 + "XXXXXXXXXXXXXXXXXXXXXXXXX\nX          a     A  B   X\n" + "X" * 25,
        {"ammo": {"punch": 9}},
    ),
    "walker": (yard("XaX", "X " + "X" * 30, "X                     A B"), {"ammo": {"shotgun": 9}}),
    "airstrike": (apart(["    A B  "]), {}),
    "rope": (
        yard(
            "                       XXXX",
            *["                       XXXX"] * 8,
            "        a              XXXX       A",
            roof=True,
        ),
        {"ammo": {"shotgun": 9, "punch": 9}},
    ),
    "jetpack": (
        yard(*["                XXXX"] * 9, "        a       XXXX       A"),
        {"ammo": {"shotgun": 9, "punch": 9}},
    ),
    "parachute": (yard("   a", *["XXXXXXXXX"] * 6, *[""] * 10, " A"), {"ammo": {"shotgun": 9, "punch": 9}}),
    "teleport": (apart(["X    A     X"]), {"ammo": {"punch": 9}}),
    "girder": (yard("     a                       A"), {"ammo": {}}),
    "blowtorch": (
        "#" * 30 + "\n" + "#" * 30 + "\n##### a ###########   A    ###\n" + ("#" * 30 + "\n") * 4,
        {},
    ),
    "drill": ("#" * 9 + "\n###a#####\n" + ("#" * 9 + "\n") * 8 + "#  A    #\n" + "#" * 9, {}),
    "smoke": (no_shot("a          s s s"), {"ammo": {}}),
    "sapling": (yard("                   a                       A", floor="#"), {"ammo": {}}),
    "medkit": (no_shot("     a"), {"health": {"a": 15}}),
}


def test_every_item_has_a_position():
    assert sorted(POSITIONS) == sorted(weapon_names())


@pytest.mark.parametrize("weapon", POSITIONS)
def test_a_bot_picks(weapon):
    picture, settings = POSITIONS[weapon]
    settings = settings | {"ammo": {weapon: 2} | settings.get("ammo", BASICS)}
    scene = Scenario(picture, ["perfect", "idle"], **settings).finish_turn()
    used = {list(arsenal())[fired.weapon] for fired in scene.seen(events.Fired) if fired.unit == 0}
    assert weapon in used, [(c.summary, c.score, c.rejected) for c in scene.traces[0].candidates]
