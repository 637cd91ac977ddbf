"""Draws what a mode is played for, where it is on the map."""

import math
from collections.abc import Iterator

from artillery.rules.frames import NOBODY
from artillery.rules.modes.contest import HOLD, MARK, Site
from artillery.ui.art import marks
from artillery.ui.art import sites as art
from artillery.ui.art.palette import GOLD, INK, WHITE, Colour, team_colour
from artillery.ui.art.shapes import Art
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.scene.camera import Point
from artillery.ui.scene.state import Body, MatchState
from terrain.materials import BODY_RADIUS

DASH = 14
"""The length of a dash in a ring, in px."""


def place_of(site: Site, bodies: dict[int, Body]) -> Point:
    carrier = bodies.get(site.carrier)
    return (carrier.x, carrier.y) if carrier else site.at


def landmarks(state: MatchState, bodies: dict[int, Body]) -> Iterator[tuple[Point, Art, Colour]]:
    """What a player needs pointing to when it is off the screen."""
    for site in state.contest.sites:
        picture = art.relic() if site.kind == "relic" else art.flag(site.team)
        yield place_of(site, bodies), picture, GOLD if site.kind == "relic" else team_colour(site.team)
    if (goal := state.contest.goal) and goal.at:
        yield goal.at, art.flag(2), GOLD


def draw_sites(canvas: Canvas, state: MatchState, bodies: dict[int, Body], time: float) -> None:
    for site in state.contest.sites:
        x, y = place_of(site, bodies)
        carrier = bodies.get(site.carrier)
        if site.kind == "relic":
            x, y = (x - 15 * carrier.facing, y - 12) if carrier else (x, y - 6)
            y += 2 * math.sin(time * 3)
            canvas.draw(marks.BURST, x, y, 2.6, time * 0.6, colour=GOLD, alpha=0.4)
            canvas.draw(art.relic(), x, y)
            continue
        if site.kind == "flag":
            canvas.draw(art.plinth(site.team), site.home[0], site.home[1] + BODY_RADIUS)
        else:
            _ring(canvas, site.at, HOLD, WHITE if site.team == NOBODY else team_colour(site.team), time)
        side = -carrier.facing if carrier else 1 if state.status.wind >= 0 else -1
        x, foot = x + 9 * side * bool(carrier), y + BODY_RADIUS * (not carrier)
        canvas.draw(art.pole(), x, foot)
        flutter = math.sin(time * 5 + x)
        canvas.draw(
            art.cloth(site.team), x, foot - 34, 1, 0.05 * flutter, wide=side * (0.92 + 0.08 * flutter)
        )
    if (goal := state.contest.goal) and goal.at:
        _ring(canvas, goal.at, MARK, GOLD, 3 * time)
        bob = MARK + 22 + 6 * math.sin(time * 5)
        canvas.draw(marks.arrow(), goal.at[0], goal.at[1] - bob, 1.6, math.pi / 2, colour=GOLD)


def _ring(canvas: Canvas, centre: Point, radius: float, colour: Colour, time: float) -> None:
    dashes = round(math.pi * radius / DASH)
    for dash in range(dashes):
        angles = (math.tau * (dash + part) / dashes + time * 0.15 for part in (0, 0.55))
        ends = [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]
        canvas.line(ends, 4.4, INK, 0.6)
        canvas.line(ends, 2.4, colour)
