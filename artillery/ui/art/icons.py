"""One picture for each weapon: its icon, what a worm holds and, unless `SHOTS` has another, what flies.

A picture fits a 36 px square about the origin and points to the right.
"""

from collections.abc import Callable
from functools import cache

from artillery.ui.art import palette as p
from artillery.ui.art.props import ammo_crate
from artillery.ui.art.shapes import (
    Art,
    arc,
    box,
    cross,
    disc,
    drop,
    flat,
    inked,
    oval,
    poly,
    solid,
    star,
    stroke,
)

_DRAWINGS: dict[str, Callable[[], Art]] = {}


def drawing(draw: Callable[[], Art]) -> Callable[[], Art]:
    """Makes a function the picture of the weapon that has its name."""
    _DRAWINGS[draw.__name__] = draw
    return draw


@cache
def icon(weapon: str) -> Art:
    return _DRAWINGS.get(weapon, bomblet)()


@cache
def shot(weapon: str) -> Art:
    return SHOTS[weapon]() if weapon in SHOTS else icon(weapon)


def has_icon(weapon: str) -> bool:
    return weapon in _DRAWINGS


def _rocket(body: p.Colour, trim: p.Colour) -> Art:
    fins = poly((-14, -8), (-4, -3), (-4, 3), (-14, 8), (-11, 0))
    hull = box(-10, -4.5, 6, 4.5, 1.5) | oval(5, 0, 10, 4.5)
    return solid(fins, trim) + solid(hull, body) + solid(hull & box(6, -9, 20, 9), trim, ink=0.6)


def _grenade(colour: p.Colour) -> Art:
    body = oval(0, 3, 10, 11.5)
    ribs = cross(0, 3, 12, 1.1) | box(-12, -3, 12, -2) | box(-12, 8, 12, 9)
    lever = stroke(2.6, (0, -12), (7, -11), (12, -3))
    pin = inked(stroke(1.2, *arc(-7, -12, 3, 0, 360)), p.GOLD, 0.8)
    cap = solid(box(-4, -13, 4, -7, 1), p.STEEL) + inked(lever, p.STEEL, 1)
    return solid(body, colour, depth=3) + flat(ribs & body, p.mix(colour, p.INK, 0.55)) + pin + cap


def _flame(x: float, y: float, size: float) -> Art:
    return inked(drop(x, y, size, size * 2.3), p.ORANGE, 0.8) + flat(drop(x, y, size / 2, size * 1.2), p.GOLD)


def _gun(barrel: float, bore: float, stock: p.Colour) -> Art:
    butt = poly((-17, -1), (-7, -3), (4, -3), (4, 2), (-6, 2), (-16, 7))
    guard = inked(stroke(1, *arc(-3, 2.5, 2.6, 0, 180)), p.IRON, 0.7)
    return guard + solid(box(-5, -4, barrel, bore - 4, 0.6), p.STEEL, depth=1) + solid(butt, stock)


@drawing
def bazooka() -> Art:
    tube = box(-15, -4.5, 13, 3.5) | poly((-17, -6.5), (-10, -3), (-10, 2), (-17, 5.5))
    grips = solid(box(-4, 2, 0, 10, 1), p.BROWN) + solid(box(1, -9, 6, -4, 1), p.IRON)
    return (
        grips
        + solid(tube, p.OLIVE)
        + flat(box(4, -4.5, 7, 3.5), p.GOLD)
        + solid(box(11, -6, 17, 5, 1), p.RED)
    )


@drawing
def mortar() -> Art:
    legs = inked(stroke(1.8, (-3, 12), (3, 2), (9, 12)), p.STEEL)
    tube = solid(box(-14, -6.5, 10, 5.5, 4), p.IRON, depth=2.5)
    return legs + tube + flat(box(-5, -6.5, -2, 5.5), p.ORANGE) + solid(box(8, -8, 14, 7, 1.5), p.STEEL)


@drawing
def homing() -> Art:
    eye = inked(disc(-1, 0, 2.6), p.WHITE, 0.8) + flat(disc(-0.4, 0, 1.3), p.RED)
    return (_rocket(p.BLUE, p.GOLD) + eye).placed(scale=1.15)


@drawing
def grenade() -> Art:
    return _grenade(p.GREEN)


