"""Things that lie about the battlefield, and the scenery."""

import random
from functools import cache

import shapely
from shapely import affinity

from artillery.ui.art import palette as p
from artillery.ui.art.shapes import (
    Art,
    box,
    cross,
    disc,
    drop,
    flat,
    inked,
    moved,
    oval,
    poly,
    shaded,
    solid,
    star,
    stroke,
)

CROWN_RADIUS = 40
TRUNK_HEIGHT = 100


@cache
def health_crate() -> Art:
    return solid(box(-9, -9, 9, 9, 2), p.WHITE, 1) + flat(cross(0, -0.4, 6, 4), (40, 170, 96))


@cache
def ammo_crate() -> Art:
    brace = stroke(2, (-6, -6), (6, 6)) | stroke(2, (-6, 6), (6, -6))
    boards = flat(box(-6.4, -6.4, 6.4, 6.4), p.BROWN) + flat(brace, p.TIMBER)
    return solid(box(-9, -9, 9, 9, 1), p.TIMBER, 1) + boards + inked(star(0, 0, 4.4, 2), p.GOLD, 0.6)


@cache
def barrel() -> Art:
    hoops = inked(box(-8.4, -8, 8.4, -6.8) | box(-8.4, 5, 8.4, 6.2), shaded(p.RED), 0.4)
    return solid(box(-8, -12, 8, 9, 2.4), p.RED, 1) + hoops + inked(drop(0, 0.6, 2.6, 5.6), p.GOLD, 0.5)


@cache
def grave(team: int) -> Art:
    stone = solid(disc(0, -4, 6.6) | box(-6.6, -4, 6.6, 8), p.STEEL, 1)
    mark = inked(box(-1, -7, 1, 3) | box(-3.6, -4.4, 3.6, -2.4), p.team_colour(team), 0.5)
    return stone + mark + solid(box(-8.6, 6, 8.6, 9, 1), p.IRON, 1, 1)


@cache
def flame() -> Art:
    outer = drop(0, 0, 5, 14, 1) | drop(-2.6, 0, 2.6, 9, -2.4)
    return flat(outer.buffer(0.8), p.RED) + flat(outer, p.ORANGE) + flat(drop(0, 1, 3, 8), (255, 236, 130))


@cache
def trunk(colour: p.Colour) -> Art:
    """Standing on the origin."""
    top = -TRUNK_HEIGHT
    wood = poly((-9, 5), (-5, -7), (-3.6, top), (3.6, top), (5, -7), (9, 5))
    wood |= stroke(3.4, (0, -55), (12, -72), (14, -88)) | stroke(3, (0, -64), (-11, -80))
    bark = stroke(0.9, (-1, -10), (-1.4, -26)) | stroke(0.9, (1.4, -32), (1, -48))
    return solid(wood, colour, 1.4, 4) + flat(bark, shaded(colour))


@cache
def crown(shape: str, colour: p.Colour, variety: int) -> Art:
    """About the top of the trunk, and `CROWN_RADIUS` in radius."""
    return {"round": _round_crown, "pine": _pine_crown, "palm": _palm_crown}[shape](colour, variety)


def _pine_crown(colour: p.Colour, variety: int) -> Art:
    art = Art()
    for foot, reach in ((34, 40), (14, 33), (-6, 26), (-25, 17)):
        hem = [(reach * (1 - i / 4), foot + (0 if i % 2 else 5)) for i in range(9)]
        tier = poly((0, foot - 22 - reach / 2), *hem).buffer(1.5)
        snow = tier - moved(tier, 2 - variety, 7)
        art += solid(tier, colour, 1.4, 4) + flat(snow, (240, 246, 255))
    return art


def _palm_crown(colour: p.Colour, variety: int) -> Art:
    frond = oval(23, 0, 25, 13) - oval(25, 9, 27, 12)
    for x in (18, 28, 37):
        frond -= poly((x, -7), (x + 3, -15), (x + 7, -14))
    art = Art()
    for degrees, paint in ((48, shaded(colour)), (-48, shaded(colour)), (-14, colour), (18, colour)):
        for side, half in ((1, frond), (-1, affinity.scale(frond, -1, origin=(0, 0)))):
            art += solid(half, paint, 1.3, 2.5).placed(degrees=side * degrees + 4 * variety - 4)
    return art + solid(disc(-4, 4, 4.4), p.BROWN) + solid(disc(4, 5, 4.4), p.BROWN)


def _round_crown(colour: p.Colour, variety: int) -> Art:
    """Three banks of leaves, from the dark one at the back to the light one on top."""
    dice = random.Random(variety)
    art = Art()
    banks = (
        (0, 5, 30, 19, shaded(colour)),
        (-1, -5, 26, 19, colour),
        (-7, -16, 12, 8, p.mix(colour, p.PAPER, 0.25)),
    )
    outlines = []
    for x, y, across, down, paint in banks:
        core = oval(x, y, across, down)
        count = round(across / 2.4)
        rim = [core.boundary.interpolate(i / count, normalized=True) for i in range(count)]
        bank = shapely.union_all([core, *(at.buffer(dice.uniform(0.26, 0.42) * across) for at in rim)])
        outlines.append(bank)
        art += flat(bank, p.mix(paint, p.INK, 0.14)) + flat(bank & moved(bank, -1, -3), paint)
    art = flat(shapely.union_all(outlines).buffer(1.5), p.mix(colour, p.INK, 0.8)) + art
    for _ in range(9):
        tuft = flat(oval(0, 0, 2.6, 1.2), p.mix(colour, p.PAPER, 0.4))
        art += tuft.placed(dice.uniform(-26, 26), dice.uniform(-22, 12), dice.uniform(-50, 10))
    return art


@cache
def far_tree(shape: str) -> Art:
    """A white silhouette that stands on the origin."""
    top = shapely.union_all([layer for layer, _ in crown(shape, p.GREEN, 0).placed(y=-58).layers])
    return flat(top | box(-4, -58, 4, 12), p.WHITE).placed(scale=0.3)


@cache
def cloud(variety: int) -> Art:
    dice = random.Random(variety)
    puffs = [disc(x, -3, (24 - abs(x) * 0.3) * dice.uniform(0.75, 1.2)) for x in range(-45, 46, 18)]
    shape = (shapely.union_all(puffs) & box(-90, -60, 90, 6)).buffer(-4).buffer(4)
    return flat(shape, (222, 232, 248)) + flat(shape & moved(shape, -3, -6), p.WHITE)
