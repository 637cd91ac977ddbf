"""Sounds that go round and round: the music, and what each zone sounds like."""

from collections.abc import Callable

import numpy as np

from artillery.ui.sound.synth import RATE, Samples, chime, hertz, noise, run, shaped, struck, tone

AMBIENCE_SECONDS = 6
EIGHTH = 0.27

# A march in C, eight eighths to a bar: each bar's root, then its melody in semitones, with "." for a rest.
MARCH = (
    (0, "7 . 12 12 16 . 12 ."),
    (5, "17 16 14 12 9 . . ."),
    (7, "7 . 11 11 14 . 11 ."),
    (0, "16 14 12 11 12 . . ."),
    (0, "7 . 12 12 16 . 19 ."),
    (5, "21 19 17 16 17 . 14 ."),
    (7, "19 . 17 . 14 . 11 14"),
    (0, "12 . 7 . 12 . . ."),
    (9, "16 . . 16 14 12 . 9"),
    (4, "11 . . 7 11 . . ."),
    (5, "9 . 12 . 17 . 16 14"),
    (7, "14 . . . 7 . . ."),
    (9, "16 . . 16 14 12 . 21"),
    (4, "19 . . 16 11 . . ."),
    (2, "17 . 14 . 9 . 12 ."),
    (7, "11 . 14 . 19 . . ."),
)


def _looped(seconds: float, sounds: list[tuple[float, Samples]]) -> Samples:
    """Whatever rings past the end comes round at the start."""
    loop = np.zeros(int(seconds * RATE))
    for start, sound in sounds:
        loop[(int(start * RATE) + np.arange(len(sound))) % len(loop)] += sound
    return loop


def _music() -> Samples:
    brush = 0.07 * struck(noise(0.12, 2000, 7000))
    notes = {int(note) for _, melody in MARCH for note in melody.split() if note != "."}
    bars = {note: 0.3 * chime(note, 0.6) for note in notes}
    sounds: list[tuple[float, Samples]] = []
    for bar, (root, melody) in enumerate(MARCH):
        bass = [0.3 * struck(tone(0.4, hertz(root - drop), bright=1.3), 3) for drop in (24, 17)]
        for beat, note in enumerate(melody.split()):
            start = (8 * bar + beat) * EIGHTH
            if note != ".":
                sounds.append((start, bars[int(note)]))
            if beat % 2 == 0:
                sounds.append((start, brush if beat % 4 else bass[beat // 4]))
    return _looped(8 * len(MARCH) * EIGHTH, sounds)


def _bed(low: float, high: float, swells: int, depth: float) -> Samples:
    hiss = noise(AMBIENCE_SECONDS, low, high)
    lull: Samples = np.sin(np.linspace(0, np.pi * swells, len(hiss))) ** 2
    return hiss * (1 - depth * lull)


def _scattered(call: Callable[[float], Samples], count: int, low: float, high: float) -> Samples:
    dice = np.random.default_rng(count)
    calls = [(dice.uniform(0, AMBIENCE_SECONDS), call(dice.uniform(low, high))) for _ in range(count)]
    return _looped(AMBIENCE_SECONDS, calls)


def _bird(pitch: float) -> Samples:
    return run(0.11, *[shaped(tone(0.08, pitch, pitch * 1.3, pitch), 0, 0.1, 0)] * 3)


def _bubble(pitch: float) -> Samples:
    return 0.07 * struck(tone(0.07, pitch, pitch * 1.7))


def _drip(pitch: float) -> Samples:
    return run(0.22, *(level * _bubble(pitch) for level in (3, 1.2, 0.5)))


LOOPS: dict[str, Callable[[], Samples]] = {
    "music": _music,
    "open": lambda: 0.2 * _bed(150, 500, 2, 0.6),
    "beach": lambda: 0.3 * _bed(100, 1400, 1, 0.85),
    "forest": lambda: 0.06 * _bed(1500, 4000, 3, 0.5) + _scattered(_bird, 4, 2200, 3400),
    "river": lambda: 0.14 * _bed(500, 2600, 5, 0.2) + _scattered(_bubble, 50, 400, 1100),
    "cave": lambda: 0.25 * _bed(40, 130, 1, 0.3) + _scattered(_drip, 3, 800, 1400),
}