@drawing
def cluster() -> Art:
    pips = disc(-4.5, 1, 2.3) | disc(4.5, 1, 2.3) | disc(0, 8, 2.3)
    return _grenade(p.RED) + inked(pips, p.GOLD, 0.7)


@drawing
def firebomb() -> Art:
    bottle = box(-6.5, -1, 6.5, 16, 3.5) | box(-2.5, -9, 2.5, 2, 1)
    label = flat(box(-6.5, 4, 6.5, 11), p.PAPER) + flat(drop(0, 8.5, 1.8, 4), p.RED)
    return (_flame(0, -11, 3.6) + solid(bottle, (60, 170, 130)) + label).placed(degrees=18)


@drawing
def superbomb() -> Art:
    fuse = inked(stroke(1.5, (0, -10), (3, -14), (8, -13)), p.KHAKI, 0.8) + inked(
        star(9, -13, 4, 2), p.GOLD, 0.7
    )
    ball = solid(box(-4, -11, 4, -6, 1), p.GOLD) + solid(disc(0, 4, 12), p.PURPLE, depth=3.5)
    return fuse + ball + inked(star(0, 4.5, 7, 3), p.GOLD, 0.8)


@drawing
def shotgun() -> Art:
    return (
        _gun(17, 4.6, p.BROWN) + flat(box(4, -2, 17, -1.3), p.INK) + solid(box(4, 0.5, 12, 4, 1.4), p.TIMBER)
    )


@drawing
def rifle() -> Art:
    scope = solid(box(-6, -9, 5, -6, 1) | box(3, -10, 7, -5, 1) | box(-2, -7, 0, -3), p.IRON, depth=1)
    return scope + flat(box(6, -9, 7, -6), p.CYAN) + _gun(19, 2.2, p.TIMBER)


@drawing
def machinegun() -> Art:
    holes = disc(7, -2, 0.9) | disc(10, -2, 0.9) | disc(13, -2, 0.9)
    return (
        _gun(17, 4, p.IRON)
        + flat(holes, p.INK)
        + solid(disc(3, 6, 5), p.OLIVE)
        + flat(disc(3, 6, 1.4), p.INK)
    )


@drawing
def carbine() -> Art:
    return solid(poly((1, 1), (5, 1), (7, 8), (3, 9)), p.IRON) + _gun(16, 2.6, p.OLIVE)


@drawing
def punch() -> Art:
    glove = solid(oval(4, -1, 11, 10) | box(-9, -7, 2, 7, 2), p.RED, depth=3)
    return glove + solid(oval(2, 6.5, 6, 3.6), p.RED, ink=0.9) + solid(box(-15, -7.5, -8, 7.5, 1.5), p.PAPER)


@drawing
def bat() -> Art:
    wood = (
        (disc(-8, 0, 1.7) | disc(14, 0, 4.2)).convex_hull
        | stroke(3.2, (-16, 0), (-6, 0))
        | oval(-17, 0, 1.5, 3)
    )
    return (solid(wood, p.TIMBER) + flat(wood & box(-15, -4, -7, 4), p.RED)).placed(degrees=-30)


@drawing
def dynamite() -> Art:
    art = inked(stroke(1.3, (0, -8), (2, -13), (6, -14)), p.KHAKI, 0.8) + inked(
        star(7, -14, 4, 2), p.GOLD, 0.7
    )
    for x, top in ((-6, -6), (6, -6), (0, -8)):
        art += solid(box(x - 3, top, x + 3, 15, 1.5), p.RED)
    return art + inked(box(-9.5, 3, 9.5, 6.5), p.IRON, 0.7)


@drawing
def mine() -> Art:
    dome = oval(0, 6, 14, 12) & box(-15, -9, 15, 7)
    stripes = poly((-10, 9), (-7, 5), (-4, 5), (-7, 9)) | poly((-2, 9), (1, 5), (4, 5), (1, 9))
    stripes |= poly((6, 9), (9, 5), (12, 5), (9, 9))
    rim = inked(box(-15, 5, 15, 9, 1), p.GOLD) + flat(stripes, p.INK)
    return solid(disc(0, -7, 3.6), p.RED) + solid(dome, p.IRON) + rim


