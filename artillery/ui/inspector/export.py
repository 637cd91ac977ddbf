"""Drawing one turn into a file, with the window's own scene and no display."""

import io
import math
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import arcade
from arcade.gl import Framebuffer
from PIL import Image

from artillery.replay.reader import Replay
from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.events import Fired
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.tiles import TilePainter
from artillery.ui.hud.hud import Hud
from artillery.ui.inspector.playhead import Playhead
from artillery.ui.inspector.reasons import PANEL_WIDTH, Reasons
from artillery.ui.inspector.subject import Subject
from artillery.ui.scene.scene import Scene
from artillery.ui.scene.setting import Setting
from artillery.ui.settings import Settings
from artillery.ui.sound.mixer import Mixer
from artillery.ui.stage import Stage

SIZE, GIF_SIZE = (1280, 720), (960, 540)
VIDEO_RATE, GIF_RATE = 30, 12.5
MOST_GIF_FRAMES = 200
"""Pillow holds them all at once. A longer turn is speeded up to fit."""
SETTLING_SECONDS = 10
"""Long enough for the camera to arrive."""


class Studio:
    def __init__(self, target: Framebuffer, replay: Replay, turn: int, overlays: bool) -> None:
        self._target, self._canvas, settings = target, Canvas(target.ctx, target), Settings()
        stage = Stage(self._canvas, TilePainter(self._canvas), Mixer(settings), settings)
        self._head = Playhead(replay, turn)
        self._scene = Scene(stage, Setting.painted(replay.briefing), silent=True)
        self._hud = Hud(self._scene)
        self._reasons = None
        if overlays:
            self._reasons = Reasons(stage, self._scene, Subject.recorded(replay, self._head.turn))
            self._scene.camera.aside = -PANEL_WIDTH / 2

    def still(self) -> Image.Image:
        """The moment of the worm's first shot, or else the start of its turn."""
        turn = self._head.turn
        fired = (t for t, event in turn.events if isinstance(event, Fired) and event.unit == turn.began.unit)
        self._start_at(next(fired, 0), whole_plan=True)
        return self._picture()

    def film(self, rate: float, most_frames: float = math.inf) -> Iterator[Image.Image]:
        head, last = self._head, self._head.turn.ticks - 1
        stride = max(TICKS_PER_SECOND / rate, last / most_frames)
        self._start_at(0, whole_plan=False)
        for frame in range(math.ceil(last / stride) + 1):
            while head.tick < min(round(frame * stride), last):
                sprites, happened = head.step()
                self._scene.advance(sprites, happened)
                for event in happened:
                    self._hud.react(event)
            self._pass(1 / rate, stride * rate / TICKS_PER_SECOND)
            yield self._picture()

    def _start_at(self, tick: int, *, whole_plan: bool) -> None:
        self._head.go_to(self._head.turn.number, tick)
        self._scene.jump(self._head.history(), self._head.frame)
        self._scene.interest = self._reasons.interest() if self._reasons and whole_plan else None
        self._pass(SETTLING_SECONDS, 0)

    def _pass(self, seconds: float, pace: float) -> None:
        self._scene.update(seconds, pace, 1)
        self._hud.update(seconds)

    def _picture(self) -> Image.Image:
        self._canvas.begin()
        self._scene.draw()
        if self._reasons:
            self._reasons.draw_over_map()
        self._hud.draw(self._canvas)
        if self._reasons:
            self._reasons.draw_panel()
        self._canvas.flush()
        pixels = self._target.read(components=4)
        return Image.frombytes("RGB", self._target.size, pixels, "raw", "RGBX", 0, -1)


def render(replay: Replay, turn: int, kind: str, overlays: bool) -> bytes:
    """The contents of a `.png`, `.gif` or `.mp4` file."""
    size = GIF_SIZE if kind == ".gif" else SIZE
    # The window only provides OpenGL. Its size depends on the display, and a hidden one may keep no pixels.
    with closing(arcade.Window(64, 64, visible=False, antialiasing=False)) as window:
        target = window.ctx.framebuffer(color_attachments=[window.ctx.texture(size)])
        studio, file = Studio(target, replay, turn, overlays), io.BytesIO()
        if kind == ".mp4":
            return _video(studio.film(VIDEO_RATE))
        if kind == ".gif":
            frames = (
                each.quantize(method=Image.Quantize.FASTOCTREE)
                for each in studio.film(GIF_RATE, MOST_GIF_FRAMES)
            )
            next(frames).save(
                file, "GIF", save_all=True, append_images=frames, duration=1000 / GIF_RATE, loop=0
            )
        else:
            studio.still().save(file, "PNG")
        return file.getvalue()


def _video(frames: Iterator[Image.Image]) -> bytes:
    from imageio_ffmpeg import write_frames

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "turn.mp4")
        with closing(write_frames(path, SIZE, fps=VIDEO_RATE)) as writer:
            writer.send(None)
            for frame in frames:
                writer.send(frame.tobytes())
        return path.read_bytes()
