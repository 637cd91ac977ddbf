import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.arena.watchdog import Watchdog
from artillery.rules import events
from artillery.rules.commands import Command, Verb
from artillery.rules.frames import Kind, Pose
from artillery.rules.weapons import weapon_index
from terrain.materials import Material
from tests.drawn import Scenario

HALL = "X" * 50 + "\n" + ".\n" * 16 + "  A           a\n" + "#" * 50


def hooked(picture=HALL, aim=55, **settings):
    scene = Scenario(picture, **settings).fire("rope", aim=aim)
    assert scene["a"].pose == Pose.ROPE
    return scene


def track(scene, ticks):
    return np.array([(scene.wait()["a"].x, scene["a"].y, scene.world.state.rope.count) for _ in range(ticks)])


def test_a_rope_that_reaches_nothing_costs_nothing():
    scene = Scenario(HALL, ammo={"rope": 1}).fire("rope", aim=5)
    assert scene["a"].pose == Pose.RESTING and not scene.seen(events.Fired)


def test_it_reels_in_and_out_and_swings_with_momentum():
    scene = hooked().send(Verb.CLIMB, 1).wait(40).send(Verb.CLIMB, 0)
    rope = scene.world.state.rope
    short, swing = rope.length, track(scene, 240)[:, 0] - rope.pivots[0].x
    assert short < 260 and abs(rope.length - short) < 0.01
    assert swing.min() < -100 and swing.max() > 100
    assert scene.send(Verb.CLIMB, -1).wait(10).world.state.rope.length > short + 30


def test_it_wraps_round_a_single_pixel_and_unwraps():
    def speck(materials):
        materials[120, 520] = Material.SOIL

    scene = hooked(edit=speck).send(Verb.CLIMB, 1).wait(30).send(Verb.CLIMB, 0)
    pivots = track(scene, 300)[:, 2].astype(int).tolist()
    assert 2 in pivots and 1 in pivots[pivots.index(2) :]


def test_it_bounces_off_a_wall():
    walled = "X" * 50 + "\n" + (" " * 27 + "X\n") * 16 + "  A           a\n" + "#" * 50
    scene = hooked(walled).send(Verb.CLIMB, 1).wait(30).send(Verb.CLIMB, 0)
    scene.until(lambda: scene["a"].vx > 100).until(lambda: scene["a"].vx < 0)
    assert scene["a"].x > 525 and scene["a"].vx < -100


def test_it_is_fired_again_in_mid_air_for_nothing():
    scene = hooked(ammo={"rope": 1}).send(Verb.CLIMB, 1).wait(60).send(Verb.JUMP)
    assert scene["a"].pose == Pose.JUMPING and scene["a"].vx > 100
    assert scene.send(Verb.AIM, 700).send(Verb.CHARGE)["a"].pose == Pose.ROPE
    scene.send(Verb.JUMP).until(lambda: scene["a"].pose == Pose.RESTING)
    assert scene.fire("rope", aim=80)["a"].pose == Pose.RESTING


def test_a_hanging_worm_drops_a_weapon_and_hangs_on():
    scene = hooked(aim=90).send(Verb.CLIMB, 1).wait(60).send(Verb.CLIMB, 0)
    scene.send(Verb.SELECT, weapon_index("dynamite")).send(Verb.CHARGE).wait(90)
    assert scene["a"].pose == Pose.ROPE and scene.bodies(Kind.SHOT)[0].y > 350


@settings(max_examples=40)
@given(st.integers(0, 10**6))
def test_among_specks_and_hairlines_it_never_passes_through_land(seed):
    random = np.random.default_rng(seed)

    def litter(materials):
        for x, y, kind in random.integers((60, 30, 0), (900, 280, 3), (40, 3)):
            line = np.arange(1 if kind == 0 else 35)
            materials[y + line, x + line * (kind - 1)] = Material.SOIL

    scene = Scenario(HALL, edit=litter, fall_damage=0).send(Verb.SELECT, weapon_index("rope"))
    watchdog, hung = Watchdog(scene.game), 0
    for tick in range(900):
        commands = []
        if tick % 25 == 0:
            commands = [Command(0, verb, int(random.integers(-1, 2))) for verb in (Verb.WALK, Verb.CLIMB)]
        if scene["a"].pose != Pose.ROPE or random.random() < 0.004:
            commands += [Command(0, Verb.AIM, int(random.integers(400, 900))), Command(0, Verb.CHARGE)]
        assert not watchdog.faults(scene.match.tick(commands))
        hung += scene["a"].pose == Pose.ROPE
    assert hung > 50