@drawing
def walker() -> Art:
    """A beetle with a charge strapped to its back."""
    legs = stroke(1.6, (-8, 6), (-11, 13)) | stroke(1.6, (-2, 6), (-2, 13)) | stroke(1.6, (4, 6), (7, 13))
    shell = solid(oval(-3, 7, 13, 13) & box(-20, -9, 20, 7.5), (40, 176, 168), depth=2)
    head = inked(stroke(1, (12, 0), (14, -6), (17, -7)), p.IRON, 0.7) + solid(disc(11, 3, 5), p.IRON)
    eye = inked(disc(12.6, 2, 2), p.WHITE, 0.5) + flat(disc(13.2, 2, 1), p.INK)
    charge = solid(box(-12, -11, 5, -5, 1.5), p.RED) + inked(star(-14, -10, 4, 2), p.GOLD, 0.7)
    return (
        inked(legs, p.IRON, 0.8) + head + eye + shell + charge + inked(box(-4.5, -11.5, -2, 7), p.KHAKI, 0.6)
    )


@drawing
def airstrike() -> Art:
    hull = oval(1, -3, 16, 4.5) | poly((-16, -12), (-12, -12), (-6, -5), (-14, -2))
    wing = solid(poly((-3, -3), (6, -3), (-3, 5), (-7, 5)), p.BLUE, ink=0.9)
    bombs = inked(oval(-9, 12, 1.8, 3.2) | oval(-1, 13, 1.8, 3.2) | oval(7, 10, 1.8, 3.2), p.RED, 0.9)
    return solid(oval(6, -7, 5, 3), p.CYAN) + solid(hull, p.STEEL) + wing + bombs


@drawing
def rope() -> Art:
    art = Art()
    for x in (-9, -6):
        art += inked(stroke(2, *arc(x, 3, 6.5, 0, 360)), p.KHAKI, 0.9)
    hook = stroke(2.2, *arc(8, 0, 7.5, -95, 95)) | stroke(2.4, (0, 0), (16, 0))
    return (art + solid(hook, p.STEEL, depth=0.8)).placed(degrees=-15)


@drawing
def jetpack() -> Art:
    art = inked(box(-4, -6, 4, 2), p.IRON)
    for x in (-6.5, 6.5):
        art += _flame(0, 0, 3).placed(x, 10, 180) + inked(box(x - 3, 4, x + 3, 8), p.IRON)
        tank = box(x - 4.6, -14, x + 4.6, 5, 4)
        art += solid(tank, p.STEEL) + flat(tank & box(-20, -15, 20, -8), p.RED)
    return art


@drawing
def parachute() -> Art:
    canopy = oval(0, 0, 16, 14) & box(-17, -15, 17, 0)
    for x in (-10.6, 0, 10.6):
        canopy -= oval(x, 1, 5.2, 3.2)
    cords = stroke(0.7, (-15.5, 0), (0, 15), (15.5, 0)) | stroke(0.7, (-5.3, 0), (0, 15), (5.3, 0))
    return (
        inked(cords, p.PAPER, 0.4) + solid(canopy, p.RED, 0.9) + flat(canopy & oval(0, 0, 5.5, 14), p.PAPER)
    )


@drawing
def teleport() -> Art:
    swirl = stroke(2, *arc(0, 0, 8.5, 180, 360), *arc(2, 0, 6.5, 0, 180), *arc(-0.5, 0, 4, 180, 400))
    return solid(disc(0, 0, 13), p.PURPLE) + flat(swirl, p.CYAN) + inked(star(11, -11, 6, 2, 4), p.WHITE, 0.8)


@drawing
def girder() -> Art:
    brace = stroke(1.3, (-14, 3), (-7, -3), (0, 3), (7, -3), (14, 3))
    return (solid(box(-17, -5, 17, 5, 0.8), p.TIMBER) + flat(brace, p.BROWN)).placed(degrees=-20)


@drawing
def blowtorch() -> Art:
    fire = inked(drop(0, 0, 3.4, 10), p.CYAN, 0.8) + flat(drop(0, 0, 1.6, 5), p.WHITE)
    pipe = inked(stroke(3, (-9, 0), (-8, -5), (3, -5)), p.GOLD)
    return (
        fire.placed(8, -5, 90)
        + pipe
        + solid(box(-15, -1, -3, 14, 3), p.BLUE)
        + flat(box(-15, 5, -3, 8), p.PAPER)
    )


