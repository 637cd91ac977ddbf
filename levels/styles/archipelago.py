"""A chain of unlike islands. Every one has a brink, so a good shove is worth more than a direct hit."""

from collections.abc import Callable
from itertools import pairwise

from levels.drawing import landforms, props
from levels.drawing.figures import Knot, oval, stroke
from levels.drawing.sketch import Plot, Sketch

Island = Callable[[Sketch, Plot], Plot | None]
"""Draws an island in a stretch of sea, and returns where bridges may land on it, if anywhere."""

STRAIT = 120
STEEPEST_BRIDGE = 0.9


def draw(sketch: Sketch) -> None:
    spans = sketch.spans(20, sketch.width - 20, 660, least=4)
    kinds: list[Island] = sketch.deal((_stack, _sea_arch, _hill, _down), len(spans) - 1)
    cay = int(sketch.rng.integers(len(spans)))
    kinds.insert(cay, _cay)
    plots = [
        kind(sketch, Plot(left + STRAIT / 2, right - STRAIT / 2, 0))
        for kind, (left, right) in zip(kinds, spans, strict=True)
    ]
    for plot in plots:
        if plot and plot.y < 200:
            x, half = plot.x + sketch.between(-60, 60), sketch.between(130, 190)
            landforms.isle(sketch, Plot(x - half, x + half, sketch.between(720, 900)))

    sketch.weather()
    landforms.bedrock(sketch)
    # One of the cay's straits stays open to the sky, so that its beach can be shot at and from.
    open_strait = min(cay, len(plots) - 2)
    for strait, (west, east) in enumerate(pairwise(plots)):
        if west and east and strait != open_strait:
            _join(sketch, west, east)
    props.furnish(sketch)


def _join(sketch: Sketch, west: Plot, east: Plot) -> None:
    start, end = (west.right - 20, west.y), (east.left + 20, east.y)
    if abs(end[1] - start[1]) < STEEPEST_BRIDGE * (end[0] - start[0]):
        props.bridge(sketch, start, end)


def _mound(sketch: Sketch, sea: Plot, *flank: Knot) -> None:
    """Land with two like flanks. Each knot is a share of the way across and a height, from the seabed up."""
    west = [(sea.at(share), y) for share, y in flank]
    sketch.land([*west, *((2 * sea.x - x, y) for x, y in reversed(west))])


def _cay(sketch: Sketch, sea: Plot) -> Plot:
    """Low and sandy, with a river on top."""
    top = Plot(sea.at(0.26), sea.at(0.74), sketch.between(95, 135))
    _mound(sketch, sea, (-0.14, sketch.seabed), (-0.05, 20), (0.14, 44), (0.26, top.y))
    landforms.ford(sketch, top)
    return top


def _down(sketch: Sketch, sea: Plot) -> None:
    """A green slope from a beach up to a headland, which can be walked from end to end."""
    side, height = sketch.side(), sketch.between(280, 380)
    beach = [(-0.62, sketch.seabed), (-0.52, 18), (-0.36, 50)]
    slope = [(-0.18, height * 0.5), (0, height * 0.6), (0.2, height)]
    cliff = [(0.4, height), (0.46, 60), (0.56, sketch.seabed)]
    sketch.land(sorted((sea.x + side * across * sea.width, y) for across, y in [*beach, *slope, *cliff]))
    landforms.ledge(sketch, (sea.x + side * sea.width * 0.3, height), side * sea.width * 0.24)


def _stack(sketch: Sketch, sea: Plot) -> Plot:
    """A plateau on a pillar that the waves have eaten away."""
    top = Plot(sea.at(0.04), sea.at(0.96), sketch.between(440, 600))
    lean, side = sketch.between(-50, 50), sketch.side()
    _mound(sketch, sea, (0.05, sketch.seabed), (0.2, 26), (0.45, 90))
    sketch.add(stroke((sea.x - lean, 0, 105), (sea.x + lean, top.y * 0.45, 66), (sea.x, top.y - 150, 120)))
    landforms.isle(sketch, top, depth=230)
    landforms.ledge(sketch, (sea.x + lean, top.y * 0.42), side * sea.width * 0.42)
    middle = Plot(top.at(0.15), top.at(0.85), top.y)
    sketch.pick(landforms.crag, landforms.ford, landforms.meadow)(sketch, middle)
    return Plot(top.left + 20, top.right - 20, top.y)


def _sea_arch(sketch: Sketch, sea: Plot) -> Plot:
    top = Plot(sea.at(0.16), sea.at(0.84), sketch.between(400, 520))
    _mound(sketch, sea, (-0.04, sketch.seabed), (0.05, top.y * 0.5), (0.16, top.y))
    sketch.cut(oval(sea.x + sketch.between(-20, 20), 0, sea.width * 0.31, top.y - sketch.between(120, 170)))
    props.boat(sketch, sea.x)
    sketch.pick(landforms.table, landforms.meadow)(sketch, top)
    return top


def _hill(sketch: Sketch, sea: Plot) -> Plot:
    top = Plot(sea.at(0.2), sea.at(0.8), sketch.between(330, 430))
    _mound(sketch, sea, (-0.06, sketch.seabed), (0.04, 30), (0.12, 80), (0.245, top.y))
    landforms.tunnel(sketch, (sea.x + sketch.side() * sea.width * 0.46, 60), (sea.x, sketch.between(70, 110)))
    sketch.pick(landforms.crag, landforms.table, landforms.meadow)(sketch, top)
    return top._replace(left=top.left + 20, right=top.right - 20)
