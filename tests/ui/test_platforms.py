"""What differs on Windows and macOS, as far as Linux can show it. `.ci/windows` runs the Windows build."""

import ast
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pyglet
import pytest
from pyglet.window import key

import main
from artillery.ui.controls.cocoa import SCROLL_EVENT, TRACKPAD_NOTCH, mend_view
from artillery.ui.controls.keys import MAC_QWERTY, Action, key_name
from artillery.ui.controls.wheel import Wheel
from artillery.ui.libraries import opening_graphics
from levels.files import BadInput

PYGLET = Path(pyglet.__file__).parent
QUARTZ = runpy.run_path(str(PYGLET / "libs/darwin/quartzkey.py"))


@pytest.fixture
def cocoa():
    """pyglet's own readers of an NSEvent, mended. The rest of their module loads only on macOS."""
    source = ast.parse((PYGLET / "window/cocoa/pyglet_view.py").read_text())
    source.body = [each for each in source.body if isinstance(each, ast.FunctionDef)]
    cocoapy = mock.MagicMock(cfstring_to_string=str)
    view = SimpleNamespace(cocoapy=cocoapy, keymap=QUARTZ["keymap"], charmap=QUARTZ["charmap"])
    exec("from __future__ import annotations\n" + ast.unparse(source), vars(view))
    mend_view(view)
    return view


def ns_event(**answers):
    return SimpleNamespace(**{name: lambda answer=answer: answer for name, answer in answers.items()})


@pytest.mark.parametrize(
    ("place", "characters", "name"),
    [
        ("2", "2", "2"),
        ("2", "@", "2"),  # with Shift
        ("2", "é", "2"),  # AZERTY
        ("1", "&", "1"),
        ("q", "a", "A"),
        ("b", "и", "B"),  # Russian
        ("LEFTBRACKET", "", "Bracketleft"),  # a dead key
        ("RETURN", "\r", "Enter"),
        ("KP2", "2", "Num 2"),
    ],
)
def test_a_macs_keys_have_the_same_names_as_on_x11(cocoa, place, characters, name):
    event = ns_event(keyCode=QUARTZ[f"QZ_{place}"], charactersIgnoringModifiers=characters)
    assert key_name(cocoa.getSymbol(event)) == name


def test_every_key_of_a_mac_has_one_name_whatever_it_types(cocoa):
    for code in range(128):
        events = (ns_event(keyCode=code, charactersIgnoringModifiers=each) for each in ("§", "#", "ж", ""))
        assert len({key_name(cocoa.getSymbol(event)) for event in events}) == 1


def test_a_macs_key_codes_agree_with_pyglets():
    renamed = {"EQUAL": "EQUALS", "BRACKETLEFT": "LEFTBRACKET", "BRACKETRIGHT": "RIGHTBRACKET"}
    renamed |= {"APOSTROPHE": "QUOTE", "QUOTELEFT": "BACKQUOTE"}
    codes = {name.upper().removeprefix("QZ_"): code for name, code in QUARTZ.items()}
    names = [key_name(symbol).upper() for symbol in MAC_QWERTY.values()]
    assert [codes[renamed.get(name, name)] for name in names] == list(MAC_QWERTY)
    assert len(names) == 47


@pytest.mark.parametrize(
    ("kind", "delta", "trackpad", "coasting", "notches"),
    [
        (SCROLL_EVENT, -0.1, False, 0, 1),
        (SCROLL_EVENT, 6.5, False, 0, -1),
        (SCROLL_EVENT, -0.2, True, 0, 0.2 / TRACKPAD_NOTCH),
        (SCROLL_EVENT, -9, True, 4, 0),
        (5, -9, False, 0, 9),  # the mouse has moved
    ],
)
def test_a_macs_scrolling_is_counted_in_notches(cocoa, kind, delta, trackpad, coasting, notches):
    event = ns_event(
        type=kind, deltaX=0, deltaY=delta, hasPreciseScrollingDeltas=trackpad, momentumPhase=coasting
    )
    assert cocoa.getMouseDelta(event) == (0, notches)


@pytest.mark.parametrize(
    ("scrolls", "volume"),
    [
        ([0.1] * 9, 40),
        ([0.1] * 10, 50),
        ([-0.125] * 20, 20),
        ([1, 1], 60),
        ([0.9, -0.1, 0.2], 40),
        ([0.9, -1], 30),
    ],
)
def test_a_setting_moves_one_step_for_each_whole_notch(game, scrolls, volume):
    game.open_menus()
    game.choose("Settings")
    row, unit = game.top.widgets()[1].rect, game.window.stage.unit
    game.window.on_mouse_motion(640, 720 - row.y * unit, 0, 0)
    game.window._wheel = Wheel()
    for notches in scrolls:
        game.window.on_mouse_scroll(0, 0, 0, notches)
    assert game.window.settings.music_volume == volume


