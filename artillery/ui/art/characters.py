"""Worms and soldiers, in parts that the scene moves separately. They face right, about the body's centre."""

import math
from enum import Enum, auto
from functools import cache
from itertools import pairwise

import shapely

from artillery.ui.art import palette as p
from artillery.ui.art.shapes import (
    Art,
    arc,
    box,
    disc,
    flat,
    inked,
    oval,
    poly,
    shaded,
    solid,
    star,
    stroke,
)

INK = 0.95
STRIDE_FRAMES = 8
CROUCH = 2.5
HEAD = (1.5, -8.5)
"""Faces and hats are drawn about this point."""


class Mood(Enum):
    CALM = auto()
    BLINKING = auto()
    FIERCE = auto()
    SCARED = auto()
    HURT = auto()
    HAPPY = auto()
    WEARY = auto()


EYES_SHUT = (Mood.BLINKING, Mood.HURT, Mood.HAPPY)


def _worm(spine: list[tuple[float, float, float]], team: int) -> Art:
    """A body through discs that run from the tail to the head."""
    links = [(disc(*a) | disc(*b)).convex_hull for a, b in pairwise(spine)]
    body = shapely.union_all(links).buffer(2).buffer(-2)
    art = solid(body, p.SKIN, INK, 1.7)
    for x, y, _ in spine[1:3]:
        art += flat(stroke(0.5, *arc(x - 4, y, 5, -45, 45)) & body, shaded(p.SKIN))
    scarf = stroke(2.3, (-4, -2), (1, -0.4), (6, -1.4)) & body.buffer(0.5)
    return art + inked(scarf | poly((-3, -2), (-8, -1.5), (-6.5, 1.8)), p.team_colour(team), 0.6)


@cache
def worm_body(team: int, stride: int) -> Art:
    """Through a stride the tail draws up into a hump and stretches out again."""
    hump = (1 - math.cos(2 * math.pi * stride / STRIDE_FRAMES)) / 2
    tail = [
        (-12 + 2.5 * hump, 7.4, 1.6),
        (-8 + 1.5 * hump, 6.4 - 3 * hump, 2.6),
        (-4 + hump, 5.6 - hump, 3.4),
    ]
    return _worm([*tail, (0.5, 4.4, 4.6), (0.8, -2, 4.5), (*HEAD, 6)], team)


@cache
def airborne_worm(team: int) -> Art:
    return _worm(
        [(-6, 12, 1.5), (-3, 10, 2.5), (-1, 6.5, 3.5), (0, 3, 4.2), (0.8, -2, 4.5), (*HEAD, 6)], team
    )


@cache
def soldier_body(stride: int, crouching: bool) -> Art:
    swing = 3.5 * math.sin(2 * math.pi * stride / STRIDE_FRAMES) + (3.5 if crouching else 1.2)
    hip = 3 + CROUCH * crouching
    art = Art()
    for foot in (-swing, swing):
        art += inked(stroke(3, (0, hip), (foot, 7)), shaded(p.OLIVE), 0.8)
        art += inked(box(foot - 2, 6.6, foot + 3.2, 9, 1), p.BROWN, 0.7)
    trunk = solid(box(-8, -7, -3, 0, 1.4), p.KHAKI, 0.8) + solid(box(-4.5, -7.5, 4.8, 1.5, 2.4), p.OLIVE, INK)
    trunk += flat(box(-4.5, -1.4, 4.8, 0), p.BROWN)
    return art + (trunk + solid(disc(HEAD[0], -11.5, 5.4), (244, 200, 150), INK, 1)).placed(y=hip)


@cache
def headgear(rank: str) -> Art:
    """It tells the kinds of soldier apart. One that is not known here wears the plain helmet."""
    match rank:
        case "grenadier":
            bearskin = solid(box(-6, -14, 5.6, -2.6, 4), p.IRON, INK, 1.2)
            return bearskin + inked(oval(-5.4, -11, 1.4, 3.6), p.RED, 0.6)
        case "sniper":
            return inked(star(-1, -8, 7, 3.4, 7), p.GREEN, 0.7) + _helmet()
        case "captain":
            cap = solid(poly((-5.4, -3), (-7.6, -8), (7, -10.4), (5.4, -3)), p.RED, INK, 1.2)
            return (
                cap + inked(box(-5.6, -4, 8.6, -2.4, 0.7), p.INK, 0.4) + flat(star(2.6, -7, 2.2, 1), p.GOLD)
            )
        case _:
            return _helmet()


def _helmet() -> Art:
    dome = (oval(-0.3, -2.6, 6.8, 6) & box(-9, -10, 9, -2.6)) | box(-7.6, -3.6, 8, -2, 0.7)
    return solid(dome, p.OLIVE, INK, 1) + flat(oval(-2, -6, 1.8, 1) | oval(3, -5, 1.4, 0.9), p.KHAKI)


