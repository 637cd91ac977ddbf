import ctypes
import shutil

import pytest
from PIL import Image

from artillery.replay.folder import replay_folder
from artillery.rules.options import MatchOptions
from artillery.rules.schemes import load_scheme
from artillery.ui.screens.menu import PAGE
from artillery.ui.settings import SettingsFile, map_folder, scheme_folder
from levels.level import TerrainSpec, load_level
from tests.replay.test_stored import STORED

SMALL = TerrainSpec(size=(960, 480))
ODD_NAMES = ["Черви", "a/b:c", "[bold]x", "Σκουλήκια René"]


@pytest.fixture(params=[(1024, 600), (1920, 1080)], ids=str)
def sized(game, request):
    game.window.set_size(*request.param)
    game.settle()
    game.look()
    yield game
    game.window.set_size(1280, 720)
    game.settle()
    game.look()


def test_every_screen_is_reached_by_keyboard_and_fits(sized):
    game = sized

    def visit(screen):
        assert game.screen == screen
        rects = [widget.rect for widget in game.top.widgets()]
        assert all(PAGE.holds(rect.left, rect.top) and PAGE.holds(rect.right, rect.bottom) for rect in rects)
        assert not any(one.overlaps(other) for index, one in enumerate(rects) for other in rects[:index])
        assert {widget.label for widget in game.top.widgets() if screen != "Picker"} - {""} <= game.words()
        assert game.look()[0].any(axis=1).all(), "the picture reaches every corner"

    game.window.settings.setup = MatchOptions(teams=["human"] + ["idle"] * 5, worms=1, terrain=SMALL)
    game.window.show_title()
    visit("Title")
    for route in (
        [("Academy", "Academy")],
        [("Saved matches", "Library")],
        [("How to play", "Help")],
        [("Settings", "Preferences"), ("Change keys", "Keys")],
        [("Set up a match", "Setup"), ("Map options", "MapScreen")],
        [("Set up a match", "Setup"), ("Edit scheme", "SchemeEditor")],
        [("Set up a match", "Setup"), ("", "TeamEditor")],
    ):
        for label, screen in route:
            game.choose(label)
            visit(screen)
        game.tap(*["Escape"] * len(route))
    game.window.settings.setup = MatchOptions(teams=["human", "idle"], worms=1, terrain=SMALL)
    game.choose("Set up a match")
    game.choose("Start")
    game.look()
    game.until(lambda: game.screen == "Play")
    game.run(0.1)
    game.tap("Tab")
    visit("Picker")
    game.tap("Escape", "Escape")
    visit("Pause")
    game.choose("Surrender")
    game.tap("Enter")
    game.until(lambda: game.screen == "Results")
    visit("Results")
    game.choose("Watch the replay")
    assert game.screen == "Inspector"
    game.look()
    game.tap("Escape")
    game.choose("Saved matches")
    assert [widget.label for widget in game.top.widgets()] == ["Watch", "Back"]


def test_f11_goes_to_full_screen_and_back_in_mid_match(game):
    game.start_on_range()
    for size in ((1200, 1920), (720, 1280)):
        game.tap("F11")
        game.look()
        assert game.look().shape[:2] == size


def test_quick_play_is_one_click_and_is_recorded(game):
    game.window.show_title()
    game.frame()
    x, y = game.top.widgets()[0].rect.x + 40, game.top.widgets()[0].rect.y
    game.x11("mousemove", "--window", game.window._window, round(x), round(y), "click", 1)
    game.until(lambda: game.screen != "Loading")
    assert [team.player for team in game.field.state.briefing.teams] == ["human", "regular"]
    assert list(replay_folder().iterdir()) == [game.field.replay]
    assert game.home in game.field.replay.parents


def test_odd_names_are_typed_remembered_drawn_and_replayed_as_they_are(game):
    game.window.settings.setup = MatchOptions(teams=["human"] * 4, worms=1, terrain=SMALL)
    game.window.show_title()
    game.choose("Set up a match")
    fields = [index for index, widget in enumerate(game.top.widgets()) if hasattr(widget, "placeholder")]
    for index, name in zip(fields, ODD_NAMES, strict=True):
        game.top.focus = index
        for letter in name:
            game.window.on_text(letter)
    assert SettingsFile(game.window.settings_file.path).settings.setup.team_names == ODD_NAMES

    game.choose("Start")
    game.until(lambda: game.screen == "Play")
    game.frame()
    game.look()
    assert set(ODD_NAMES) <= game.words()
    assert [team.name for team in game.replay().briefing.teams] == ODD_NAMES


