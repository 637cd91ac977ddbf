"""Panels, pointers and specks. The white ones are tinted when they are drawn."""

from functools import cache

import shapely

from artillery.ui.art import palette as p
from artillery.ui.art.shapes import (
    Art,
    arc,
    box,
    cross,
    disc,
    flat,
    inked,
    moved,
    poly,
    solid,
    star,
    stroke,
)

DOT = flat(disc(0, 0, 8), p.WHITE)
BEAD = inked(disc(0, 0, 8), p.WHITE, 3)
RING = flat(stroke(1.2, *arc(0, 0, 8, 0, 180), *arc(0, 0, 8, 180, 360)), p.WHITE)
PUFF = flat(disc(0, 0, 8), (214, 214, 224)) + flat(disc(0, 0, 8) & disc(-1.4, -2, 7.6), p.WHITE)
CHIP = inked(poly((-7, -4), (1, -7), (7, -1), (4, 6), (-5, 5)), p.WHITE, 1.6)
SPARK = flat(star(0, 0, 8, 2.4, 4), p.WHITE)
BURST = flat(star(0, 0, 8, 4.6, 9), p.WHITE)
LEAF = flat(disc(0, -5, 9) & disc(0, 5, 9), p.WHITE)
PILL = flat(box(0, 0, 12, 12, 5), p.WHITE)


@cache
def plate(colour: p.Colour, rounding: float = 10, lip: float = 0) -> Art:
    """For `Canvas.panel`. With a lip it stands up like a key."""
    side = 2 * (rounding + lip) + 8
    body = box(2, 2, side - 2, side - 2, rounding)
    top = body & moved(body, 0, -lip)
    gleam = flat(top - moved(top, 0, 1.5), p.mix(colour, p.WHITE, 0.25))
    return inked(body, p.mix(colour, p.INK, 0.35), 2) + flat(top, colour) + gleam


@cache
def arrow() -> Art:
    """Points right."""
    return solid(poly((-5, -7), (7, 0), (-5, 7)).buffer(1), p.WHITE, 1.6)


@cache
def crosshair() -> Art:
    ring = stroke(1.5, *arc(0, 0, 5.4, 0, 360)) | (cross(0, 0, 8.4, 1.5) - disc(0, 0, 3))
    return inked(ring, p.WHITE, 0.9) + flat(disc(0, 0, 1.4), p.RED)


@cache
def thought() -> Art:
    puffs = disc(-9, 0, 8) | disc(0, -4, 9) | disc(10, 0, 8) | disc(0, 3, 8)
    return solid(puffs | disc(-14, 13, 2.8) | disc(-18, 19, 1.6), p.WHITE, 1.4)


@cache
def skip() -> Art:
    return solid(poly((-12, -10), (5, 0), (-12, 10)).buffer(1) | box(6, -11, 12, 11, 1.5), p.PAPER)


@cache
def pause() -> Art:
    return solid(box(-9, -11, -2, 11, 1.5) | box(2, -11, 9, 11, 1.5), p.PAPER)


@cache
def play() -> Art:
    return solid(poly((-7, -10), (10, 0), (-7, 10)).buffer(1), p.PAPER)


@cache
def logo() -> Art:
    """The game's name in fat strokes, 30 high and centred on the origin."""
    bowl = [(0, 30), (0, 0), *arc(8, 8.5, 8.5, -90, 90), (0, 17)]
    letters: dict[str, list[list[tuple[float, float]]]] = {
        "A": [[(0, 30), (10, 0), (20, 30)], [(4, 22), (16, 22)]],
        "R": [bowl, [(8, 17), (17, 30)]],
        "T": [[(0, 0), (19, 0)], [(9.5, 0), (9.5, 30)]],
        "I": [[(0, 0), (0, 30)]],
        "L": [[(0, 0), (0, 30), (14, 30)]],
        "E": [[(15, 0), (0, 0), (0, 30), (15, 30)], [(0, 15), (11, 15)]],
        "Y": [[(0, 0), (9.5, 16), (19, 0)], [(9.5, 16), (9.5, 30)]],
    }
    back, front, x = Art(), Art(), -116.0
    for place, name in enumerate("ARTILLERY"):
        shape = shapely.union_all([stroke(8.6, *line) for line in letters[name]])
        face = solid(shape, p.GOLD, 1.5, 2) + flat(shape.buffer(-1) & box(-9, 19, 40, 40), (255, 166, 48))
        where = (x, -15 + (1.2 if place % 2 else -1.2), 2.5 if place % 2 else -2.5)
        back += flat(moved(shape, 0, 1.8).buffer(3.4), p.INK).placed(*where)
        front += face.placed(*where)
        x += shape.bounds[2] + 7.6
    return back + front


@cache
def health_plate(colour: p.Colour) -> Art:
    return inked(box(-16, -8, 16, 8, 6), colour, 1) + flat(box(-14.6, -6.6, 14.6, 6.6, 4.8), p.INK)


@cache
def keycap(width: int) -> Art:
    return solid(box(1 - width / 2, -9, width / 2 - 1, 9, 4), p.PAPER, 1.2, 2)
