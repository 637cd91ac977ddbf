"""A small synthesiser. A sound is an array of samples, nominally from -1 to 1."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 22_050
CLICK = 0.004
"""Sounds fade in and out over this many seconds, since a sudden edge is heard as a click."""


def _glide(seconds: float, *values: float) -> Samples:
    along = np.linspace(0, len(values) - 1, int(seconds * RATE))
    return np.interp(along, range(len(values)), values)


def tone(seconds: float, *pitches: float, bright: float = 0, wobble: float = 0) -> Samples:
    """Glides through `pitches`, in hertz. `bright` adds overtones; `wobble` is a vibrato's rate."""
    pitch = _glide(seconds, *pitches)
    pitch *= 1 + 0.07 * np.sin(np.arange(len(pitch)) * (2 * np.pi * wobble / RATE))
    phase = np.cumsum(pitch) * (2 * np.pi / RATE)
    wave: Samples = np.sin(phase + bright * np.sin(phase))
    return wave


def noise(seconds: float, low: float, high: float) -> Samples:
    """Hiss between two pitches. It is made from its spectrum, so it loops without a seam."""
    count = int(seconds * RATE)
    pitches = np.fft.rfftfreq(count, 1 / RATE) + 1e-3
    band = 1 / ((1 + (pitches / high) ** 3) * (1 + (low / pitches) ** 3))
    phases = np.random.default_rng(count).uniform(0, 2 * np.pi, len(band))
    samples = np.fft.irfft(band * np.exp(1j * phases), count)
    return samples / float(np.abs(samples).max())


def shaped(sound: Samples, *levels: float) -> Samples:
    """With its loudness gliding through `levels`."""
    at = np.arange(len(sound))
    edges = np.minimum(np.minimum(at, at[::-1]) / (CLICK * RATE), 1)
    loudness: Samples = np.interp(at, np.linspace(0, len(sound), len(levels)), levels) * edges
    return sound * loudness


def struck(sound: Samples, decay: float = 5) -> Samples:
    return shaped(sound, *np.exp(-np.linspace(0, decay, 24)))


def mixed(*sounds: Samples) -> Samples:
    total = np.zeros(max(map(len, sounds)))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def after(seconds: float, sound: Samples) -> Samples:
    return np.concatenate([np.zeros(int(seconds * RATE)), sound])


def run(step: float, *sounds: Samples) -> Samples:
    """One every `step` seconds."""
    return mixed(*(after(step * index, sound) for index, sound in enumerate(sounds)))


def hertz(semitones: float) -> float:
    """Counted from middle C."""
    return float(261.63 * 2 ** (semitones / 12))


def chime(semitones: float, seconds: float = 0.4) -> Samples:
    """A wooden bar, whose first overtone is two octaves up."""
    pitch = hertz(semitones)
    return mixed(struck(tone(seconds, pitch)), 0.3 * struck(tone(seconds / 3, 4 * pitch)))


def tune(step: float, *semitones: float) -> Samples:
    return run(step, *map(chime, semitones))
