"""The window: it holds a stack of screens, and hands them time, keys and the mouse."""

import sys
from pathlib import Path

import arcade
from pyglet import display
from pyglet.image import ImageData
from pyglet.window import key

from artillery.replay.folder import new_replay_path
from artillery.replay.reader import Replay
from artillery.rules.controller import Cast
from artillery.rules.options import MatchOptions
from artillery.ui.art.characters import head
from artillery.ui.chores import Chores
from artillery.ui.controls.bindings import Bindings
from artillery.ui.controls.gamepad import Gamepads
from artillery.ui.controls.keys import ALT_KEYS, FULL_SCREEN_CHORDS, FULL_SCREEN_KEY, PAD, key_name
from artillery.ui.controls.quirks import MendedWindow
from artillery.ui.controls.wheel import Wheel
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.tiles import TilePainter
from artillery.ui.hud.notice import Notice
from artillery.ui.live.link import Link
from artillery.ui.live.messages import Resume, Start
from artillery.ui.screens.confirm import leave
from artillery.ui.screens.drops import open_dropped
from artillery.ui.screens.field import Field
from artillery.ui.screens.loading import Loading, Opening, Seascape
from artillery.ui.screens.screen import Screen
from artillery.ui.screens.title import Battle, Title
from artillery.ui.settings import SettingsFile
from artillery.ui.sound.mixer import Mixer
from artillery.ui.stage import Stage
from levels.files import BadInput

SIZE = (1280, 720)
MIN_SIZE = (800, 480)
MOST_OF_THE_DISPLAY = 0.85
"""This leaves room for the title bar and the taskbar."""
FRAME = 1 / 60
COMPILING_FRAME = 1 / 20
"""With no GPU, drawing any faster takes a core from the compiler."""
LONGEST_FRAME = 0.125
"""After a longer stall the game carries on from where it was, and does not race to catch up."""


def first_size(monitor: display.base.Screen) -> tuple[int, int]:
    """`SIZE`, if it fits. On a 1920x1080 display scaled to 150% it would cover every pixel."""
    scale = 1 if sys.platform == "darwin" else monitor.get_scale()  # macOS measures displays after scaling
    room = MOST_OF_THE_DISPLAY / scale
    share = min(1, room * monitor.width / SIZE[0], room * monitor.height / SIZE[1])
    return max(round(SIZE[0] * share), MIN_SIZE[0]), max(round(SIZE[1] * share), MIN_SIZE[1])


