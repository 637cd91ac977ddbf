"""The orders that a level can give its soldiers."""

import pytest

from artillery.rules import events
from artillery.rules.frames import Kind
from levels.files import BadInput
from levels.level import OrderSpec as Order
from tests.soldiers.posts import posted, rounds, shots

FAR = " " * 60 + "a"


def ordered(row, *orders, **soldier):
    return posted(row, soldiers={"orders": [*orders], **soldier})


def test_moves_are_made_in_turn():
    scene = ordered("          s" + FAR, Order("move", (400, 150)), Order("move", (100, 150)))
    xs = [rounds(scene)["s"].x for _ in range(6)]
    assert max(xs) == pytest.approx(400, abs=30) and xs[-1] == pytest.approx(100, abs=30)


def test_a_defender_does_not_chase():
    scene = rounds(ordered(" a                  s", Order("defend")), 3)
    assert scene["s"].x >= 300 and shots(scene)


def test_an_order_lapses_after_its_rounds():
    scene = ordered("          s" + FAR, Order("defend", rounds=2), Order("move", (400, 150)))
    assert rounds(scene, 2)["s"].x == 210.5 and rounds(scene)["s"].x > 300


def test_an_attacker_goes_for_the_named_worm_and_not_the_nearest():
    scene = posted("   a" + " " * 28 + "s" + " " * 30 + "b")
    name = scene.match.setting.units[scene.ids["b"]].name
    scene = rounds(ordered("      a" + " " * 25 + "s" + " " * 30 + "b", Order("attack", target=name)), 5)
    assert scene["b"].health < 100 and scene["a"].health == 1000


def test_seek_and_destroy_finds_a_worm_that_it_could_not_see():
    assert rounds(ordered("   a" + " " * 35 + "s", Order("seek"), facing="right"), 5)["a"].health < 1000


def test_a_soldier_takes_a_crate_only_when_told_to():
    row = "          s    +" + FAR
    assert len(rounds(ordered(row, Order("move", (400, 150))), 2).bodies(Kind.HEALTH_CRATE)) == 1
    scene = rounds(ordered(row, Order("interact", what="crate"), health=60), 2)
    assert not len(scene.bodies(Kind.HEALTH_CRATE)) and scene["s"].health == 85


def test_a_sentry_runs_to_raise_the_alarm_which_brings_the_whole_garrison():
    alarm = Order("interact", (500, 150), what="alarm")
    row = "         a         s" + " " * 40 + "s"
    scene = rounds(ordered(row, alarm), 3)
    assert shots(scene)[0] == "flare" and scene.seen(events.Fired)[0].x == pytest.approx(500, abs=30)
    assert scene.world.bodies[scene.ids["s"] + 1].x < 1150
    assert not shots(rounds(ordered(row, alarm, facing="right"), 2))


def test_an_item_is_used_once():
    scene = rounds(ordered("          s" + FAR, Order("use", (400, 150), item="Smoke")), 2)
    assert shots(scene) == ["smoke"] and scene.bodies(Kind.SMOKE).x == pytest.approx(400, abs=120)


def test_followers_keep_in_file_behind_their_leader():
    follow = {"orders": [Order("follow", target="boss")]}
    squad = [follow, follow, {"name": "Boss", "facing": "right", "orders": [Order("move", (600, 150))]}]
    scene = rounds(posted("     s  s  s" + FAR, soldiers=[*squad]), 6)
    xs = sorted(scene.bodies(Kind.SOLDIER).x)
    assert xs == pytest.approx([520, 560, 600], abs=30)


@pytest.mark.parametrize(
    ("order", "message"),
    [
        (Order("move"), r"soldiers\[0\].orders\[0\]: an order to move needs `at`"),
        (Order("attack", target="Nobody"), "unknown unit 'Nobody'"),
        (Order("follow", target="rifleman"), "exactly one other unit"),
        (Order("use", item="smok"), "did you mean 'smoke'"),
    ],
)
def test_a_bad_order_is_refused_with_its_place(order, message):
    with pytest.raises(BadInput, match=message):
        ordered("     a    s", order)
