import os
import subprocess
import sys

import pytest

from levels.files import BadInput, choose, write_atomic, write_together
from levels.level import level_names, load_level
from levels.maps import build_map
from levels.seeds import parse_seed
from levels.sizes import parse_size
from levels.themes import load_theme, theme_names

FORD = """\
name = "Черви [bold]"
wind = 0

[terrain]
picture = "art/ford.png"
sea = 40

[[zones]]
kind = "forest"
outline = [[100, 300], [600, 300], [600, 700]]

[[teams]]
player = "veteran"
ammo = { bazooka = 9 }
worms = [{ at = [310, 690], health = 80 }]

[[soldiers]]
at = [900, 630]
facing = "right"
"""


@pytest.fixture
def load(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/ford.png").touch()

    def load(text):
        (tmp_path / "ford.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_level(str(tmp_path / "ford.toml"))

    return load


def test_a_level_is_read_as_written(load, tmp_path):
    level = load(FORD)
    assert (level.name, level.wind) == ("Черви [bold]", 0)
    assert level.terrain.picture == str(tmp_path / "art/ford.png")
    assert (level.teams[0].ammo, level.teams[0].worms[0].at) == ({"bazooka": 9}, (310, 690))
    assert (level.soldiers[0].facing, level.soldiers[0].health) == ("right", 100)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + FORD.replace("\n", "\r\n"),
        FORD.replace("[terrain]", "[Terrain]").replace("health", "HEALTH").replace("sea", '" sea "'),
        FORD.replace('"forest"', '" Forest"').replace('"right"', '"RIGHT"'),
        FORD.replace("\n", "\r"),
        FORD.replace("art/", "art\\\\"),
    ],
)
def test_other_spellings_mean_the_same(load, text):
    assert load(text) == load(FORD)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FORD.replace("health", "helth"), "teams[0].worms[0]: unknown key 'helth'; did you mean 'health'?"),
        (FORD.replace('"forest"', '"forrest"'), "zones[0].kind: unknown name 'forrest'; did you mean"),
        (
            FORD.replace("= 80", "= 0"),
            "teams[0].worms[0].health: 0 is out of range; give a number from 1 to 9999",
        ),
        (FORD.replace("= 9 }", '= "9" }'), "teams[0].ammo.bazooka: expected a whole number, not text"),
        (FORD.replace("[[zones]]", "[zones]"), "zones: expected a list, not a table"),
        (FORD.replace("sea = 40", "seed = 0x" + "f" * 9000), "terrain.seed: the number is too large"),
        (FORD.encode("utf-16"), "line 1 is not UTF-8"),
        ('"a,b".' * 40_000 + "a = 1", "nested"),
        (FORD.replace("wind = 0", "wind = nan"), "wind: nan"),
        (FORD.replace("[310, 690]", "[310, inf]"), "teams[0].worms[0].at"),
        (FORD.replace("sea = 40", "sea = 40\nSea = 3"), "terrain: 'sea' is given twice"),
        (FORD.replace("sea = 40", "sea = "), "line 6"),
        (FORD.replace("ford.png", "lost.png"), "lost.png does not exist"),
        (FORD.encode("cp1251"), "line 1 is not UTF-8"),
        ("", "`terrain` is missing"),
        ("version = 2\n[terrain]", "this game reads version 1, not 2"),
        ("[terrain]\nstyle = 'iland'", "did you mean 'island'?"),
        ("[terrain]\nsize = [20000, 20000]", "80 million pixels"),
        ("a = " + "[" * 5000 + "]" * 5000, "nested"),
        ("a." * 50_000 + "a = 1", "nested"),
        ("#" * 300_000, "limit"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_level_names_the_file_the_place_and_the_cause(load, text, message):
    with pytest.raises(BadInput, match=r"ford\.toml: ") as refusal:
        load(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    "name", ["no-such-level", "missing.toml", "", "x" * 5000, "/"], ids=lambda name: name[:9]
)
def test_a_missing_level_is_refused(name):
    with pytest.raises(BadInput):
        load_level(name)


@pytest.mark.parametrize("name", level_names())
def test_every_built_in_level_builds(name):
    assert build_map(load_level(name.upper())).landscape.materials.any()


@pytest.mark.parametrize("name", theme_names())
def test_every_theme_loads_under_its_own_name(name):
    assert load_theme(name).name == name


def test_names_are_forgiven_but_not_guessed():
    assert choose(" Air Strike", ["air_strike", "mine"], "weapon") == "air_strike"
    with pytest.raises(BadInput, match="unknown weapon 'zzz'; try air_strike, mine"):
        choose("zzz", ["air_strike", "mine"], "weapon")


def test_a_seed_is_a_number_or_a_word():
    assert parse_seed(" 42 ") == 42
    assert parse_seed("Черви") == parse_seed("черви") != parse_seed("worms")
    assert all(0 <= parse_seed(text) < 2**32 for text in ("-1", "9" * 5000, "²"))


@pytest.mark.parametrize("text", ["", "800", "800x-600", "10x10", "40000x300", "10000x9000"])
def test_a_bad_size_is_refused(text):
    with pytest.raises(BadInput, match="size"):
        parse_size(text)


def test_a_shape_that_crosses_itself_is_refused_with_the_place(load):
    level = load("[[terrain.shapes]]\noutline = [[0, 0], [200, 200], [200, 0], [0, 200]]")
    with pytest.raises(BadInput, match=r"shapes\[0\]\.outline: .*cross.*100 100"):
        build_map(level)


def test_a_commander_is_found_beside_the_level_that_names_it(load, tmp_path):
    [team] = load(FORD.replace("veteran", "veteran:mine.toml")).teams
    assert team.player == f"veteran:{tmp_path / 'mine.toml'}"


def test_files_that_belong_together_are_all_written_or_none(tmp_path):
    (tmp_path / "land").write_text("old")
    with pytest.raises(BadInput, match="a file where its folder should be"):
        write_together({tmp_path / "land": b"new", tmp_path / "land/level": b"new"})
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs links and named pipes")
def test_a_link_is_written_through_and_a_pipe_is_not_replaced(tmp_path):
    (tmp_path / "link").symlink_to("real")
    write_atomic(tmp_path / "link", b"data")
    assert (tmp_path / "real").read_bytes() == b"data"
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadInput, match="not a file"):
        write_atomic(tmp_path / "pipe", b"data")


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(BadInput, match="taken: cannot write"):
        write_atomic(tmp_path / "taken", b"data")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_listing_names_imports_nothing_heavy():
    code = (
        "import sys, artillery.cli.maps; print({'scipy', 'skimage', 'shapely', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