class GameWindow(MendedWindow):
    def __init__(self, cast: Cast, link: Link, settings: Path | None = None) -> None:
        self.cast, self.link = cast, link
        self.screens: list[Screen] = []
        self.held: set[str] = set()
        self.notice, self.chores = Notice(), Chores()
        self.settings_file = SettingsFile(settings)
        self.settings = self.settings_file.settings
        self.bindings = Bindings(self.settings.keys, self.settings.buttons)
        self.mixer = Mixer(self.settings)
        self._wheel = Wheel()
        self._refusal: BadInput | None = None
        self._recovered: tuple[Path, int] | None = None
        size = first_size(display.get_display().get_default_screen())
        super().__init__(
            *size, "Artillery", resizable=True, antialiasing=False, vsync=True, enable_polling=False
        )
        self.set_minimum_size(*MIN_SIZE)
        badge = head(0).rasterise(3).image.convert("RGBA")
        self.set_icon(ImageData(*badge.size, "RGBA", badge.tobytes(), pitch=-4 * badge.width))
        if self.settings.full_screen:
            self.set_fullscreen(True)
        canvas = Canvas(self.ctx)  # `self.canvas` is pyglet's
        self.stage = Stage(canvas, TilePainter(canvas), self.mixer, self.settings)
        self.gamepads = Gamepads(self.key_down, self.key_up)
        self._report_settings()

    def run_until_closed(self) -> None:
        self.gamepads.listen()
        arcade.run()
        if self._refusal:
            raise self._refusal

    def show_title(self, notice: str = "") -> None:
        self.show(Battle(self), Title(self))
        if notice:
            self.notice.show(notice)

    def play(self, options: MatchOptions, replay: Path | None = None, *, from_terminal: bool = False) -> None:
        replay = replay or new_replay_path()
        self.show(Loading(self, Start(options, replay), replay, from_terminal))

    def resume(self, replay: Path, *, from_terminal: bool = False) -> None:
        self.show(Loading(self, Resume(replay), replay, from_terminal))

    def recover(self, replay: Path, turn: int, error: BadInput) -> None:
        """Carry on after the worker has died, unless it has died on this turn before."""
        if self._recovered == (replay, turn):
            self.show_title(str(error))
        else:
            self._recovered = replay, turn
            self.resume(replay)
            self.notice.show("The match stopped unexpectedly, so it goes on from where it was last saved.")

    def watch(self, replay: Replay | Path, turn: int | None = None) -> None:
        """From the start, or paused at a turn."""
        self.push(Opening(self, replay, turn))

    def push(self, screen: Screen) -> None:
        self.show(*self.screens, screen)

    def pop(self) -> None:
        if under := self.screens[:-1]:
            self.show(*under)
        else:
            self.show_title()

    def refuse(self, error: BadInput) -> None:
        """Close, and let the command line report the error."""
        self._refusal = error
        self.close()

    def save_settings(self) -> None:
        known = self.settings_file.problem
        self.settings_file.save()
        if self.settings_file.problem != known:
            self._report_settings()

    def _report_settings(self) -> None:
        if notice := self.settings_file.notice:
            self.notice.show(notice)

    def set_full_screen(self, full: bool) -> None:
        self.settings.full_screen = full
        self._release_keys()
        self.set_fullscreen(full)
        self.save_settings()

    def on_close(self) -> None:
        leave(self, super().on_close)

    def close(self) -> None:
        if not self.closed:
            self.mixer.close()
            super().close()

    def show(self, *screens: Screen) -> None:
        self._release_keys()
        self.screens = list(screens)
        screens[-1].appear()

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, LONGEST_FRAME)
        self.chores.collect()
        waiting = self.link.compiled < 1 and isinstance(self.screens[0], Seascape)
        self.set_draw_rate(COMPILING_FRAME if waiting else FRAME)
        for screen in self._showing():
            if not self.closed:
                screen.update(seconds)
        if self.link.warnings:
            self.notice.show(self.link.warnings.pop(0))
        self.notice.update(seconds)
        if not self.closed:
            self.mixer.update(seconds, self.screens[0].ambience)

    def on_draw(self) -> None:
        self.stage.canvas.begin()
        for screen in self._showing():
            screen.draw()
        self.stage.look_at_screen()
        self.notice.draw(self.stage.canvas)
        self.stage.canvas.flush()

    def _showing(self) -> list[Screen]:
        """The battlefield at the bottom of the stack, and the menu at the top."""
        return self.screens[:1] + self.screens[1:][-1:]

    def key_down(self, name: str) -> None:
        self.bindings.gamepad_in_use = name.startswith(PAD)
        if name == FULL_SCREEN_KEY:
            self.set_full_screen(not self.settings.full_screen)
        elif name not in self.held:
            self.held.add(name)
            self.screens[-1].key_down(name)

    def key_up(self, name: str) -> None:
        if name in self.held:
            self.held.remove(name)
            self.screens[-1].key_up(name)

    def _release_keys(self) -> None:
        for name in sorted(self.held):
            self.key_up(name)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name = key_name(symbol)
        chord = FULL_SCREEN_CHORDS.get(name)
        alt_has_a_job = any(map(self.bindings.action, self.held & ALT_KEYS))
        if chord and modifiers & chord == chord and not alt_has_a_job:
            self.key_down(FULL_SCREEN_KEY)
        elif modifiers & key.MOD_COMMAND:
            self._release_keys()  # macOS reports no key's release while Command is down
        else:
            self.key_down(name)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.key_up(key_name(symbol))

    def on_deactivate(self) -> None:
        # The releases will go to whichever window has the focus by then.
        self._release_keys()
        super().on_deactivate()

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self.screens[-1].typed(text)

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self.screens[-1].typed("\b")

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.screens[-1].point(*self._in_pixels(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.screens[-1].point(*self._in_pixels(x, y))
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.screens[-1].click()
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self.screens[-1].right_click()

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.screens[-1].drag(*self._in_pixels(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        """The battlefield zooms smoothly. Any other screen gets whole steps."""
        if isinstance(screen := self.screens[-1], Field):
            screen.zoom(scroll_y)
        elif step := self._wheel.step(scroll_y):
            screen.scroll(step)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            open_dropped(self, Path(paths[0]))

    def _in_pixels(self, x: float, y: float) -> tuple[float, float]:
        """From the top left, in the pixels that are drawn, of which HiDPI has more than the mouse."""
        ratio = self.stage.canvas.pixels[0] / self.width
        return x * ratio, (self.height - y) * ratio
