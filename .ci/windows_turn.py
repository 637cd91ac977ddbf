"""Plays a human's turn in the real window, with Windows' own key and mouse messages. `.ci/windows` runs it.

The game runs in its own event loop. `story` is resumed after each frame, until it yields again.
"""

import ctypes
import os
import sys
import threading
import time
import traceback
from pathlib import Path

import pyglet

from ai.cast import Bots
from artillery.rules.options import MatchOptions
from artillery.ui.app import game_window

PATIENCE = 600
"""Seconds for any one step. The first may have to compile the kernels."""
ENTER, ALT, SPACE, UP, RIGHT, F11 = 0x0D, 0x12, 0x20, 0x26, 0x27, 0x7A
SEMICOLON, PLACE_OF_2 = 0xBA, 0x03
KEY_UP, WHEEL = 0x2, 0x800


def until(what, condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"this never happened: {what}")
        yield
    print(what)


def hold(*codes, scan_code=0, until_so=()):
    for code in codes:
        ctypes.windll.user32.keybd_event(code, scan_code, 0, 0)
    yield from until_so
    for code in reversed(codes):
        ctypes.windll.user32.keybd_event(code, scan_code, KEY_UP, 0)


def wait(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        yield


def screenshot(window, path):
    """Pictures of Wine's display come out black, so this is read from OpenGL."""
    from arcade import get_image

    window.on_draw()
    get_image().convert("RGB").save(path)


def settings(window):
    from artillery.ui.screens.preferences import Preferences

    window.show_title()
    window.push(page := Preferences(window))
    user32, unit, row = ctypes.windll.user32, window.stage.unit, page.widgets()[1].rect
    (left, top), (width, height) = window.get_location(), window.get_framebuffer_size()
    x, y = width / 2 + (row.x - page.sheet.x) * unit, height / 2 + (row.y - page.sheet.y) * unit
    user32.SetCursorPos(left + round(x), top + round(y))
    yield from until("The mouse points at a setting", lambda: page.focus == 1, 20)
    volume = window.settings.music_volume
    for _ in range(8):
        user32.mouse_event(WHEEL, 0, 0, 120 // 8, 0)
        yield from wait(0.05)
    yield from wait(0.5)
    yield from until(
        "Eighths of a notch make one step", lambda: window.settings.music_volume == volume + 10, 20
    )
    for keys, size in (
        ((ALT, ENTER), (window.screen.width, window.screen.height)),
        ((F11,), (width, height)),
    ):
        yield from hold(*keys)
        yield from until(f"The window is {size}", lambda size=size: window.stage.canvas.pixels == size, 20)
        yield from wait(1)


def unplug(window):
    """Wine cannot lose a device, so pyglet is told that it has, as Windows would tell it."""
    from pyglet.media.devices.base import DeviceFlow

    engine = pyglet.media.get_audio_driver()._xa2_driver
    for what, happen, sounding in (
        ("There is sound", lambda: None, True),
        ("Unplugged, it is silent", lambda: engine.on_default_changed(None, DeviceFlow.OUTPUT), False),
        ("Plugged in, there is sound", lambda: engine.on_default_changed("new", DeviceFlow.OUTPUT), True),
    ):
        happen()
        for _ in range(20):
            window.mixer.play("blast")
            yield from wait(0.1)
        yield from until(
            what, lambda so=sounding: any(voice.samples_played for voice in engine.active_voices) == so, 20
        )


def turn(window, results):
    window.play(MatchOptions(teams=["human", "idle"], seed=1), results / "turn.replay", from_terminal=True)
    yield from until("It is the human's turn", lambda: getattr(window.screens[-1], "weapon", None))
    state = window.screens[-1].state
    x, aim = state.active.x, state.active.aim
    yield from hold(RIGHT, until_so=until("The worm walks", lambda: state.active.x > x + 2, 20))
    yield from hold(UP, until_so=until("It aims up", lambda: state.active.aim > aim + 100, 20))
    yield from hold(SEMICOLON, scan_code=PLACE_OF_2)
    yield from until(
        "The fuse is set by a key's place, whatever it types", lambda: state.status.fuse == 2, 20
    )
    screenshot(window, results / "window.png")
    yield from hold(SPACE, until_so=wait(1))
    yield from until("It fires", lambda: not state.status.shots, 20)
    yield from unplug(window)
    yield from until("The turn ends", lambda: state.turn.number > 1)


def story(window, results):
    yield from until("The display is scaled to 150%", lambda: window.scale == 1.5, 0)
    yield from settings(window)
    yield from turn(window, results)


def fail(error):
    traceback.print_exception(error)
    os._exit(1)


def main(results):
    # Python would only print these, and go on.
    threading.excepthook = sys.unraisablehook = lambda failure: fail(failure.exc_value)
    with game_window(Bots(), results / "settings.toml") as window:
        steps, finished = story(window, results), []

        def advance(_seconds):
            if next(steps, "over"):
                finished.append(True)
                window.close()

        window.show_title()
        pyglet.clock.schedule_interval(advance, 1 / 60)
        window.run_until_closed()
    if not finished:
        sys.exit("The window closed too soon.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
