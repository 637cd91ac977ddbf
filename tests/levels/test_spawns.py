import math
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from levels.arcs import can_shell
from levels.files import BadInput
from levels.level import Level, TerrainSpec
from levels.maps import build_map
from levels.spawns import place
from levels.styles import style_names
from terrain.landscape import Landscape
from terrain.materials import BODY_RADIUS, Material, Zone

DY, DX = np.mgrid[-BODY_RADIUS : BODY_RADIUS + 1, -BODY_RADIUS : BODY_RADIUS + 1]
DISC = DX**2 + DY**2 <= BODY_RADIUS**2 + BODY_RADIUS


def generated(style, seed):
    return build_map(Level(terrain=TerrainSpec(style=style, seed=seed))).landscape


def drawn(*rows, block=50):
    soil = np.array([[mark == "#" for mark in row] for row in rows]) * np.uint8(Material.SOIL)
    return Landscape(soil.repeat(block, axis=0).repeat(block, axis=1), len(rows) * block - 5)


def fits(landscape, x, y):
    land = np.pad(landscape.materials[y - 9 : y + 10] >= Material.SAND, ((0, 0), (9, 9)))
    return not (land[:, x : x + 19] & DISC).any()


def everyone(teams):
    return [worm for team in teams for worm in team]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.sampled_from(style_names()), st.integers(0, 10**6), st.lists(st.integers(1, 8), min_size=2, max_size=6)
)
def test_everything_starts_resting_dry_apart_and_out_of_reach_of_mines(style, seed, sizes):
    landscape = generated(style, seed)
    placed = place(landscape, sizes, seed, soldiers=3, mines=6, barrels=3, crates=3)
    units = everyone(placed.worms) + placed.soldiers
    things = units + placed.mines + placed.barrels + placed.crates

    assert [len(team) for team in placed.worms] == sizes
    for x, y in things:
        assert fits(landscape, x, y)
        assert not fits(landscape, x, y + 1)
        assert y + BODY_RADIUS < landscape.sea_y
    assert all(math.dist(*pair) > 2 * BODY_RADIUS + 1 for pair in combinations(things, 2))
    assert all(math.dist(*pair) >= 110 for pair in product(units, placed.mines))


@pytest.mark.parametrize("style", style_names())
def test_every_worm_can_shell_an_enemy(style):
    landscape = generated(style, 11)
    red, blue = place(landscape, [4, 4], 11).worms
    for team, enemies in ((red, blue), (blue, red)):
        assert all(can_shell(landscape.materials, worm, np.array(enemies)) for worm in team)


def test_a_shell_clears_a_wall_but_not_a_roof_or_its_range():
    walled = drawn("         ", "    #    ", "    #    ", "#########").materials
    roofed = drawn("#########", "    #    ", "    #    ", "#########").materials
    assert can_shell(walled, (60, 140), np.array([(390, 140)]))
    assert not can_shell(roofed, (60, 140), np.array([(390, 140)]))
    assert not can_shell(walled, (60, 140), np.array([(2400, 140)]))


def test_nobody_starts_in_a_sealed_cave():
    landscape = drawn(
        "                    ",
        "####################",
        "##        ##########",
        "####################",
    )
    for seed in range(10):
        placed = place(landscape, [3, 3], seed, crates=4)
        assert all(y < 50 for _, y in everyone(placed.worms) + placed.crates)


def test_worms_keep_clear_of_what_a_level_has_placed():
    placed = place(drawn(" " * 24, "#" * 24), [4, 4], 1, taken=[(150.0, 40.0)])
    assert all(math.dist(worm, (150, 40)) >= 110 for worm in everyone(placed.worms))


def test_teams_get_equal_shares_of_the_high_ground():
    landscape = drawn(
        "                                ",
        "################                ",
        "################                ",
        "################################",
    )
    for seed in range(20):
        red, blue = (sum(y < 50 for _, y in team) for team in place(landscape, [4, 4], seed).worms)
        assert abs(red - blue) <= 1


def test_no_seat_is_favoured_in_height():
    landscape = generated("island", 2)
    firsts = [
        np.subtract(*(np.mean(team, axis=0)[1] for team in place(landscape, [2, 2], seed).worms)) > 0
        for seed in range(100)
    ]
    assert 35 <= sum(firsts) <= 65


def test_on_a_mirrored_map_two_teams_face_their_reflections():
    red, blue = place(generated("forts", 1), [4, 4], 1).worms
    assert [(2559 - x, y) for x, y in red] == blue
    assert len({x < 1280 for x, _ in red}) == 1


def test_soldiers_take_each_kind_of_zone():
    landscape = generated("cavern", 3)
    posts = place(landscape, [1, 1], 3, soldiers=3).soldiers
    assert {landscape.zone_at(*post) for post in posts} == {Zone.BEACH, Zone.RIVER, Zone.FOREST}


@pytest.mark.parametrize(
    "rows", [["    ", "    "], ["####", "####"], ["    ", "####"]], ids=["empty", "solid", "tiny"]
)
def test_48_worms_with_no_room_are_refused(rows):
    with pytest.raises(BadInput, match="no room for 48 worms"):
        place(drawn(*rows), [8] * 6, 1)


def test_48_worms_squeeze_in_and_the_extras_are_dropped():
    placed = place(drawn(" " * 24, "#" * 24), [8] * 6, 1, soldiers=3, mines=3)
    assert len(set(everyone(placed.worms))) == 48
    assert placed.soldiers == placed.mines == []


def test_soldiers_close_ranks_before_any_is_left_out():
    placed = place(drawn(" " * 48, "#" * 48), [2, 2], 1, soldiers=20)
    assert len(placed.soldiers) == 20
    assert all(math.dist(*pair) >= 70 for pair in product(everyone(placed.worms), placed.soldiers))