def test_a_gamepad_spells_a_name(game):
    game.window.settings.setup = MatchOptions(teams=["human", "idle"], terrain=SMALL)
    game.window.show_title()
    game.choose("Set up a match")
    game.choose("")
    game.focus("Worm 1")
    game.tap("Pad x", "Pad rightshoulder", "Pad x", "Pad x", "Pad x", "Pad y", "Pad rightshoulder")
    assert game.top.focused.value == "Bab" and any("LB and RB" in line for line in game.words())


def test_a_named_worm_and_an_edited_scheme_reach_the_match(game):
    game.window.settings.setup = MatchOptions(teams=["human", "idle"], worms=2, terrain=SMALL)
    game.window.show_title()
    game.choose("Set up a match")
    game.choose("")
    game.focus("Worm 2")
    game.window.on_text("Ζήνων")
    game.choose("Done")
    game.choose("Edit scheme")
    game.choose("Health")
    game.choose("Ammunition")
    game.focus("Name")
    game.window.on_text("/b:c")
    game.choose("Save and use")
    assert [path.name for path in scheme_folder().iterdir()] == ["My classic_b_c.toml"]

    game.choose("Start")
    game.until(lambda: game.screen == "Play")
    game.frame()
    state = game.field.state
    assert (state.briefing.units[1].name, game.worm.health, state.stocks[0].ammo[0]) == ("Ζήνων", 150, 0)


def test_the_scheme_editor_replaces_neither_an_earlier_edit_nor_a_damaged_file(game):
    damaged = scheme_folder() / "My classic.toml"
    damaged.parent.mkdir(parents=True)
    damaged.write_text("health = lots")
    game.open_menus()
    game.choose("Set up a match")
    game.choose("Edit scheme")
    game.focus("Name")
    assert game.top.focused.value == "My classic 2"
    for _ in " 2":
        game.top.typed("\b")
    game.choose("Save and use")
    assert game.screen == "Confirm" and any(damaged.name in line for line in game.words())
    game.tap("Enter")
    assert game.screen == "SchemeEditor" and damaged.read_text() == "health = lots"


def edit_health(game):
    game.open_menus()
    game.choose("Set up a match")
    game.choose("Edit scheme")
    game.choose("Health")


def test_the_scheme_editor_asks_before_it_replaces_another_scheme_of_its_own_making(game):
    path = scheme_folder() / "My classic.toml"
    edit_health(game)
    game.choose("Save and use")
    first, game.window.settings.setup = path.read_bytes(), MatchOptions(scheme="classic")
    edit_health(game)
    game.choose("Health")
    game.focus("Name")
    for _ in " 2":
        game.top.typed("\b")
    game.choose("Save and use")
    game.tap("Escape")
    assert game.screen == "SchemeEditor" and path.read_bytes() == first
    game.choose("Save and use")
    game.choose("Replace")
    assert game.screen == "Setup" and load_scheme(str(path)).health == 200


def test_a_scheme_is_saved_over_itself_unasked_until_it_is_edited_by_hand(game):
    path = scheme_folder() / "My classic.toml"
    for health in (150, 200):
        edit_health(game)
        game.choose("Save and use")
        assert game.screen == "Setup" and load_scheme(str(path)).health == health
    path.write_text(typed := path.read_text().replace("One of your own.", "Sundays") + "# for Ann\n")
    edit_health(game)
    game.choose("Save and use")
    assert game.screen == "Confirm" and path.read_text() == typed
    game.choose("Replace")
    assert (load_scheme(str(path)).health, load_scheme(str(path)).about) == (300, "Sundays")


