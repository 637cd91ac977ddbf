"""Specks of land, and other things that a match leaves lying about."""

import numpy as np
import pytest
from scipy import ndimage

from artillery.rules import events
from artillery.rules.clutter import MOST_CRATES, MOST_GRAVES
from artillery.rules.frames import Kind
from artillery.rules.props import add_prop
from artillery.rules.schemes import Crates, SuddenDeathRules
from terrain.land import MAX_SPECK
from terrain.materials import Material
from tests.drawn import Scenario

FIELD = """
    ....................
    ....................
    ....................
    ..a...............A.
    ####################
    ####################
"""
HEAD = 64


def field(*pieces, material=Material.SOIL, picture=FIELD, **scheme):
    def edit(materials):
        for piece in pieces:
            materials[piece] = material

    return Scenario(picture, edit=edit, **scheme)


def pieces_of(materials):
    labels, _ = ndimage.label(materials >= Material.SAND, np.ones((3, 3)))
    return np.bincount(labels.ravel())[1:]


@pytest.mark.parametrize(
    "speck", [np.s_[HEAD, 80], np.s_[HEAD + 2, 80], np.s_[60:66, 80:86], np.s_[55:75, 80]]
)
def test_a_speck_never_stops_a_walk_and_is_gone_afterwards(speck):
    scene = field(speck).walk(1, 150)
    assert scene["a"].x > 120
    assert len(pieces_of(scene.finish_turn().materials)) == 1


@pytest.mark.parametrize(
    ("piece", "material"),
    [
        (np.s_[55:80, 80], Material.SOIL),
        (np.s_[60:67, 80:87], Material.SOIL),
        (np.s_[HEAD, 80], Material.ROCK),
        ((np.arange(20, 70), np.arange(130, 80, -1)), Material.SOIL),
    ],
    ids=["a thin post", "a boulder", "rock", "a thin diagonal wall"],
)
def test_what_is_no_speck_stops_a_walk_and_stays(piece, material):
    scene = field(piece, material=material).walk(1, 150)
    assert scene["a"].x < 85
    assert (scene.finish_turn().materials[piece] == material).all()


def test_a_blast_leaves_no_speck_of_a_wall_that_it_cuts():
    scene = field(np.s_[15:80, 200]).fire("bazooka", aim=1)
    scene.until(lambda: scene.seen(events.Exploded))
    assert pieces_of(scene.materials).min() <= MAX_SPECK
    assert pieces_of(scene.finish_turn().materials).min() > MAX_SPECK


def test_a_speck_that_bears_something_is_spared():
    picture = FIELD.replace("....................", "..........o.........", 1)
    scene = field(np.s_[20:80, 210], picture=picture).fire("shotgun", aim=9)
    scene.finish_turn()
    assert pieces_of(scene.materials).min() <= MAX_SPECK and scene.bodies(Kind.BARREL).y[0] < 20


def test_crates_stop_falling_once_many_lie_about():
    picture = "\n".join(["." * 100, ".a" + "." * 96 + "A.", "#" * 100, "#" * 100])
    endless = {"crates": Crates(chance=1), "draw_after_rounds": 1000}
    scene = Scenario(picture, ["idle", "idle"], sudden_death=SuddenDeathRules(1000), **endless).play(60)
    assert len(scene.bodies(Kind.HEALTH_CRATE)) + len(scene.bodies(Kind.AMMO_CRATE)) == MOST_CRATES


def test_only_the_newest_graves_are_kept():
    scene = field()
    ids = [int(add_prop(scene.world, Kind.GRAVE, 200.0, 60.0).id) for _ in range(MOST_GRAVES + 5)]
    assert scene.finish_turn().bodies(Kind.GRAVE).id.tolist() == ids[5:]
