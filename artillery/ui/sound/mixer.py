"""Decides which sounds play, and how loudly. With no sound device the game is silent."""

import math
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from artillery.ui.settings import Settings
from artillery.ui.sound.effects import EFFECTS
from artillery.ui.sound.loops import LOOPS
from artillery.ui.sound.speakers import Balance, Channel, Recording, Speakers, Track
from artillery.ui.sound.synth import RATE

MAX_VOICES = 16
MIN_REPEAT = 0.05
"""Seconds before a sound may start again, so that a cluster of blasts is not ten times as loud."""
FADE_SECONDS = 1.2
QUIET_START = 0.2
"""Seconds before any music is made, which lets the first frame out."""
RETRY_SECONDS = 1
"""How long the game stays silent after its device fails, before it tries again."""
CEILING = 0.95
"""What the peaks of all the sounds may add up to in one speaker. At 1 they would clip."""
RECOVERY_SECONDS = 0.5
"""How long a mix that was turned right down takes to come back up."""
LAG = 0.1
"""Seconds by which the device may be behind the game."""
PEAK_SAMPLES = RATE // 50


class Sound(NamedTuple):
    recording: Recording
    peaks: list[float]
    """The loudest that it will be from each `PEAK_SAMPLES` on, from 0 to 1."""


@cache
def _sound(name: str) -> Sound:
    # tanh rounds off the peaks of a loud recipe, where clipping would crackle.
    samples = 0.9 * np.tanh((EFFECTS | LOOPS)[name]())
    peaks = np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), PEAK_SAMPLES))
    return Sound((samples * 2**15).astype(np.int16), np.maximum.accumulate(peaks[::-1])[::-1].tolist())


@dataclass(eq=False)
class Voice:
    name: str
    volume: float
    balance: Balance
    began: float
    channel: Channel | None = None

    def peak(self, now: float) -> float | None:
        """The loudest that it will be from now on, or None if it is over."""
        peaks = _sound(self.name).peaks
        played = 0 if self.name in LOOPS else int(max(now - self.began - LAG, 0) * RATE / PEAK_SAMPLES)
        return self.volume * peaks[played] if played < len(peaks) else None


class Mixer:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._speakers = settings, Speakers()
        self._now = self._silent_until = 0.0
        self._gain = 1.0
        self._voices: list[Voice] = []
        self._unmade = [*EFFECTS, *LOOPS]

    def play(self, name: str, pan: float = 0, volume: float = 1) -> None:
        """`pan` runs from -1 (left) to 1 (right)."""
        volume *= self._settings.effects_volume / 100
        effects = [voice for voice in self._voices if voice.name not in LOOPS]
        just_played = any(voice.name == name and self._now - voice.began < MIN_REPEAT for voice in effects)
        if volume > 0 and not just_played and len(effects) < MAX_VOICES:
            self._start(name, volume, pan)

    def stop(self, name: str) -> None:
        self._end([voice for voice in self._voices if voice.name == name])

    def update(self, seconds: float, ambience: str | None) -> None:
        """The music plays throughout, and more softly under a zone's ambience."""
        self._now += seconds
        if self._now < max(QUIET_START, self._silent_until):
            return
        if self._speakers.unplugged or any(voice.channel and voice.channel.broken for voice in self._voices):
            self.close()
            self._speakers.reconnect()
            self._silent_until = self._now + RETRY_SECONDS
            return
        if self._unmade:
            _sound(self._unmade.pop())  # one a frame, ahead of need, so that none holds up an explosion
        self._end([voice for voice in self._voices if voice.peak(self._now) is None])
        wanted = {"music": self._settings.music_volume / 100 * (0.35 if ambience else 1)}
        if ambience:
            wanted[ambience] = self._settings.effects_volume / 100
        self._fade_loops(wanted, seconds / FADE_SECONDS)
        self._limit(min(self._gain + seconds / RECOVERY_SECONDS, 1))

    def close(self) -> None:
        self._end(self._voices.copy())

    def _fade_loops(self, wanted: dict[str, float], step: float) -> None:
        for voice in [voice for voice in self._voices if voice.name in LOOPS]:
            volume = wanted.pop(voice.name, 0)
            if volume == voice.volume == 0:
                self._end([voice])
            voice.volume = min(max(volume, voice.volume - step), voice.volume + step)
        for name, volume in wanted.items():
            if volume > 0:
                self._start(name, 0, 0)

    def _start(self, name: str, volume: float, pan: float) -> None:
        if self._now < self._silent_until or self._speakers.unplugged:
            return
        voice = Voice(name, volume, (math.sqrt((1 - pan) / 2), math.sqrt((1 + pan) / 2)), self._now)
        self._voices.append(voice)
        self._limit(self._gain)  # the others make room before it is heard
        track = Track(_sound(name).recording, voice.balance, loop=name in LOOPS)
        voice.channel = Channel(track, volume * self._gain)

    def _limit(self, gain: float) -> None:
        """Turns everything down from `gain` until it could not clip, even if all the peaks came together."""
        left = right = 0.0
        for voice in self._voices:
            peak = voice.peak(self._now) or 0
            left, right = left + peak * voice.balance[0], right + peak * voice.balance[1]
        self._gain = min(gain, CEILING / max(left, right, CEILING))
        for voice in self._voices:
            if voice.channel:
                voice.channel.set_volume(voice.volume * self._gain)

    def _end(self, voices: list[Voice]) -> None:
        for voice in voices:
            self._voices.remove(voice)
            if voice.channel:
                voice.channel.delete()
