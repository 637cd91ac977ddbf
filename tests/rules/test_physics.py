import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.arena.watchdog import Watchdog
from artillery.rules import events
from artillery.rules.commands import Jump, Verb
from artillery.rules.frames import Kind, Pose
from artillery.rules.harm import fling
from artillery.rules.step import SETTLE_LIMIT
from terrain.materials import Material
from tests.drawn import Scenario

FIELD = (
    ".\n" * 14
    + """\
     a                                  A
##############################################
##############################################
##############################################
##############################################
"""
)


def test_a_worm_walks_34_px_a_second():
    scene = Scenario(FIELD)
    start = scene["a"].x
    scene.walk(1, 180)
    assert scene["a"].x - start == pytest.approx(102, abs=1)


@pytest.mark.parametrize(
    ("jump", "across", "up"), [(Jump.LONG, 90, 22), (Jump.HIGH, 0, 40), (Jump.BACKFLIP, -20, 62)]
)
def test_jumps_go_as_far_as_their_speeds_say(jump, across, up):
    scene = Scenario(FIELD)
    x, y = scene["a"].x, scene["a"].y
    scene.send(Verb.JUMP, jump)
    highest = min(scene.wait()["a"].y for _ in range(80))
    assert (scene["a"].x - x, y - highest) == pytest.approx((across, up), abs=3)
    assert scene["a"].pose == Pose.RESTING


@pytest.mark.parametrize(("height", "climbs"), [(20, True), (55, True), (75, False)])
def test_a_backflip_from_hard_against_a_ledge_lands_on_it_unless_it_is_too_high(height, climbs):
    def ledge(materials):
        materials[300 - height : 300, 130:400] = Material.SOIL

    scene = Scenario(FIELD, edit=ledge).walk(1, 120).send(Verb.FACE, -1)
    foot = scene["a"].y
    scene.send(Verb.JUMP, Jump.BACKFLIP).wait(120)
    assert scene["a"].pose == Pose.RESTING and scene["a"].health == 100
    assert foot - scene["a"].y == pytest.approx(height if climbs else 0, abs=6)


def test_a_step_is_climbed_and_a_wall_is_not():
    def bump(materials):
        materials[276:300, 200:] = materials[297:300, 130:] = Material.SOIL

    scene = Scenario(FIELD.replace("  A\n", "\n").replace("     a", "A    a"), edit=bump).walk(1, 300)
    assert (scene["a"].x, scene["a"].y) == (190.5, 287.5)


CLIFF = "\n a A\n####\n" + "####\n" * 14 + "####  ~~~~\n#################\n"


def test_a_long_fall_hurts_by_its_speed_and_ends_the_turn():
    scene = Scenario(CLIFF.replace("a A", "A a").replace("~", " ")).walk(1, 150)
    speed = math.sqrt(2 * 500 * 320)
    assert 100 - scene["a"].health == pytest.approx(1 + 0.07 * (speed - 400), abs=1.5)
    assert scene.seen(events.TurnEnded)


def test_a_river_breaks_a_fall_and_is_slow_to_wade():
    scene = Scenario(CLIFF.replace("a A", "A a").replace("####  ~~~~", "####~~~~~~~~~~~~#")).walk(1, 150)
    assert scene["a"].health == 100
    start = scene["a"].x
    assert scene.walk(1, 120)["a"].x - start == pytest.approx(34, abs=1)


def test_the_sea_drowns():
    scene = Scenario("A a\n###   ").walk(1, 120)
    assert scene.seen(events.Died) == [events.Died(0, drowned=True)]
    assert scene.finish_turn().match.winner == 1


def test_blast_damage_falls_evenly_and_knocks_away():
    scene = Scenario(FIELD.replace("     a     ", "  B  a  C  "))
    scene.fire("grenade", aim=-90, power=0.02, fuse=1).until(lambda: scene.seen(events.Exploded))
    [blast] = scene.seen(events.Exploded)
    assert blast.radius == 50
    assert {hurt.unit: hurt.damage for hurt in scene.seen(events.Hurt)} == {0: 49, 2: 21, 3: 21}
    assert (scene["B"].vx, scene["C"].vx) == pytest.approx((-21 * 7.4, 21 * 7.4), rel=0.05)


def test_a_crater_is_round_to_the_pixel_and_spares_rock():
    scene = Scenario(FIELD[:-47] + "X" * 46)
    before = scene.materials.copy()
    scene.fire("dynamite").finish_turn()
    blast = scene.seen(events.Exploded)[0]
    y, x = np.indices(before.shape) + 0.5
    inside = (x - blast.x) ** 2 + (y - blast.y) ** 2 <= 75**2
    assert (inside & (before == Material.ROCK)).any()
    assert np.array_equal(scene.materials, np.where(inside & (before != Material.ROCK), 0, before))


@pytest.mark.parametrize(("weapon", "blown"), [("bazooka", True), ("grenade", False)])
def test_wind_moves_rockets_and_not_grenades(weapon, blown):
    def lands(wind):
        scene = Scenario(FIELD, wind=wind).fire(weapon, aim=60, power=0.4).finish_turn()
        return scene.seen(events.Exploded)[0].x

    assert (lands(0.5) > lands(0) + 50) if blown else (lands(0.5) == lands(0))


def test_a_beach_has_larger_craters_and_deadens_grenades():
    sand, soil = (
        Scenario(FIELD, zones=zones).fire("grenade", aim=45, power=0.3).finish_turn().seen(events.Exploded)[0]
        for zones in ({"beach": (0, 46)}, None)
    )
    assert sand.radius > soil.radius
    assert sand.x < soil.x - 150


