from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage
from scipy.interpolate import PchipInterpolator
from skimage.morphology import disk

from levels.drawing.spline import monotone_spline
from levels.files import BadInput
from levels.footing import standing_spots
from levels.level import Level, TerrainSpec, ZoneSpec
from levels.maps import build_map
from levels.paint import paint
from levels.styles import style_names
from levels.themes import load_theme, theme_names
from terrain.grid import whole
from terrain.materials import BODY_RADIUS, Material, Zone
from terrain.rivers import DEPTH
from terrain.trees import stands

CLIMB = 4

shares = st.floats(0, 1)
specs = st.builds(
    TerrainSpec,
    style=st.sampled_from(style_names()),
    seed=st.integers(0, 2**32 - 1),
    size=st.tuples(st.integers(480, 2600), st.integers(240, 1300)),
    sea=st.none() | st.integers(0, 120),
    roughness=shares,
    forest=shares,
    rivers=shares,
    mirror=st.booleans(),
)


def generated(**options):
    return build_map(Level(terrain=TerrainSpec(**options))).landscape


def amount(landscape, material):
    return np.count_nonzero(landscape.materials == material.value)


@pytest.mark.parametrize("style", style_names())
@pytest.mark.parametrize("seed", [1, 2, "marmalade"])
def test_a_default_map_has_a_beach_a_river_and_a_forest_to_stand_in(style, seed):
    landscape = generated(style=style, seed=seed)
    assert {landscape.zone_at(x, y) for x, y in standing_spots(landscape)} >= {
        Zone.BEACH,
        Zone.RIVER,
        Zone.FOREST,
    }


@settings(max_examples=100, deadline=None, derandomize=True)
@given(specs)
def test_every_map_is_sound(spec):
    landscape = build_map(Level(terrain=spec)).landscape
    materials = landscape.materials
    assert materials.shape == spec.size[::-1]
    assert materials.flags.c_contiguous

    pieces, _ = ndimage.label(materials >= Material.SAND, np.ones((3, 3)))
    assert np.bincount(pieces[pieces > 0])[1:].min() >= 40, "a speck"
    pools, _ = ndimage.label(materials == Material.WATER)
    assert all(rows.stop - rows.start <= DEPTH for rows, _ in ndimage.find_objects(pools))
    assert all(stands(materials, tree) and tree.y < landscape.sea_y for tree in landscape.trees)
    assert landscape.mend([whole(materials)]) == [], "water that is not held"
    assert not spec.mirror or np.array_equal(materials, materials[:, ::-1])


@pytest.mark.parametrize("style", style_names())
def test_the_soil_has_no_hairlines(style):
    land = generated(style=style, seed=4, roughness=1).materials >= Material.SAND
    thick = ndimage.maximum_filter(ndimage.minimum_filter(land, 4, origin=-1), 15)
    assert not (land & ~thick).any()


@pytest.mark.parametrize("seed", range(4))
def test_bridges_and_gangways_can_be_walked_up_and_off(seed):
    materials = generated(style="skylands", seed=seed).materials
    blocked = ndimage.binary_dilation(materials >= Material.SAND, disk(BODY_RADIUS))
    pieces, _ = ndimage.label(materials == Material.WOOD)
    walkways = [
        (n, span)
        for n, (_, span) in enumerate(ndimage.find_objects(pieces), 1)
        if span.stop - span.start > 150
    ]
    assert walkways
    for (number, span), way in product(walkways, (-1, 1)):
        x = (span.start + span.stop) // 2
        y = (pieces[:, x] == number).argmax() - 3 * BODY_RADIUS
        while span.start <= x < span.stop:
            y += blocked[y:, x].argmax() - 1
            x, y = x + way, y - CLIMB
            assert not blocked[y, x], f"stuck at {x}, {y}"


def test_a_seed_gives_one_map_and_another_seed_another():
    assert generated(seed="Kelp").dump() == generated(seed="kelp").dump() != generated(seed="help").dump()


def test_styles_differ():
    lands = [generated(style=style, size=(1100, 600)).materials >= Material.SAND for style in style_names()]
    assert all((one != other).mean() > 0.15 for one, other in combinations(lands, 2))


def test_options_do_what_they_say():
    def wide(**options):
        return generated(seed=5, size=(2400, 600), **options)

    assert 0 == len(wide(forest=0).trees) < len(wide(forest=0.3).trees) < len(wide(forest=1).trees)
    none, some, most = (amount(wide(rivers=share), Material.WATER) for share in (0, 0.3, 1))
    assert 0 == none < some < most
    smooth, rough = (np.diff(wide(roughness=share).materials >= Material.SAND).sum() for share in (0, 1))
    assert smooth < rough
    assert wide(sea=200).sea_y == 400


@pytest.mark.parametrize(
    ("options", "message"), [({"sea": 1200}, "half"), ({"size": (9000, 300)}, "16 times")]
)
def test_a_map_with_no_room_for_its_style_is_refused(options, message):
    with pytest.raises(BadInput, match=message):
        generated(**options)


def test_without_zoning_the_land_is_bare():
    landscape = build_map(Level(terrain=TerrainSpec(seed=3)), zoned=False).landscape
    assert not landscape.zones.any()
    assert not any(amount(landscape, each) for each in (Material.WATER, Material.TRUNK, Material.SAND))


@pytest.mark.parametrize("zoned", [True, False])
def test_a_listed_forest_gets_its_trees_and_no_other_zone_appears(zoned):
    forest = ZoneSpec("forest", [(800, 0), (1600, 0), (1600, 1280), (800, 1280)])
    landscape = build_map(Level(terrain=TerrainSpec(seed=3), zones=[forest]), zoned=zoned).landscape
    assert set(np.unique(landscape.zones)) == {Zone.OPEN, Zone.FOREST}
    assert len(landscape.trees) > 5
    assert all(800 <= tree.x <= 1600 for tree in landscape.trees)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(1, 300), st.integers(1, 300), st.integers(1, 40), st.sampled_from(theme_names()))
def test_paint_covers_exactly_the_land(width, height, grain, theme):
    blocks = np.random.default_rng(grain).integers(
        len(Material), size=(300 // grain + 1,) * 2, dtype=np.uint8
    )
    materials = blocks.repeat(grain, axis=0).repeat(grain, axis=1)[:height, :width].copy()
    painted = paint(materials, load_theme(theme), seed=1)
    assert np.array_equal(painted[..., 3], (materials >= Material.SAND) * 255)
    assert np.array_equal(painted, paint(materials, load_theme(theme), seed=1))


def test_turf_grows_under_the_sky_but_not_under_a_roof():
    materials = np.zeros((300, 400), np.uint8)
    materials[200:] = materials[90:140, 200:] = Material.SOIL
    theme = load_theme("temperate")
    painted = paint(materials, theme, seed=1)
    assert tuple(painted[208, 80, :3]) == theme.turf != tuple(painted[208, 320, :3])


@given(st.lists(st.tuples(st.integers(1, 300), st.integers(-4, 4)), min_size=2, max_size=9))
def test_the_spline_is_the_one_that_scipy_gives(steps):
    widths, heights = np.array(steps, float).T
    knots = widths.cumsum()
    at = np.linspace(knots[0], knots[-1], 50)
    assert monotone_spline(knots, heights[:, None], at)[:, 0] == pytest.approx(
        PchipInterpolator(knots, heights)(at)
    )
