import zlib

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from terrain.landscape import Landscape
from terrain.materials import Box, Material, Tree, Zone
from terrain.stored import LandscapeData, unpack
from terrain.trees import grow

BLOCK = 12
KEY = {" ": Material.AIR, "~": Material.WATER, ".": Material.SAND, "#": Material.SOIL}
COUNTRY = [
    *["                                                            "] * 6,
    "                                                  ##########",
    "                                                         ###",
    "                                                         ###",
    "                                                         ###",
    "........########~~~~~~~~####################################",
    "........####################################################",
    "............################################################",
    "............################################################",
]
GROUND = 10 * BLOCK
STANDING = GROUND - 10
BEACH, BANK, RIVER, WOOD, FIELD, CAVE = 40, 175, 240, 400, 520, 650
TREE = Tree(WOOD, GROUND, height=60, crown=36)


def country(outlines=None):
    materials = np.array([[KEY[mark] for mark in row] for row in COUNTRY], np.uint8)
    materials = materials.repeat(BLOCK, axis=0).repeat(BLOCK, axis=1)
    grow(materials, TREE)
    return Landscape(materials, len(materials) - 8, [TREE], outlines)


def dig(landscape, x, y, radius):
    box = Box(x - radius, y - radius, x + radius, y + radius)
    hole = landscape.materials[max(box.top, 0) : max(box.bottom, 0), max(box.left, 0) : max(box.right, 0)]
    hole[hole != Material.WATER] = Material.AIR
    return landscape.mend([box])


def strip(left, right):
    return [(left, 0), (right, 0), (right, GROUND + 20), (left, GROUND + 20)]


def count(landscape, material):
    return np.count_nonzero(landscape.materials == material)


@pytest.mark.parametrize(
    ("x", "zone"),
    [
        (BEACH, "beach"),
        (BANK, "river"),
        (RIVER, "river"),
        (WOOD + 20, "forest"),
        (FIELD, "open"),
        (CAVE, "cave"),
    ],
)
def test_a_standing_body_is_in_the_zone_of_its_ground(x, zone):
    assert country().zone_at(x, STANDING).label == zone


@pytest.mark.parametrize("point", [(-0.5, STANDING), (BEACH, -1e9), (1e9, 5), (BEACH, 1e9)])
def test_off_the_map_is_open(point):
    assert country().zone_at(*point) == Zone.OPEN


def test_a_hole_in_the_bed_drains_the_river():
    landscape = country()
    (dry,) = dig(landscape, RIVER, GROUND + 20, 9)
    assert dry == Box(16 * BLOCK, GROUND, 24 * BLOCK, GROUND + BLOCK)
    assert count(landscape, Material.WATER) == 0
    assert landscape.zone_at(BANK, STANDING) == Zone.OPEN


def test_a_notch_in_the_bank_only_lowers_the_river():
    landscape = country()
    dig(landscape, 24 * BLOCK, GROUND, 5)
    assert np.flatnonzero(landscape.materials[:, RIVER] == Material.WATER)[0] == GROUND + 5
    assert landscape.zone_at(RIVER, STANDING) == Zone.RIVER


@pytest.mark.parametrize("y", [GROUND - 30, GROUND + 7], ids=["cut", "undermined"])
def test_a_felled_tree_leaves_open_ground(y):
    landscape = country()
    assert dig(landscape, WOOD, y, 7)
    assert (landscape.trees, count(landscape, Material.TRUNK)) == ([], 0)
    assert landscape.zone_at(WOOD + 20, STANDING) == Zone.OPEN


def test_a_chipped_tree_stands():
    landscape = country()
    assert dig(landscape, WOOD + 9, GROUND - 30, 6) == []
    assert landscape.trees == [TREE]


def test_a_cave_without_its_roof_is_open():
    landscape = country()
    dig(landscape, CAVE, 6 * BLOCK, 20)
    assert landscape.zone_at(CAVE, STANDING) == Zone.OPEN


@pytest.mark.parametrize("outlines", [None, []])
def test_saplings_make_forest_under_any_zoning(outlines):
    landscape = country(outlines)
    trunks = landscape.plant(FIELD, STANDING)
    landscape.mend(trunks)
    assert len(trunks) == len(landscape.trees) - 1 >= 2
    assert landscape.zone_at(FIELD + 10, STANDING) == Zone.FOREST


@pytest.mark.parametrize("point", [(RIVER, -500), (-900, STANDING), (FIELD, 5000)])
def test_saplings_need_ground(point):
    assert country().plant(*point) == []


def test_listed_zones_are_the_only_ones():
    landscape = country([(Zone.RIVER, strip(480, 560))])
    dig(landscape, FIELD, GROUND, 6)
    assert [landscape.zone_at(x, STANDING).label for x in (BEACH, RIVER, FIELD)] == ["open", "open", "river"]


def test_listed_zones_end_with_their_trees_and_water():
    landscape = country([(Zone.RIVER, strip(170, 310)), (Zone.FOREST, strip(350, 450))])
    dig(landscape, RIVER, GROUND + 20, 9)
    assert set(np.unique(landscape.zones)) == {Zone.OPEN, Zone.FOREST}
    dig(landscape, WOOD, GROUND - 30, 7)
    assert not landscape.zones.any()


craters = st.lists(st.tuples(st.integers(-40, 760), st.integers(40, 190), st.integers(3, 50)), max_size=6)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(craters, st.integers(0, 720))
def test_mending_locally_agrees_with_starting_afresh(holes, sapling):
    landscape = country()
    zones = landscape.zones
    landscape.mend(landscape.plant(sapling, STANDING))
    for hole in holes:
        dig(landscape, *hole)
    assert np.array_equal(zones, Landscape(landscape.materials, landscape.sea_y, landscape.trees).zones)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(craters, st.sampled_from([None, [(Zone.FOREST, strip(300, 500))]]))
def test_a_restored_landscape_mends_the_same(holes, outlines):
    original = country(outlines)
    copy = Landscape.restore(
        msgspec.msgpack.decode(msgspec.msgpack.encode(original.dump()), type=LandscapeData)
    )
    for hole in holes:
        assert dig(copy, *hole) == dig(original, *hole)
    assert copy.dump() == original.dump()


@pytest.mark.parametrize(
    "damage",
    [
        {"materials": b"junk"},
        {"zones": zlib.compress(bytes(10**7))},
        {"width": 30_000, "height": 30_000},
        {"width": 1, "height": 1, "materials": zlib.compress(b"\x63"), "zones": zlib.compress(b"\0")},
    ],
)
def test_damaged_or_huge_data_is_refused(damage):
    with pytest.raises(ValueError, match="terrain"):
        unpack(replace(country().dump(), **damage))