def hairline(slope):
    def draw(materials):
        rows = np.arange(300)
        materials[rows, 400 + slope * (rows - 290)] = Material.ROCK

    return draw


@pytest.mark.parametrize("slope", [0, 1, -1])
@pytest.mark.parametrize("weapon", ["bazooka", "grenade", "rifle", "mortar"])
@pytest.mark.parametrize("aim", [3, 11, 22])
def test_no_shot_gets_through_a_wall_one_pixel_thick(slope, weapon, aim):
    scene = Scenario(FIELD, edit=hairline(slope)).fire(weapon, aim=aim, fuse=1).finish_turn()
    ends = [(e.x, e.y) for e in scene.seen(events.Exploded)[:1]] + [
        (e.to_x, e.to_y) for e in scene.seen(events.Bullet)
    ]
    assert all(x <= 402 + slope * (y - 290) for x, y in ends)
    assert ends or weapon == "grenade"  # which may bounce back into the sea


@given(st.sampled_from([0, 1, -1]), st.integers(500, 3000), st.integers(-150, 100))
def test_no_flung_worm_gets_through_either(slope, vx, vy):
    scene = Scenario(FIELD, edit=hairline(slope), health={"a": 999}).wait()
    fling(scene["a"], vx, vy)
    for _ in range(40):
        worm = scene.wait()["a"]
        assert worm.y < 0 or worm.x < 400 + slope * (worm.y - 290)


NOTCH = """
    A                     a
    #######         ########
    ########       #########
    #########     ##########
    ##########   ###########
    ########### ############
    ########################
"""


def smooth_notch(materials):
    y, x = np.indices(materials.shape)
    materials[20:] = np.where(120 - y > abs(x - 230), Material.AIR, Material.ROCK)[20:]


@given(st.integers(-900, 900), st.integers(-100, 900))
def test_a_worm_blasted_into_a_corner_is_never_inside_it_and_walks_away(vx, vy):
    scene = Scenario(NOTCH, edit=smooth_notch, fall_damage=0).wait()
    scene["a"].x, scene["a"].y = 230.0, 60.0
    fling(scene["a"], vx / 3, vy)
    watchdog = Watchdog(scene.game)
    for _ in range(400):
        assert not watchdog.faults(scene.match.tick())
    x = scene["a"].x
    assert scene["a"].pose == Pose.RESTING
    assert scene.walk(1, 40)["a"].x > x + 10


@given(st.integers(15, 75), st.integers(5, 14))
def test_a_grenade_in_a_notch_never_gains_energy(aim, power):
    scene = Scenario(NOTCH.replace("A                     a", "A               a"), edit=smooth_notch)
    scene.fire("grenade", aim=aim, facing=-1, power=power / 60, fuse=5)
    watchdog, energies = Watchdog(scene.game), []
    while len(shots := scene.bodies(Kind.SHOT)):
        energies.append((shots[0].vx ** 2 + shots[0].vy ** 2) / 2 - 500 * shots[0].y)
        assert not watchdog.faults(scene.match.tick())
    assert max(energies) <= energies[0] + 500  # the height of one pixel


def test_what_bounces_for_ever_is_stopped():
    scene = Scenario(FIELD).fire("grenade", aim=90, power=0.3)
    shot = scene.world.bodies[scene.world.state.count - 1]
    shot.bounce, shot.fuse = 1.02, 10**9
    scene.until(lambda: scene.match.between_turns, limit=SETTLE_LIMIT + 300)
    assert not scene.match.over


def test_a_worm_rests_on_another_and_falls_when_that_is_gone():
    scene = Scenario(FIELD.replace("     a", "  b  a")).wait()
    scene["b"].x, scene["b"].y = scene["a"].x, scene["a"].y - 40
    scene["b"].pose, scene["b"].awake = Pose.JUMPING, True
    ground = scene["a"].y
    heights = {scene.wait(30)["b"].y for _ in range(4)}
    assert heights == {scene["b"].y} and scene["b"].y == pytest.approx(ground - 18, abs=0.5)
    fling(scene["a"], 300, 0)
    assert scene.wait(90)["b"].y == pytest.approx(ground, abs=1)


WALL = ".\n" * 10 + "    #\n" * 4 + "A   #a\n" + ("#" * 60 + "\n") * 4


def test_firing_with_ones_back_to_a_wall_is_safe():
    scene = Scenario(WALL).walk(-1, 20).fire("bazooka", aim=30, power=0.6).finish_turn()
    assert scene["a"].health == 100 and scene.seen(events.Exploded)[0].x > 400


def test_firing_into_a_wall_bursts_on_the_near_side():
    scene = Scenario(WALL).walk(-1, 20).fire("bazooka", facing=-1).finish_turn()
    assert 100 < scene.seen(events.Exploded)[0].x < 105
    assert scene.seen(events.Hurt)[0].damage >= 47


def test_trunks_stop_shots_but_not_worms_nor_the_shots_of_a_worm_in_front_of_one():
    picture = FIELD.replace("     a      ", "     a   T  ")
    assert Scenario(picture).fire("rifle").finish_turn()["A"].health == 100
    scene = Scenario(picture).walk(1, 141)
    assert scene["a"].x == pytest.approx(190, abs=2)
    assert scene.fire("rifle").finish_turn()["A"].health == 45
