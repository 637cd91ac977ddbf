"""The settings file, as people and other copies of the game leave it."""

import tomllib
from contextlib import suppress

import pytest
import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pyglet.window import key

from artillery.rules.options import MatchOptions
from artillery.ui.controls.bindings import Bindings
from artillery.ui.controls.keys import BUTTONS, Action, key_name
from artillery.ui.settings import Settings, SettingsFile
from levels.files import BadInput
from levels.level import TerrainSpec

fuzzing = settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])

WORDS = st.text() | st.sampled_from(
    ["", " ", "human", "elite:x", "a.toml", "a.py:B", "\0.toml", "9x9", "W" * 20_000]
)
NUMBERS = st.integers(-2, 140) | st.sampled_from([-(2**70), 2**31, 2**70])
SYMBOLS = st.integers(0, 0xFFFF) | st.integers(1, 255).map(key.user_key)
ANYTHING = st.recursive(
    WORDS | NUMBERS | st.floats() | st.booleans() | st.dates(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from([*Action, "teams", "size"]), inner)
    ),
    max_leaves=5,
)
TERRAINS = st.fixed_dictionaries(
    {},
    optional={"size": WORDS | st.tuples(NUMBERS, NUMBERS), "seed": WORDS | NUMBERS}
    | dict.fromkeys(("picture", "style", "theme"), WORDS),
)
SETUPS = st.fixed_dictionaries(
    {"terrain": TERRAINS},
    optional={
        "worms": NUMBERS,
        "seed": NUMBERS,
        "worm_names": st.lists(st.lists(WORDS, max_size=9), max_size=2),
    }
    | dict.fromkeys(("teams", "team_names"), st.lists(WORDS, max_size=8))
    | dict.fromkeys(("level", "scheme", "mode"), WORDS),
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def loaded(path, contents):
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return SettingsFile(path)


def test_settings_come_back_as_they_were_saved(tmp_path):
    saved = SettingsFile(tmp_path / "René" / "settings.toml")
    saved.settings.keys[Action.FIRE], saved.settings.music_volume = "X", 10
    saved.save()
    assert SettingsFile(saved.path).settings == saved.settings


def test_a_file_from_notepad_loads_whatever_its_letter_case(path):
    file = loaded(path, '\ufeffMusic_Volume = 10\r\n\r\n[keys]\r\nFire = "left"\r\nleft = "num_4"\r\n')
    assert file.settings == Settings(music_volume=10, keys={Action.FIRE: "Left", Action.LEFT: "Num 4"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("not toml", "line 1"),
        ("version = 2", "version"),
        ("music_volume = 900", "music_volume: 900 is out of range"),
        ("music_volume = nan", "music_volume: expected a whole number"),
        ("setup.seed = 7", "setup: `seed` would be ignored"),
        ("music_volum = 9", "did you mean 'music_volume'?"),
        ("setup.terrain.stile = 'forts'", "setup.terrain: unknown key 'stile'; did you mean 'style'?"),
        ("keys.fier = 'X'", "did you mean 'fire'?"),
        ("keys.fire = 'Spcae'", "keys.fire: unknown key 'Spcae'; did you mean 'Space'?"),
        ("buttons.fire = 'Pad strat'", "did you mean 'Pad start'?"),
        ("keys.fire = 'Escape'", "keys.fire: Escape has a job"),
        ("keys.fire = 'Enter'", "fire and long_jump both have Enter"),
    ],
)
def test_a_mistake_is_named(path, text, message):
    problem = loaded(path, text).problem
    assert problem.startswith(f"{path}: ") and message in problem


@settings(fuzzing, max_examples=150)
@given(
    st.binary()
    | st.dictionaries(st.sampled_from(Settings.__struct_fields__), ANYTHING, max_size=2).map(tomli_w.dumps)
    | st.fixed_dictionaries({"setup": SETUPS}).map(tomli_w.dumps)
)
def test_any_file_either_survives_a_save_with_its_mistakes_or_is_left_alone(path, contents):
    file = loaded(path, contents)
    problem, before = file.problem, path.read_bytes()
    file.settings.aim_guide ^= True
    file.save()
    if problem:
        assert problem.startswith(f"{path}: ") and len(problem) < 600 and "\n" not in problem
    if "cannot be saved" in file.notice:
        assert problem and path.read_bytes() == before
    else:
        again = SettingsFile(path)
        assert again.settings == file.settings
        assert bool(again.problem) == bool(problem) or "# Replaced: " in path.read_text("utf-8")


@fuzzing
@given(st.lists(st.tuples(st.sampled_from(Action), SYMBOLS.map(key_name) | st.sampled_from(BUTTONS))))
def test_whatever_is_bound_on_the_screen_loads_again(path, presses):
    file = loaded(path, "")
    for action, name in presses:
        with suppress(BadInput):
            Bindings(file.settings.keys, file.settings.buttons).rebind(action, name)
    file.save()
    assert SettingsFile(path).settings == file.settings


@fuzzing
@given(SETUPS)
def test_no_remembered_set_up_crashes_a_screen(game, path, setup):
    setup["terrain"].setdefault("size", (1, 1))  # or most of the time would go on making maps
    game.window.settings.setup = loaded(path, tomli_w.dumps({"setup": setup})).settings.setup
    game.open_menus()
    game.choose("Set up a match")
    for label in ("Map options", "Edit scheme", ""):
        game.choose(label)
        game.words()
        game.window.show(*game.window.screens[:3])
    game.wait_for_preview()
    game.choose("Start")
    game.until(lambda: game.screen != "Loading")
    assert game.screen == "Play" or game.window.notice.text


def test_two_copies_keep_each_others_changes_and_progress(path):
    one, other = SettingsFile(path), SettingsFile(path)
    one.settings.music_volume, one.settings.levels_won = 10, ["1-moving"]
    other.settings.setup = setup = MatchOptions(terrain=TerrainSpec(seed=7))
    other.settings.levels_won.append("2-aiming")
    one.save()
    other.save()
    one.settings.aim_guide = True
    one.save()
    both = Settings(music_volume=10, aim_guide=True, levels_won=["1-moving", "2-aiming"], setup=setup)
    assert SettingsFile(path).settings == both


def test_a_file_that_is_damaged_while_the_game_runs_is_left_alone_until_it_is_mended(path):
    file = loaded(path, "")
    path.write_text("music_volume = ")
    file.settings.aim_guide = True
    file.save()
    assert file.problem and path.read_text() == "music_volume = "
    path.write_text("music_volume = 10")
    file.save()
    assert not file.problem and SettingsFile(path).settings == Settings(music_volume=10, aim_guide=True)


TYPED = """\
# Mine
Music_Volume = 10.0  # the baby is asleep
effects_volume = 900
colour = "blue"

[keys]
fire = "Spcae"
weapons = "x"

[setup]
teams = ["human", 3]
worms = 2

[setup.terrain]
style = "forts"  # the best
roughness = 7
"""


def test_bad_values_are_named_and_the_rest_is_used(path):
    file = loaded(path, TYPED)
    setup = MatchOptions(worms=2, terrain=TerrainSpec(style="forts"))
    assert file.settings == Settings(music_volume=10, keys={Action.WEAPONS: "X"}, setup=setup)
    assert file.notice.startswith(f"Your settings are in use, apart from this. {path}: effects_volume: 900")
    assert "'colour'" in file.notice and "setup.teams[1]" in file.notice and file.notice.endswith("2 more")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_saving_keeps_every_line_that_it_need_not_change(path, line_end):
    file = loaded(path, TYPED.replace("\n", line_end))
    file.settings.music_volume, file.settings.keys[Action.BOUNCE] = 20, "V"
    file.save()
    saved = path.read_bytes().decode().split(line_end)
    assert set(TYPED.replace("10.0", "20").split("\n")) <= set(saved)
    assert SettingsFile(path).settings == file.settings


def test_a_mistake_or_a_comment_whose_setting_is_changed_in_the_game_stays_as_a_comment(path):
    file = loaded(path, TYPED)
    file.settings.effects_volume, file.settings.setup = 50, MatchOptions(teams=["human", "idle"])
    file.save()
    assert SettingsFile(path).settings == file.settings
    assert {"# Replaced: effects_volume = 900", "# Replaced:     3,", "# the best"} <= set(
        path.read_text().splitlines()
    )


@pytest.mark.parametrize(
    "text", ["setup.terrain.sea = 9 # low\nkeys.fire = 'X'", "setup = { terrain = { sea = 9 } } # low"]
)
def test_any_layout_can_be_saved_into(path, text):
    file = loaded(path, text)
    file.settings.setup = MatchOptions(worm_names=[["#1"]], terrain=TerrainSpec(sea=9, size=(900, 500)))
    file.settings.buttons[Action.REASONS] = "Pad guide"
    file.save()
    assert SettingsFile(path).settings == file.settings and path.read_text().count("#") == 2


def test_a_line_that_is_not_toml_costs_only_itself_and_the_file_is_left_alone(path):
    text = "full_screen = True\nmusic_volume = 10\neffects_volume = 50%\n"
    file = loaded(path, text)
    assert file.settings == Settings(music_volume=10)
    assert "line 1: `full_screen = True`" in file.problem and "line 3: `effects_volume = 50%`" in file.problem
    file.settings.aim_guide = True
    file.save()
    assert "cannot be saved" in file.notice and path.read_text() == text


def test_the_file_of_a_newer_game_is_neither_used_nor_changed(path):
    file = loaded(path, "music_volume = 10\nversion = 2")
    file.settings.aim_guide = True
    file.save()
    assert file.settings.music_volume == 40 and "aim_guide" not in tomllib.loads(path.read_text())


def test_a_clash_of_keys_costs_only_the_keys_in_it(path):
    file = loaded(path, "[keys]\nfire = 'Enter'\nleft = 'Right'\nright = 'Left'")
    assert file.settings.keys == {Action.LEFT: "Right", Action.RIGHT: "Left"}


def test_a_set_up_may_remember_a_style_beside_a_picture(path):
    file = loaded(path, "[setup]\nseed = 0\n[setup.terrain]\npicture = 'a.png'\nstyle = 'forts'")
    assert not file.notice and file.settings.setup.terrain.style == "forts"


def test_a_value_that_is_mended_while_the_game_runs_stays_mended(path):
    file = loaded(path, "[setup]\nworms = 'two'")
    path.write_text("[setup]\nworms = 2")
    file.settings.setup = MatchOptions(scheme="pro")
    file.save()
    assert not file.notice and SettingsFile(path).settings.setup == MatchOptions(worms=2, scheme="pro")
