"""Things of wood and rock to stand on and hide behind. No step on them is higher than a backflip."""

import math

import numpy as np
from shapely import Polygon, affinity, box

from levels.drawing.figures import Knot, Shape, beam, oval
from levels.drawing.sketch import Sketch
from terrain.materials import Material

DECK = 14
JUMP = 48
FOOTING = 30
"""How far a prop reaches into the ground, so that it does not hover on a slope."""
FORD_ROOM = 190


def bridge(sketch: Sketch, start: Knot, end: Knot) -> None:
    """A sagging walkway between the floors nearest to two points."""
    side = 1 if end[0] > start[0] else -1
    _walkway(sketch, _brink(sketch, start, side), _brink(sketch, end, -side), landing=24)


def _brink(sketch: Sketch, near: Knot, side: int) -> Knot:
    """Follow a floor to where it falls away. A deck that began further back would meet a cliff instead."""
    x, y = near[0], sketch.ground(*near)
    for _ in range(20):
        x += side * 6
        if abs((onwards := sketch.ground(x, y)) - y) > 6:
            break
        y = onwards
    return x, y - 3


def gangway(sketch: Sketch, top: Knot, side: int) -> None:
    """A walkway down from a brink. It ends a jump above the ground, so that the way beneath stays open."""
    x, y = _brink(sketch, top, side)
    for run in range(160, 700, 6):
        foot, height = x + side * run, y - run * 1.05
        if sketch.touches(box(foot - side * 40, height - JUMP, foot + side * 90, height)):
            break
    else:
        return
    passage = beam([(x + side * 110, y - 115), (foot, height), (foot + side * 80, height)], 56)
    if height > 70 and not sketch.touches(passage):
        _walkway(sketch, (x + side * 8, y), (foot, height), landing=44)


def _walkway(sketch: Sketch, start: Knot, end: Knot, landing: float) -> None:
    """A sagging deck, with a level landing beyond each end. It is one beam, so there is no lip to stop at."""
    along = np.linspace(0, 1, max(4, round(math.dist(start, end) / 30)))
    deck = np.linspace(start, end, len(along))
    deck[:, 1] -= DECK / 2 + abs(end[0] - start[0]) * 0.28 * along * (1 - along)
    ties = [box(x - 5, y - DECK - 2, x + 5, y) for x, y in deck[1:-1]]
    onwards = (math.copysign(landing, end[0] - start[0]), 0)
    sketch.build(Material.WOOD, beam([deck[0] - onwards, *deck, deck[-1] + onwards], DECK), *ties)


def jetty(sketch: Sketch, root: Knot, reach: float) -> None:
    x, y = root[0], sketch.ground(*root) - DECK / 2
    piles = [x + reach * share for share in (0.35, 0.65, 0.93)]
    posts = [box(pile - 6, sketch.seabed, pile + 6, y) for pile in piles]
    sketch.build(Material.WOOD, beam([(x, y), (x + reach, y)], DECK), *posts)


def boat(sketch: Sketch, x: float) -> None:
    hull = [(-112, 62), (-62, 60), (-56, 42), (70, 42), (126, 64), (96, 8), (62, -24), (-76, -24), (-102, 14)]
    ship = Polygon(hull).union(box(0, 30, 12, 190)).union(box(-34, 92, 46, 103)).union(box(-22, 148, 34, 159))
    ship = affinity.rotate(affinity.scale(ship, sketch.side(), origin=(0, 0)), sketch.between(-7, 7), (0, 0))
    sketch.build(Material.WOOD, affinity.translate(ship, x))


def hut(sketch: Sketch, x: float, y: float) -> None:
    """A shelter with one open side, and a roof to climb on."""
    side = sketch.side()
    walls = box(x - 46, y - FOOTING, x + 46, y + 52).difference(
        box(x - side * 10, y - 20, x + side * 60, y + 38)
    )
    sketch.build(Material.WOOD, walls)
    sketch.build(Material.ROCK, box(x - side * 42, y + 52, x - side * 24, y + 92))
    sketch.build(
        Material.WOOD,
        Polygon([(x - 64, y + 42), (x - 64, y + 50), (x, y + 94), (x + 64, y + 50), (x + 64, y + 42)]),
    )


def logs(sketch: Sketch, x: float, y: float) -> None:
    stack = [(-26, 6), (0, 6), (26, 6), (-13, 28), (13, 28)]
    ends = [oval(x + across, y + up, 16, 16) for across, up in stack]
    sketch.build(
        Material.WOOD, *ends, box(x - 36, y - FOOTING, x + 36, y + 8), box(x - 14, y, x + 14, y + 28)
    )


def boulders(sketch: Sketch, x: float, y: float) -> None:
    side = sketch.side()
    sketch.build(Material.ROCK, _stone(sketch, x, y + 8, 42), _stone(sketch, x + side * 44, y, 26))


def menhir(sketch: Sketch, x: float, y: float) -> None:
    stone = affinity.scale(_stone(sketch, x, y + 10, 26), 1, 1.9)
    sketch.build(Material.ROCK, affinity.rotate(stone, sketch.between(-12, 12)))


def _stone(sketch: Sketch, x: float, y: float, radius: float) -> Shape:
    turn = (np.arange(8) + sketch.rng.uniform(-0.3, 0.3, 8)) * np.pi / 4
    corners = np.column_stack([x + radius * np.cos(turn), y + radius * np.sin(turn)])
    return Polygon(corners).buffer(-6).buffer(6)


def furnish(sketch: Sketch, near: float | None = None) -> None:
    """Stand small props here and there, on level ground with nothing else on it."""
    spans = sketch.spans(0, sketch.width, 520)
    for (left, right), prop in zip(
        spans, sketch.deal((hut, boulders, logs, menhir), len(spans)), strict=True
    ):
        for x in sketch.rng.uniform(left + 60, right - 60, 10).tolist():
            y = sketch.ground(x, near)
            if _vacant(sketch, x, y):
                prop(sketch, x, y)
                break


def _vacant(sketch: Sketch, x: float, y: float) -> bool:
    room = box(x - 95, y + 24, x + 95, y + 130)
    return (
        70 < y < sketch.height - 200
        and all(abs(x - ford_x) > FORD_ROOM or abs(y - ford_y) > 100 for ford_x, ford_y in sketch.fords)
        and sketch.soil.contains(box(x - 62, y - FOOTING - 12, x + 62, y - 14))
        and not sketch.touches(room)
        and not any(prop.dwithin(room, 50) for _, prop in sketch.props)
    )