def test_zooming_is_smooth(game):
    game.start_on_range()
    camera = game.field.camera
    before = camera.chosen_zoom
    game.window.on_mouse_scroll(0, 0, 0, 0.1)
    assert camera.chosen_zoom == pytest.approx(before * 1.15**0.1)


@pytest.mark.parametrize(
    ("symbol", "modifiers"),
    [(key.ENTER, key.MOD_ALT), (key.F, key.MOD_CTRL | key.MOD_COMMAND | key.MOD_CAPSLOCK)],
)
def test_each_platforms_usual_keys_go_to_full_screen_and_do_nothing_else(game, symbol, modifiers):
    game.open_menus()
    for full in (True, False):
        game.window.on_key_press(symbol, modifiers)
        assert (game.window.fullscreen, game.window.held, game.screen) == (full, set(), "Title")


def test_a_player_who_aims_with_alt_can_still_jump(game):
    game.window.bindings.rebind(Action.FINE_AIM, "Lalt")
    game.open_menus()
    game.focus("Settings")
    game.x11("key", "alt+Return")
    assert (game.window.fullscreen, game.screen) == (False, "Preferences")


def test_no_key_sticks_when_a_mac_hides_its_release_behind_command(game):
    game.open_menus()
    game.window.on_key_press(key.RIGHT, 0)
    game.window.on_key_press(key.LCOMMAND, key.MOD_COMMAND)
    game.window.on_key_press(key.W, key.MOD_COMMAND)
    game.window.on_key_release(key.LCOMMAND, 0)
    assert not game.window.held


@pytest.mark.parametrize(
    ("platform", "keys"), [("darwin", "Control+Command+F"), ("win32", "F11 or Alt+Enter")]
)
def test_the_settings_name_the_platforms_keys_for_full_screen(game, platform, keys):
    game.open_menus()
    game.choose("Settings")
    game.focus("Full screen")
    with mock.patch.object(sys, "platform", platform):
        assert f"{keys} does this anywhere." in game.words()


@pytest.mark.parametrize(
    ("platform", "width", "height", "scale", "size"),
    [
        ("win32", 1920, 1080, 1, (1280, 720)),
        ("win32", 1920, 1080, 1.5, (1088, 612)),
        ("linux", 1366, 768, 1, (1161, 653)),
        ("darwin", 1728, 1117, 2, (1280, 720)),
    ],
)
def test_the_first_window_fits_the_display(display, platform, width, height, scale, size):
    from artillery.ui.window import first_size

    with mock.patch.object(sys, "platform", platform):
        assert first_size(SimpleNamespace(width=width, height=height, get_scale=lambda: scale)) == size


@pytest.mark.parametrize("scale", [1.25, 1.5, 1.75])
def test_every_pixel_of_a_scaled_window_is_drawn(game, scale):
    with mock.patch.object(type(game.window), "scale", scale):
        game.window.on_draw()
        drawn = game.window.ctx.screen._viewport
    assert drawn == (0, 0, 1280, 720)


@pytest.mark.parametrize(
    ("platform", "apt", "advice"),
    [
        ("win32", None, "graphics card"),
        ("darwin", "fink", "Mac"),
        ("linux", None, "Mesa"),
        ("linux", "apt", "apt-get"),
    ],
)
def test_advice_about_opengl_fits_the_platform(display, platform, apt, advice):
    from pyglet.gl.lib import MissingFunctionException

    with pytest.raises(BadInput, match=advice) as refusal, mock.patch("shutil.which", return_value=apt):  # noqa: SIM117
        with mock.patch("artillery.ui.libraries.sys", platform=platform), opening_graphics("draw"):
            raise MissingFunctionException("glCreateShader")
    assert ("apt-get" in str(refusal.value)) == (advice == "apt-get")


@pytest.mark.parametrize(
    ("system", "python", "folder", "advice"),
    [("Darwin", "python3", "bin", "brew install uv"), ("MINGW64_NT-10.0", "py", "Scripts", "winget install")],
)
def test_run_fetches_uv_in_the_platforms_way_or_says_how(tmp_path, system, python, folder, advice):
    def program(path, script):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def run():
        words = [shutil.copy(Path(main.__file__).with_name("run"), tmp_path), "play"]
        return subprocess.run(words, env=os.environ | {"PATH": str(tools)}, capture_output=True, text=True)

    tools, made = tmp_path / "tools", tmp_path / ".uv" / folder
    for name, script in {"uname": f"echo {system}", python: "false", "apt-get": "", "dpkg-query": ""}.items():
        program(tools / name, script)
    for name in ("dirname", "chmod"):
        (tools / name).symlink_to(shutil.which(name))
    failed = run()
    assert failed.returncode == 1 and advice in failed.stderr

    program(tools / python, "true")
    program(made / "pip", f"echo 'echo started' >{made}/uv; chmod +x {made}/uv")
    done = run()
    assert done.stdout == "started\n" and "apt-get" not in done.stderr
