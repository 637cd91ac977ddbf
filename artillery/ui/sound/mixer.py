"""Plays sounds. With no sound device pyglet's silent driver takes them."""

import io
import math
import wave
from functools import cache

import numpy as np
from pyglet import media

from artillery.ui.settings import Settings
from artillery.ui.sound.effects import EFFECTS
from artillery.ui.sound.loops import LOOPS
from artillery.ui.sound.synth import RATE

MAX_VOICES = 16
MIN_REPEAT = 0.05
"""Seconds before a sound may start again, so that a cluster of blasts is not ten times as loud."""
FADE_SECONDS = 1.2
QUIET_START = 0.2
"""Seconds before any music is made, which lets the first frame out."""


@cache
def _source(name: str) -> media.Source:
    # tanh rounds off the peaks of a loud mix, where clipping would crackle.
    samples = (np.tanh((EFFECTS | LOOPS)[name]()) * 30_000).astype("<i2")
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(samples.tobytes())
    file.seek(0)
    return media.load(f"{name}.wav", file, streaming=False)


def _start(name: str, volume: float, pan: float = 0, loop: bool = False) -> media.Player:
    player = media.Player()
    player.queue(_source(name))
    player.volume, player.loop = volume, loop
    player.position = (pan, 0, math.sqrt(1 - pan * pan))
    player.play()
    return player


class Mixer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._now = 0.0
        self._voices: list[tuple[str, float, media.Player]] = []
        self._loops: dict[str, media.Player] = {}
        self._unmade = [*EFFECTS, *LOOPS]

    def play(self, name: str, pan: float = 0, volume: float = 1) -> None:
        """`pan` runs from -1 (left) to 1 (right)."""
        volume *= self._settings.effects_volume / 100
        just_played = any(
            other == name and self._now - began < MIN_REPEAT for other, began, _ in self._voices
        )
        if volume > 0 and not just_played and len(self._voices) < MAX_VOICES:
            self._voices.append((name, self._now, _start(name, volume, pan)))

    def stop(self, name: str) -> None:
        for other, _, player in self._voices:
            if other == name:
                player.pause()

    def update(self, seconds: float, ambience: str | None) -> None:
        """The music plays throughout, and more softly under a zone's ambience."""
        self._now += seconds
        if self._now < QUIET_START:
            return
        if self._unmade:
            _source(self._unmade.pop())  # one a frame, ahead of need, so that none holds up an explosion
        for voice in [voice for voice in self._voices if not voice[2].playing]:
            self._voices.remove(voice)
            voice[2].delete()
        wanted = {"music": self._settings.music_volume / 100 * (0.35 if ambience else 1)}
        if ambience:
            wanted[ambience] = self._settings.effects_volume / 100
        for name in {*wanted, *self._loops}:
            self._fade(name, wanted.get(name, 0), seconds / FADE_SECONDS)

    def close(self) -> None:
        for player in [*self._loops.values(), *(player for _, _, player in self._voices)]:
            player.delete()

    def _fade(self, name: str, volume: float, step: float) -> None:
        if name not in self._loops:
            if volume > 0:
                self._loops[name] = _start(name, 0, loop=True)
            return
        player = self._loops[name]
        if player.volume != volume:
            player.volume = min(max(volume, player.volume - step), player.volume + step)
        elif volume == 0:
            self._loops.pop(name).delete()
