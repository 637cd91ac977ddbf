"""Shapes in the soil. Those that take only a plot stand on it, and a style can deal them out at random."""

from itertools import pairwise

from shapely import Point, Polygon

from levels.drawing.figures import Knot, curve, oval, stroke, weathered
from levels.drawing.sketch import Plot, Sketch

BORE = 36
"""The radius of a tunnel: room to jump, and to aim."""


def ford(sketch: Sketch, plot: Plot) -> None:
    sketch.fords.append((plot.x, plot.y))


def meadow(sketch: Sketch, plot: Plot) -> None:
    """Nothing, which leaves room for a wood or a prop."""


def arch(sketch: Sketch, plot: Plot) -> None:
    """A hump with a window through it. It can be walked over, until a shot brings it down."""
    half, rise = plot.width * sketch.between(0.42, 0.48), sketch.between(170, 240)
    x, y, lean = plot.x, plot.y, sketch.between(-30, 30)
    sketch.add(
        stroke(
            (x - half - 20, min(y, sketch.ground(x - half, y)) - 70, 84),
            (x - half * 0.78 + lean / 2, y + rise * 0.55, 40),
            (x - half * 0.4 + lean, y + rise * 0.95, 36),
            (x + half * 0.35 + lean, y + rise, 30),
            (x + half * 0.78 + lean / 2, y + rise * 0.55, 42),
            (x + half + 20, min(y, sketch.ground(x + half, y)) - 70, 84),
        )
    )
    sketch.cut(oval(x, y + 30, half * 0.66, 90))


def crag(sketch: Sketch, plot: Plot) -> None:
    """A ramp that ends in an overhang: a lookout on top and a shelter beneath."""
    reach, rise = sketch.side() * min(plot.width, 480), sketch.between(160, 250)
    x, y = plot.x, plot.y
    sketch.add(
        stroke(
            (x - reach * 0.23, y - 10, 92),
            (x - reach * 0.17, y + rise * 0.5, 76),
            (x + reach * 0.02, y + rise * 0.88, 56),
            (x + reach * 0.24, y + rise + 8, 36),
            (x + reach * 0.42, y + rise + 26, 16),
        )
    )


def table(sketch: Sketch, plot: Plot) -> None:
    """A broad cap on a narrow stem."""
    top, lean = plot.y + sketch.between(200, 270), sketch.between(-40, 40)
    half = min(plot.width, 460) * sketch.between(0.36, 0.44)
    sketch.add(stroke((plot.x, plot.y - 40, 75), (plot.x, plot.y + 65, 38), (plot.x + lean, top - 85, 50)))
    isle(sketch, Plot(plot.x + lean - half, plot.x + lean + half, top), depth=105)


def knoll(sketch: Sketch, plot: Plot) -> None:
    """A hill with a cave in one side."""
    rise, side = sketch.between(230, 310), sketch.side()
    skyline = [
        (-0.1, -120),
        (0.08, rise * 0.4),
        (0.33, rise),
        (0.62, rise * 0.95),
        (0.9, rise * 0.4),
        (1.1, -120),
    ]
    sketch.add(Polygon(curve([(plot.at(share), plot.y + up) for share, up in skyline])))
    tunnel(sketch, (plot.x + side * plot.width * 0.55, plot.y), (plot.x - side * 20, plot.y + 10))


def isle(sketch: Sketch, plot: Plot, depth: float | None = None) -> None:
    """Land that hangs in the air: level on top and toothed beneath."""
    depth = depth or plot.width * sketch.between(0.3, 0.4) + 30
    top = curve([(plot.left, plot.y - 14), *plot.knots(0.7), (plot.right, plot.y - 14)])
    teeth = 2 * max(2, round(plot.width / 110))
    underside = []
    for index in range(teeth - 1, 0, -1):
        share = (index + sketch.between(-0.25, 0.25)) / teeth
        belly = (1 - abs(2 * share - 1) ** 1.5) * (sketch.between(0.85, 1.1) if index % 2 else 0.68)
        underside.append((plot.at(share), plot.y - 42 - (depth - 42) * belly))
    sketch.add(Polygon([*top, (plot.right - 4, plot.y - 40), *underside, (plot.left + 4, plot.y - 40)]))


def ledge(sketch: Sketch, root: Knot, reach: float) -> None:
    """A shelf whose top carries on level from a point in the ground; `reach` is negative for leftwards."""
    x, y = root
    sketch.add(stroke((x, y - 75, 75), (x + reach * 0.5, y - 42, 44), (x + reach, y - 8, 16)))


def tunnel(sketch: Sketch, *floor: Knot) -> None:
    """A passage along points of its floor from its mouth inwards, with a chamber at each further point.

    It has only one mouth: seen from the side, a second would cut the hill above it adrift.
    """
    (x, y), outwards = floor[0], 1 if floor[0][0] > floor[1][0] else -1
    knots = [(x, y + BORE + 8, BORE + 10.0)]
    while sketch.soil.contains(Point(x, y + 2 * BORE)) and 0 < x < sketch.width:
        x, y = x + outwards * 30, y + 9
        knots[:-1] = [(x, y + BORE + 8, BORE + 10)]
    chambers = []
    for (x, y), (next_x, next_y) in pairwise(floor):
        knots += [((x + next_x) / 2, (y + next_y) / 2 + BORE, BORE), (next_x, next_y + BORE, BORE)]
        half = sketch.between(50, 68)
        chambers.append(oval(next_x, next_y + half - 8, sketch.between(95, 135), half))
    sketch.cut(stroke(*knots), *chambers)


def bedrock(sketch: Sketch) -> None:
    """Bury a few lumps of rock, which outlast the soil round them and become places to stand."""
    for left, right in sketch.spans(0, sketch.width, 420):
        x, y = sketch.between(left, right), sketch.between(40, 480)
        lump = oval(x, y, sketch.between(55, 95), sketch.between(34, 52))
        if sketch.soil.contains(lump.buffer(45, quad_segs=2)):
            sketch.veins.append(weathered(lump, 2, sketch.rng))


LANDMARKS = (arch, crag, table, knoll)