@cache
def face(mood: Mood) -> Art:
    """Without pupils, which follow the aim."""
    if mood in (Mood.BLINKING, Mood.HAPPY):
        start = 200 if mood is Mood.HAPPY else 20
        lids = [stroke(0.8, *arc(x, -0.4, 1.6, start, start + 140)) for x in (0.6, 4.4)]
        eyes = flat(lids[0] | lids[1], p.INK)
    elif mood is Mood.HURT:
        eyes = flat(
            stroke(0.9, (-1, -2.4), (1.6, -1), (-1, 0.4)) | stroke(0.9, (5.8, -2.4), (3.4, -1), (5.8, 0.4)),
            p.INK,
        )
    else:
        tall = 3.2 if mood is Mood.SCARED else 2.7
        eyes = inked(oval(4.5, -1, 1.9, tall), p.WHITE, 0.5) + inked(oval(0.7, -1, 2.2, tall), p.WHITE, 0.5)
    if mood is Mood.FIERCE:
        eyes += flat(stroke(1.3, (-1.8, -3.9), (2.7, -2.2), (6.4, -3.7)), p.INK)
    if mood is Mood.WEARY:
        eyes += inked(oval(2.5, -1.8, 4.2, 2.4) & box(-3, -5, 8, -1.8), shaded(p.SKIN), 0.4)
    return eyes + _mouth(mood)


def _mouth(mood: Mood) -> Art:
    if mood in (Mood.SCARED, Mood.HURT):
        return inked(oval(2.6, 3.9, 1.3, 1.2), (150, 40, 60), 0.4)
    if mood is Mood.HAPPY:
        return inked(disc(2.4, 2.2, 2.6) & box(-2, 2.2, 6, 6), (190, 50, 70), 0.5)
    if mood in (Mood.FIERCE, Mood.WEARY):
        return flat(stroke(0.7, (0.8, 3.8), (4, 3.3)), p.INK)
    return flat(stroke(0.7, *arc(2.2, 1.2, 2.8, 45, 140)), p.INK)


@cache
def pupils() -> Art:
    return flat(disc(0.8, -1, 1.1) | disc(4.5, -1, 1), p.INK) + flat(
        disc(0.5, -1.4, 0.35) | disc(4.2, -1.4, 0.3), p.WHITE
    )


@cache
def hand() -> Art:
    return solid(disc(0, 0, 1.9), p.SKIN, 0.7, 0.7)


@cache
def hat(team: int) -> Art:
    """Each team has its own, so that they differ by more than colour."""
    colour = p.team_colour(team)
    dome = oval(-0.4, -3.6, 6.2, 5) & box(-9, -10, 9, -3.8)
    match team:
        case 0:  # a beret
            cloth = solid(oval(0, 0, 7.4, 2.9) | stroke(1.2, (0, -2), (0.4, -4)), colour, INK, 1.2)
            return (cloth + flat(star(3.6, 0, 1.7, 0.8), p.PAPER)).placed(-1.2, -6, -12)
        case 1:  # a horned helmet
            horns = (oval(-0.4, -10, 9.6, 5.6) - oval(-0.4, -12, 8, 5.2)) & box(-12, -12, 12, 0)
            return inked(horns, p.PAPER, 0.8) + solid(dome, colour, INK, 1.2)
        case 2:  # a crown
            points = poly(
                (-5, -4.4), (-6.4, -11), (-3, -8), (-0.4, -12.4), (2.2, -8), (5.6, -11), (4.2, -4.4)
            )
            return solid(points, colour, INK, 1.2) + flat(disc(-0.4, -6.6, 1), p.RED)
        case 3:  # a wizard's hat
            cone = poly((-5, -5), (-3, -12), (-7, -16), (1, -13.4), (4.4, -5)) | oval(-0.4, -5, 8.4, 1.4)
            return solid(cone, colour, INK, 1.2) + flat(star(0, -8.6, 2, 0.9), p.GOLD)
        case 4:  # a top hat
            tall = solid(box(-4.6, -14, 3.8, -5, 0.8) | box(-7.6, -5.8, 6.8, -4.2, 0.7), colour, INK, 1)
            return tall + flat(box(-4.6, -8, 3.8, -6), p.INK)
        case _:  # a chef's hat
            puffs = (
                disc(-4.4, -10.6, 3) | disc(-0.4, -12, 3.4) | disc(3.6, -10.6, 3) | box(-4.8, -10, 4, -4.4)
            )
            return solid(puffs, colour, INK, 1.2)


def _features(team: int, mood: Mood) -> Art:
    return face(mood) + (Art() if mood in EYES_SHUT else pupils()) + hat(team)


@cache
def head(team: int) -> Art:
    """A face in one piece, for badges and markers."""
    return solid(disc(0, 0, 6), p.SKIN, INK) + _features(team, Mood.CALM)


@cache
def badge(team: int) -> Art:
    """A face at the size of a weapon's icon."""
    return head(team).placed(y=8, scale=2)


@cache
def portrait(team: int, mood: Mood = Mood.CALM) -> Art:
    return worm_body(team, 0) + _features(team, mood).placed(*HEAD)
