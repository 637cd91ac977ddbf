"""Flags, the relic and the other things that modes are played for."""

from functools import cache

from artillery.ui.art import palette as p
from artillery.ui.art.shapes import Art, box, disc, flat, inked, oval, poly, solid, star, stroke


@cache
def pole() -> Art:
    """Its foot is at the origin."""
    return inked(stroke(1.8, (0, 0), (0, -44)), p.TIMBER, 0.8) + solid(disc(0, -45, 2.2), p.GOLD, 0.8)


@cache
def cloth(team: int) -> Art:
    """It flies to the right of the origin."""
    colour = p.team_colour(team)
    return solid(poly((0, -8), (24, -8), (18, 0), (24, 8), (0, 8)), colour, 0.9) + flat(
        star(9, 0, 4.6, 2), p.INK
    )


@cache
def flag(team: int) -> Art:
    """Small and in one piece, for markers."""
    pennant = inked(poly((-7, -11), (11, -4), (-7, 3)), p.team_colour(team), 0.8)
    return inked(stroke(1.8, (-7, -11), (-7, 11)), p.PAPER, 0.6) + pennant


@cache
def plinth(team: int) -> Art:
    return solid(box(-15, -3, 15, 3, 2), p.IRON, 0.9) + flat(box(-11, -1.6, 11, 0.6, 1), p.team_colour(team))


@cache
def relic() -> Art:
    """A golden acorn."""
    nut = solid(oval(0, 2, 6.5, 8) | poly((-2, 9), (0, 12), (2, 9)), p.GOLD, 0.9)
    cup = solid((oval(0, -2, 8.5, 6) & box(-9, -9, 9, -1)) | stroke(2, (0, -7), (2, -11)), p.ORANGE, 0.9)
    return nut + flat(oval(-2.6, 3, 1.2, 2.6), p.PAPER) + cup


@cache
def tick() -> Art:
    return inked(stroke(5, (-11, 1), (-3, 9), (12, -9)), p.GREEN, 1.6)
