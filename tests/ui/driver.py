"""Plays the real window frame by frame, always waiting for the worker, so that tests never race it."""

import subprocess
import time
from unittest import mock

import numpy as np
from PIL import Image, ImageDraw

from artillery.replay.reader import Replay
from artillery.rules.options import MatchOptions
from artillery.rules.weapons import weapon_names
from artillery.ui.live.messages import Stop
from artillery.ui.screens.picker import groups
from artillery.ui.screens.screen import Screen
from artillery.ui.screens.title import Title
from artillery.ui.settings import Settings

TICK = 1 / 60
PATIENCE = 300
"""Seconds before a test gives up. A first run compiles every kernel."""
GROUND, SHOOTER = 400, 300


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


class Driver:
    def __init__(self, window, home):
        self.window, self.home = window, home
        self.matches = 0

    @property
    def top(self):
        return self.window.screens[-1]

    @property
    def screen(self):
        return type(self.top).__name__

    @property
    def field(self):
        return self.window.screens[0]

    @property
    def worm(self):
        return self.field.state.active

    def reset(self):
        self.window.show(Screen(self.window))
        self.window.link.send(Stop())
        self.window.notice.show("")
        self.window.bindings.reset()
        for name in set(Settings.__struct_fields__) - {"keys", "buttons"}:
            setattr(self.window.settings, name, getattr(Settings(), name))

    def open_menus(self):
        """The title, without its battle."""
        self.window.notice.show("")
        self.window.show(Screen(self.window), Title(self.window))

    def wait_for_preview(self):
        for _ in range(2):  # the first may finish one that is no longer wanted
            self.window.on_draw()
            self.frame()

    def watch(self, replay, turn=None):
        self.window.watch(replay, turn)
        self.window.chores.collect(PATIENCE)

    def frame(self, seconds=TICK):
        self.window.dispatch_events()
        self.window.on_update(seconds)
        self.window.chores.collect(PATIENCE)
        while (session := getattr(self.field, "session", None)) and session.in_flight:
            self.field.catch_up(0, patience=PATIENCE)

    def run(self, seconds, frame_rate=60):
        for _ in range(round(seconds * frame_rate)):
            self.frame(1 / frame_rate)

    def until(self, condition, seconds=0.1, drawing=False):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self.frame(seconds)
            if drawing:
                self.look()
            if self.screen == "Loading":
                time.sleep(0.01)

    def look(self):
        """The pixels on the screen."""
        self.window.flip()  # a resized window gets its new buffer here
        self.window.on_draw()
        width, height = self.window.get_framebuffer_size()
        pixels = self.window.ctx.screen.read(viewport=(0, 0, width, height), components=3)
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 3)[::-1]

    def words(self):
        """Every line of text on the screen."""
        canvas = self.window.stage.canvas
        with mock.patch.object(canvas, "text", wraps=canvas.text) as text:
            self.window.on_draw()
        return {call.args[0] for call in text.call_args_list}

    def x11(self, *words):
        """Real input, through the X server."""
        xdotool("windowfocus", "--sync", self.window._window, *words)
        self.settle()

    def settle(self):
        """A round trip to the server, after which every event that it has sent can be read."""
        self.window.get_location()
        self.window.dispatch_events()

    def tap(self, *names):
        for name in names:
            self.hold(name, 2 * TICK)

    def hold(self, name, seconds):
        self.window.key_down(name)
        self.run(seconds)
        self.window.key_up(name)
        self.frame()

    def choose(self, label):
        """Go to a widget by the arrow keys, and press Enter."""
        self.focus(label)
        self.tap("Enter")

    def focus(self, label):
        for _ in self.top.widgets():
            if self.top.focused.label == label:
                return
            self.tap("Down")
        raise AssertionError(f"{self.screen} has no {label}")

    def start(self, options):
        self.matches += 1
        self.window.play(options, self.home / f"{self.matches}.replay")
        self.until(lambda: self.screen != "Loading")
        assert self.screen == "Play", self.window.notice.text
        self.frame()

    def start_on_range(self, *players, enemy_at=700, enemy_health=100, names=()):
        """Flat ground under a roof, with the first team's worm facing the second's and holding everything."""
        self.home.mkdir(exist_ok=True)
        land = Image.new("RGB", (1000, 560))
        pen = ImageDraw.Draw(land)
        pen.rectangle((100, GROUND, 900, 560), (128, 80, 32))
        pen.rectangle((330, 170, 520, 210), (128, 80, 32))
        land.save(self.home / "range.png")
        supplies = "\n".join(f"{name} = {{ ammo = 3 }}" for name in weapon_names())
        (self.home / "rules.toml").write_text(f"[crates]\nchance = 0\n[weapons]\n{supplies}")
        (self.home / "range.toml").write_text(
            f"""
            scheme = "rules.toml"
            wind = 0
            terrain = {{ picture = "range.png", plan = true, sea = 40 }}
            [[teams]]
            worms = [{{ at = [{SHOOTER}, 380] }}]
            [[teams]]
            worms = [{{ at = [{enemy_at}, 380], health = {enemy_health} }}]
            """
        )
        level = str(self.home / "range.toml")
        self.start(
            MatchOptions(teams=list(players or ("human", "idle")), team_names=list(names), level=level)
        )

    def select(self, name):
        """By its function key."""
        state = self.field.state
        index = [weapon.name for weapon in state.briefing.weapons].index(name)
        number, weapons = next((n, each) for n, each in enumerate(groups(state).values(), 1) if index in each)
        for _ in weapons:
            if self.worm.weapon != index:
                self.tap(f"F{number}")
        assert self.worm.weapon == index

    def finish_turn(self):
        number = self.field.state.turn.number
        self.until(lambda: self.field.state.turn.number > number or self.field.state.ending)

    def replay(self):
        """Leave the match, and open what it recorded once the worker has moved on."""
        path = self.field.replay
        self.start_on_range()
        return Replay.open(path)


def events_of(turn, kind):
    return [event for _, event in turn.events if isinstance(event, kind)]
