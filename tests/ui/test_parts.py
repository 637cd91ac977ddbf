"""The pieces that need no window."""

import os
import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest

from artillery.rules.weapons import arsenal
from artillery.ui.art import characters
from artillery.ui.art.icons import has_icon, icon
from artillery.ui.art.lettering import letter
from artillery.ui.gfx.rect import Rect
from artillery.ui.scene.camera import Camera, Interest
from artillery.ui.scene.layers import Layer, compose
from artillery.ui.scene.mosaic import MARGIN, TILE, Mosaic
from artillery.ui.scene.tags import stacked
from artillery.ui.sound.effects import EFFECTS, WEAPONS
from artillery.ui.sound.loops import LOOPS
from levels.themes import load_theme
from terrain.materials import Material, Zone


def pixels(art):
    return art.rasterise(2).image.tobytes()


def test_every_weapon_has_an_icon_of_its_own_and_an_unknown_one_has_a_stand_in():
    assert [name for name in arsenal() if not has_icon(name)] == []
    assert len({pixels(icon(name)) for name in arsenal()}) == len(arsenal())
    assert any(pixels(icon("teapot")))


def test_teams_differ_in_shape():
    outlines = {characters.hat(team).rasterise(2).image.getchannel(3).tobytes() for team in range(6)}
    assert len(outlines) == 6


def test_latin_cyrillic_and_greek_letters_are_in_the_font():
    missing = letter("\u4e00", 20, False).image.tobytes()
    assert all(letter(each, 20, False).image.tobytes() != missing for each in "łéßЧёїΣώ←→…×°–·")


def test_sounds_are_audible_different_and_end_without_a_click():
    sounds = {name: make() for name, make in EFFECTS.items()}
    assert len({sound.tobytes() for sound in sounds.values()}) == len(sounds)
    assert set(WEAPONS) <= set(arsenal())
    for name, sound in sounds.items():
        assert 0.05 < np.abs(sound).max() < 3, name
        assert abs(sound[0]) + abs(sound[-1]) < 0.01, name


@pytest.mark.parametrize("name", ["music", *(zone.label for zone in Zone)])
def test_loops_have_no_seam(name):
    sound = LOOPS[name]()
    assert abs(sound[0] - sound[-1]) <= np.abs(np.diff(sound)).max()


def test_tags_never_overlap():
    crowd = [Rect(x, y, 60, 34) for x, y in np.random.default_rng(1).uniform(0, 200, (48, 2))]
    assert not any(one.overlaps(other) for one, other in combinations(stacked(crowd), 2))


def test_the_camera_keeps_a_shot_at_full_power_in_view():
    camera = Camera(4000, 2000)
    for tick in range(-120, 180):
        seconds = max(tick, 0) / 60
        shot = 300 + 700 * seconds, 1500 - 700 * seconds + 250 * seconds**2
        camera.update(1 / 60, Interest(shot, [(300, 1500)], 0.5), sea_y=1950)
        assert tick < 0 or camera.view.holds(*shot)


def test_the_land_shows_exactly_where_it_is_solid_with_a_wall_behind_craters():
    first = np.full((60, 60), Material.SOIL, np.uint8)
    now = first.copy()
    now[10:50, 10:50] = Material.AIR
    now[10:50, 30] = Material.SOIL
    art = np.full((60, 60, 4), 255, np.uint8)
    layers = compose(first, now, art, art, load_theme("temperate"))
    assert np.array_equal(np.asarray(layers[Layer.GROUND])[..., 3] >= 128, now == Material.SOIL)
    assert (np.asarray(layers[Layer.BACK_WALL])[now == Material.AIR, 3] >= 128).all()


def test_a_mosaic_gives_back_every_pixel_of_its_picture():
    picture = np.random.default_rng(1).integers(0, 256, (TILE + 50, 2 * TILE + 7, 4), np.uint8)
    picture[:, : TILE + MARGIN] = 0
    mosaic, inner = Mosaic(picture), slice(MARGIN, -MARGIN)
    rows = [np.hstack([mosaic.piece(x * TILE, y * TILE)[inner, inner] for x in range(3)]) for y in range(2)]
    assert np.array_equal(np.vstack(rows)[: picture.shape[0], : picture.shape[1]], picture)


def run_python(*arguments, **environment):
    kept = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(
        [sys.executable, *arguments], env=kept | environment, capture_output=True, text=True
    )


def test_with_no_display_a_short_message_points_to_the_terminal(tmp_path):
    done = run_python("-m", "main", XDG_CONFIG_HOME=str(tmp_path))
    assert done.returncode == 2
    assert "./run match" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_title_does_not_wait_for_the_map_generators_libraries():
    done = run_python("-c", "import sys, artillery.ui.window; print({'scipy', 'skimage'} & set(sys.modules))")
    assert done.stdout == "set()\n"


def test_the_window_never_loads_the_compiler():
    done = run_python("-c", "import sys, artillery.ui.window, levels.paint; print('numba' in sys.modules)")
    assert done.stdout == "False\n"
