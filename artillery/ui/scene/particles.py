"""Smoke, sparks and debris. They have their own random numbers and never touch the match."""

import math
from dataclasses import dataclass

import numpy as np

from artillery.ui.art import marks
from artillery.ui.art.palette import WHITE, Colour
from artillery.ui.art.shapes import Art
from artillery.ui.gfx.canvas import Canvas

MAX_OF_A_KIND = 260
ART_RADIUS = 8

PARTICLE = np.dtype(
    [
        ("place", float, 2),
        ("velocity", float, 2),
        ("age", float),  # from 0 to 1
        ("life", float),
        ("radius", float),
        ("angle", float),
        ("spin", float),
        ("colour", float, 3),
    ]
)


@dataclass(frozen=True, eq=False)
class Stuff:
    """A kind of particle. Over a life, its size and opacity glide through `sizes` and `alphas`."""

    art: Art
    life: float
    sizes: tuple[float, ...]
    alphas: tuple[float, ...] = (1, 1)
    gravity: float = 0
    drag: float = 0
    windage: float = 0
    spin: float = 0


SMOKE = Stuff(marks.PUFF, 1.3, (0.6, 1, 0.9, 0), (0.9, 0.7), gravity=-70, drag=3, windage=160)
TRAIL = Stuff(marks.PUFF, 0.8, (0.5, 1, 0.8, 0), (0.9, 0.5), gravity=-20, drag=3, windage=90)
FIRE = Stuff(marks.PUFF, 0.5, (0.7, 1, 0.7, 0), gravity=-120, drag=6)
DEBRIS = Stuff(marks.CHIP, 1.2, (1, 1, 1, 1, 0), gravity=620, spin=12)
LEAVES = Stuff(marks.LEAF, 2.2, (1, 1, 1, 0), gravity=110, drag=2, windage=200, spin=6)
DROPS = Stuff(marks.DOT, 0.8, (1, 1, 0.2), (0.9, 0.8), gravity=620)
BUBBLES = Stuff(marks.RING, 1.0, (0.5, 1), (0.9, 0.8, 0), gravity=-70, drag=2)
SPARKS = Stuff(marks.SPARK, 0.55, (1, 0.8, 0), gravity=160, drag=2.5, spin=8)
SHOCK = Stuff(marks.RING, 0.3, (0.4, 0.85, 1), (0.8, 0.3, 0))
FLASH = Stuff(marks.BURST, 0.16, (0.7, 1, 0.5), (1, 1, 0.6))
BACK_TO_FRONT = (TRAIL, SMOKE, FIRE, DEBRIS, LEAVES, DROPS, BUBBLES, SPARKS, SHOCK, FLASH)


class Particles:
    def __init__(self) -> None:
        self._dice = np.random.default_rng(0)
        self._alive = {stuff: np.zeros(0, PARTICLE) for stuff in BACK_TO_FRONT}
        self.plenty = 1.0
        """Scales how many are made."""

    def emit(
        self,
        stuff: Stuff,
        x: float,
        y: float,
        radius: float,
        colour: Colour = WHITE,
        count: float = 1,
        speed: float = 0,
        lift: float = 0,
    ) -> None:
        """They fly out every way at up to `speed`, and up at about `lift`."""
        new = np.zeros(math.ceil(count * self.plenty), PARTICLE)
        heading, pace, life, size, spin = self._dice.random((5, len(new)))
        heading *= 2 * np.pi
        new["place"], new["colour"], new["angle"] = (x, y), np.divide(colour, 255), heading * bool(stuff.spin)
        new["velocity"][:, 0] = np.cos(heading) * speed * np.sqrt(pace)
        new["velocity"][:, 1] = np.sin(heading) * speed * np.sqrt(pace) - lift * (0.5 + life)
        new["life"], new["spin"] = stuff.life * (0.7 + 0.6 * life), stuff.spin * (2 * spin - 1)
        new["radius"] = radius * (0.6 + 0.6 * size) if count > 1 else radius
        self._alive[stuff] = np.concatenate([self._alive[stuff], new])[-MAX_OF_A_KIND:]

    def update(self, seconds: float, wind: float) -> None:
        for stuff, alive in self._alive.items():
            if len(alive):
                alive["age"] += seconds / alive["life"]
                alive["velocity"] += (stuff.windage * wind * seconds, stuff.gravity * seconds)
                alive["velocity"] *= math.exp(-stuff.drag * seconds)
                alive["place"] += alive["velocity"] * seconds
                alive["angle"] += alive["spin"] * seconds
                self._alive[stuff] = alive[alive["age"] < 1]

    def draw(self, canvas: Canvas) -> None:
        for stuff, alive in self._alive.items():
            if len(alive):
                size, alpha = (
                    np.interp(alive["age"] * (len(curve) - 1), range(len(curve)), curve)
                    for curve in (stuff.sizes, stuff.alphas)
                )
                tints = np.column_stack([alive["colour"] * alpha[:, None], alpha])
                full = alive["radius"] / ART_RADIUS
                canvas.scatter(stuff.art, full.max(), alive["place"], full * size, alive["angle"], tints)
