"""Real key presses, through the X server. Numbers are its key codes, which name a key by its place."""

import subprocess

import pytest
from pyglet.math import Vec2

from artillery.rules import events as e
from artillery.rules.frames import Pose
from artillery.ui.controls.keys import Action
from artillery.ui.settings import SettingsFile
from tests.ui.driver import events_of, xdotool

TOP_ROW_2, KEY_B, KEY_P = 11, 56, 33


@pytest.fixture
def layout(game):
    def switch(name):
        subprocess.run(["setxkbmap", name], check=True)
        game.x11("key", "shift")  # the new layout is fetched with the next key

    yield switch
    switch("us")


@pytest.mark.parametrize("name", ["us", "fr", "ru"])
def test_digits_and_letters_work_on_any_layout(game, layout, name):
    game.start_on_range()
    layout(name)
    bouncy = game.field.state.status.bouncy
    game.x11("key", TOP_ROW_2, KEY_B)
    game.run(0.1)
    assert (game.field.state.status.fuse, game.field.state.status.bouncy) == (2, 1 - bouncy)
    game.x11("key", KEY_P)
    assert game.screen == "Pause"


def test_a_team_name_can_be_typed_in_russian(game, layout):
    game.window.show_title()
    game.choose("Set up a match")
    game.tap(*["Down"] * 4)
    layout("ru")
    game.x11("keydown", "shift", "key", 53, "keyup", "shift", "key", 28, 43, 40, 56, 56, "BackSpace")
    assert game.window.settings.setup.team_names[0] == "Черви"


@pytest.mark.parametrize("key", ["Right", "a", "2", "backslash", "less"])
def test_shift_in_mid_walk_leaves_no_key_stuck(game, key):
    game.start_on_range()
    code = {"2": TOP_ROW_2, "less": 94}.get(key, key)
    game.x11("keydown", code, "keydown", "shift", "keyup", code, "keyup", "shift")
    assert not game.window.held


def test_losing_the_focus_in_mid_walk_stops_the_worm_and_the_key_still_works(game):
    game.start_on_range()
    game.x11("keydown", "Right")
    game.run(0.2)
    assert game.worm.pose == Pose.WALKING
    root = subprocess.check_output(["xdotool", "search", "--maxdepth", "0", ""], text=True).split()[0]
    xdotool("mousemove", 1900, 1190, "windowfocus", root, "keyup", "Right")
    game.settle()
    game.run(0.2)
    assert game.worm.pose == Pose.RESTING

    game.x11("keydown", "Right")
    game.run(0.2)
    assert game.worm.pose == Pose.WALKING
    game.x11("keyup", "Right")


def test_fire_held_past_full_power_and_into_the_next_turn_fires_once(game):
    game.start_on_range()
    game.x11("keydown", "space")
    game.until(lambda: game.field.state.turn.number == 3)
    game.run(0.3)
    game.x11("keyup", "space")
    game.run(0.3)
    assert sum(len(events_of(turn, e.Fired)) for turn in game.replay().turns) == 1


def test_a_rebound_key_swaps_with_the_action_that_had_it(game):
    game.window.show_title()
    game.choose("Settings")
    game.choose("Change keys")
    game.choose("Right")
    game.tap("D")
    assert game.window.bindings.name(Action.LOOK_RIGHT, on_pad=False) == "Right"
    game.start_on_range()
    x = game.worm.x
    game.hold("D", 0.3)
    assert game.worm.x > x


def test_a_gamepad_rebinds_its_own_buttons_but_cannot_lose_pause(game):
    game.open_menus()
    game.choose("Settings")
    game.choose("Change keys")
    game.focus("I")
    game.tap("Pad a", "Pad start")
    assert "no way to pause" in game.window.notice.text
    game.focus("Tab")
    game.tap("Pad a", "Pad a")
    saved = SettingsFile(game.window.settings_file.path).settings
    assert (saved.keys, saved.buttons) == ({}, {Action.WEAPONS: "Pad a", Action.LONG_JUMP: "Pad y"})
    game.start_on_range()
    game.tap("Pad a", "Pad right", "Pad a")
    assert game.field.weapon.name == "grenade"


def test_a_gamepad_chooses_a_weapon_walks_and_fires(game):
    pads = game.window.gamepads

    def press(button):
        pads.on_button_press(None, button)
        game.run(0.1)
        pads.on_button_release(None, button)
        game.run(0.1)

    game.start_on_range()
    press("y")
    pads.on_dpad_motion(None, Vec2(1, 0))
    pads.on_dpad_motion(None, Vec2(0, 0))
    press("a")
    assert game.field.weapon.name == "grenade"
    pads.on_stick_motion(None, "leftstick", Vec2(-0.9, 0.1))
    game.run(0.2)
    assert (game.worm.pose, game.worm.facing) == (Pose.WALKING, -1)
    pads.on_disconnect(None)
    press("x")
    assert (game.worm.pose, game.field.state.status.shots) == (Pose.RESTING, 0)