@drawing
def drill() -> Art:
    bit = poly((-6, 1), (6, 1), (0, 17))
    thread = (stroke(1, (-6, 6), (6, 3)) | stroke(1, (-6, 11), (6, 8))) & bit
    handle = inked(stroke(3, (-13, -11), (13, -11)), p.IRON)
    return solid(bit, p.STEEL) + flat(thread, p.IRON) + handle + solid(box(-7, -15, 7, 1, 2.5), p.GOLD)


@drawing
def smoke() -> Art:
    puff = solid(disc(3, -10, 4.5) | disc(9, -11, 5.5) | disc(12, -6, 3.6), p.WHITE, 0.9)
    can = solid(box(-7, -8, -1, -3), p.IRON) + solid(box(-11, -4, 3, 15, 2.5), p.STEEL)
    return puff + can + flat(box(-11, 2, 3, 8), p.SLATE)


@drawing
def sapling() -> Art:
    leaf = solid(disc(-3.5, 0, 7) & disc(3.5, 0, 7), p.GREEN, 1)
    plant = (
        inked(stroke(2, (0, 6), (0, -6)), p.BROWN, 0.9) + leaf.placed(-6, -6, -55) + leaf.placed(5, -10, 40)
    )
    return plant + solid(poly((-7, 5), (7, 5), (5, 15), (-5, 15)) | box(-8.5, 3, 8.5, 7, 1), (214, 110, 66))


@drawing
def medkit() -> Art:
    handle = inked(stroke(2, (-5, -8), (-4, -12), (4, -12), (5, -8)), p.IRON, 1)
    return handle + solid(box(-14, -8, 14, 13, 3), p.WHITE) + flat(cross(0, 2, 7, 4.6), (40, 170, 96))


@drawing
def barrage() -> Art:
    art = inked(star(0, 0, 17, 11, 9), p.GOLD)
    for x, y in ((-9, -3), (9, -3), (0, 3)):
        art += _rocket(p.IRON, p.RED).placed(x, y, 90, 0.72)
    return art


@drawing
def supplydrop() -> Art:
    return parachute().placed(y=-6, scale=0.8) + ammo_crate().placed(y=9, scale=0.8)


@drawing
def bomblet() -> Art:
    return solid(disc(0, 0, 8), p.IRON, 1.8, 2.5) + flat(disc(-2.5, -3, 2), p.STEEL)


@drawing
def superlet() -> Art:
    return solid(disc(0, 0, 10), p.PURPLE, 1.8, 2.5) + flat(star(0, 0, 6.5, 2.8), p.GOLD)


@drawing
def missile() -> Art:
    return _rocket(p.IRON, p.GOLD)


@drawing
def launcher() -> Art:
    return _gun(14, 7, p.OLIVE) + solid(disc(2, 3, 5.5), p.IRON) + flat(box(11, -5, 13, 2), p.GOLD)


@drawing
def longrifle() -> Art:
    return solid(box(-5, -8, 6, -5, 1) | box(-1, -6, 1, -3), p.IRON, depth=1) + _gun(24, 2, p.OLIVE)


@drawing
def scattergun() -> Art:
    return _gun(12, 4, p.BROWN) + solid(poly((10, -4), (18, -8), (18, 5), (10, 1)), p.GOLD)


@drawing
def shield() -> Art:
    return solid(oval(6, -5, 6.5, 19), p.STEEL) + solid(oval(8, -5, 2.8, 5), p.GOLD, 0.8)


@drawing
def spade() -> Art:
    return solid(stroke(2.6, (0, -15), (0, 4)), p.TIMBER) + solid(drop(0, 9, 6.5, 11), p.STEEL)


@drawing
def flare() -> Art:
    return inked(star(0, 0, 16, 6, 8), p.RED) + flat(disc(0, 0, 5), p.PAPER)


SHOTS: dict[str, Callable[[], Art]] = {
    "bazooka": lambda: _rocket(p.PAPER, p.RED),
    "mortar": lambda: _rocket(p.OLIVE, p.ORANGE),
    "launcher": bomblet,
}
"""Launchers, which stay in the worm's hands."""
