"""Every lesson can be finished, and every designed level played."""

import pytest

from artillery.rules import events
from artillery.rules.commands import Jump, Verb
from artillery.rules.frames import Pose
from artillery.rules.weapons import weapon_index
from levels.level import lesson_names, level_names, load_level
from tests.drawn import Scenario
from tests.modes.pitches import walk_to


def leap(scene, jump, facing):
    scene.send(Verb.FACE, facing).send(Verb.JUMP, jump).wait(2)
    return scene.until(lambda: scene["a"].pose == Pose.RESTING)


def moving(scene):
    leap(walk_to(scene, 552), Jump.LONG, 1)
    walk_to(leap(walk_to(scene, 783), Jump.BACKFLIP, -1), 900)


def crates(scene):
    walk_to(scene, 970).fire("shotgun")


def rope(scene):
    walk_to(scene, 555).send(Verb.SELECT, weapon_index("rope")).send(Verb.AIM, 480).send(Verb.CHARGE)
    scene.send(Verb.CLIMB, 1).wait(30).send(Verb.CLIMB, 0).send(Verb.WALK, 1).until(
        lambda: scene["a"].x > 870
    )
    scene.send(Verb.JUMP).until(lambda: scene["a"].pose in (Pose.RESTING, Pose.WALKING))
    walk_to(scene if scene["a"].clock else scene.finish_turn(), 1000)


def zones(scene):
    walk_to(walk_to(scene, 340), 1180)


def sneaking(scene):
    walk_to(walk_to(scene, 1080).finish_turn(), 1480)


SCRIPTS = {script.__name__: script for script in (moving, crates, rope, zones, sneaking)}


@pytest.mark.parametrize("name", lesson_names())
def test_a_lesson_is_completed_through_commands(name):
    """By doing as its prompts say. Where it is a matter of aim, a bot plays it."""
    script = SCRIPTS.get(name.partition("-")[2])
    scene = Scenario.of(level=name, teams=["human" if script else "perfect"])
    if script:
        script(scene)
    assert scene.play(1 if script else 12).match.winner == 0
    assert len(scene.seen(events.GoalMet)) == len(load_level(name).goals)


@pytest.mark.parametrize("name", lesson_names())
def test_a_lesson_is_not_completed_by_waiting(name):
    scene = Scenario.of(level=name).play(50)
    assert scene.match.over and scene.match.winner is None


def test_being_seen_fails_the_sneaking_lesson():
    scene = Scenario.of(level="8-sneaking")
    scene["a"].x, scene["a"].y = 900.5, 490.5
    assert scene.finish_turn().match.over and scene.match.winner is None


@pytest.mark.parametrize("name", [name for name in level_names() if load_level(name).about])
def test_a_designed_level_plays(name):
    scene = Scenario.of(level=name, teams=["regular"] * len(load_level(name).teams))
    assert any(trace.intent != "wait" for trace in scene.play(3).traces)