def test_edits_to_a_scheme_are_dropped_only_after_asking(game):
    edit_health(game)
    for leave in (
        lambda: game.tap("Escape"),
        lambda: game.window.on_file_drop(0, 0, [str(STORED[0])]),
        game.window.on_close,
    ):
        leave()
        assert game.screen == "Confirm"
        game.tap("Enter")
        assert game.screen == "SchemeEditor" and game.top.focused.value == 150
    game.choose("Cancel")
    game.choose("Discard")
    assert game.screen == "Setup" and not scheme_folder().exists()


def test_a_teams_name_outlasts_a_change_in_the_number_of_teams(game):
    game.window.settings.setup = MatchOptions(teams=["human"] * 3, team_names=["A", "B", "C"], terrain=SMALL)
    game.open_menus()
    game.choose("Set up a match")
    game.focus("Teams")
    game.tap("Left", "Right")
    assert game.window.settings.setup.team_names == ["A", "B", "C"]


def test_the_library_pages_through_its_replays_and_names_a_damaged_one(game):
    replay_folder().mkdir(parents=True)
    for number in range(1, 8):
        shutil.copy(STORED[0], replay_folder() / f"{number}.replay")
    (replay_folder() / "0.replay").write_text("notes")
    game.open_menus()
    game.choose("Saved matches")
    game.until(lambda: "Reading…" not in game.words())
    assert [widget.label for widget in game.top.widgets()] == ["Watch"] * 6 + ["", "Back"]
    game.choose("")
    game.until(lambda: "Reading…" not in game.words())
    assert {"0.replay", "not a replay", "Page 2 of 2"} <= game.words() and game.top.focused.value == 2


def test_the_map_screen_previews_rerolls_shows_zones_and_saves(game):
    game.window.settings.setup = MatchOptions(teams=["human", "idle"], terrain=SMALL)
    game.window.show_title()
    game.choose("Set up a match")
    game.choose("Map options")
    pictures = []
    for label in ("Another map", "Style", "Show zones"):
        game.choose(label)
        game.wait_for_preview()
        pictures.append(game.look()[200:400, 600:1000].tobytes())
    assert len(set(pictures)) == 3

    game.choose("Save")
    [level] = map_folder().glob("*.toml")
    assert load_level(str(level)).terrain.picture
    assert str(level) in game.window.notice.text
    game.choose("Save")
    assert len([*map_folder().glob("*.toml")]) == 2


def test_a_dropped_picture_becomes_the_map_with_its_own_art(game, tmp_path):
    picture = Image.new("RGBA", (900, 400))
    picture.paste((255, 0, 255, 255), (0, 200, 900, 400))
    picture.save(tmp_path / "карта.png")
    game.window.show_title()
    game.window.on_file_drop(0, 0, [str(tmp_path / "карта.png")])
    game.wait_for_preview()
    game.choose("Start")
    game.until(lambda: game.screen == "Play")
    assert (game.look() == (255, 0, 255)).all(axis=2).sum() > 20_000


@pytest.mark.parametrize("name", ["notes.png", "notes.toml", "notes.replay"])
def test_a_dropped_file_that_is_no_use_is_refused_by_name(game, tmp_path, name):
    (tmp_path / name).write_text("just some notes")
    game.window.show_title()
    game.window.on_file_drop(0, 0, [str(tmp_path / name)])
    if game.screen == "Setup":
        game.wait_for_preview()
        game.choose("Start")
    game.frame()
    assert name in game.window.notice.text
    assert game.screen in ("Title", "Setup")


def test_a_drag_that_offers_a_single_format_is_accepted(game):
    from pyglet.libs.x11 import xlib

    atoms, event = game.window._xdnd_atoms, xlib.XEvent()
    event.xclient.type, event.xclient.message_type = xlib.ClientMessage, atoms["XdndEnter"]
    event.xclient.display = ctypes.cast(game.window._x_display, ctypes.POINTER(xlib.Display))
    event.xclient.data.l[:3] = 1, 5 << 24, atoms["text/uri-list"]
    game.window.dispatch_platform_event(event)
    assert game.window._xdnd_format == atoms["text/uri-list"]


def test_a_match_that_cannot_start_says_why(game):
    game.window.play(MatchOptions(teams=["human", "nobody"]))
    game.until(lambda: game.screen != "Loading")
    assert game.screen == "Title"
    assert "nobody" in game.window.notice.text
