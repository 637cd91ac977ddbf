"""A chain of unlike islands. Every one has a brink, so a good shove is worth more than a direct hit."""

from collections.abc import Callable
from itertools import pairwise

from levels.drawing import landforms, props
from levels.drawing.figures import oval, stroke
from levels.drawing.sketch import Plot, Sketch

Island = Callable[[Sketch, Plot], Plot | None]
"""Draws an island in a stretch of sea, and returns where bridges may land on it, if anywhere."""

STRAIT = 120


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
        if (
            west
            and east
            and strait != open_strait
            and abs(west.y - east.y) < 0.9 * (east.left - west.right + 40)
        ):
            props.bridge(sketch, (west.right - 20, west.y), (east.left + 20, east.y))
    props.furnish(sketch)


def _cay(sketch: Sketch, sea: Plot) -> Plot:
    """Low and sandy, with a river on top."""
    top = Plot(sea.at(0.26), sea.at(0.74), sketch.between(95, 135))
    west = [(sea.left - 70, sketch.seabed), (sea.left - 25, 20), (sea.at(0.14), 44)]
    east = [(sea.at(0.86), 44), (sea.right + 25, 20), (sea.right + 70, sketch.seabed)]
    sketch.land([*west, *top.knots(1), *east])
    landforms.ford(sketch, top)
    return top


def _down(sketch: Sketch, sea: Plot) -> None:
    """A green slope from a beach up to a headland, which can be walked from end to end."""
    side, height = sketch.side(), sketch.between(280, 380)
    skyline = [
        (-0.62, sketch.seabed),
        (-0.52, 18),
        (-0.36, 50),
        (-0.18, height * 0.5),
        (0, height * 0.6),
        (0.2, height),
        (0.4, height),
        (0.46, 60),
        (0.56, sketch.seabed),
    ]
    sketch.land(sorted((sea.x + side * across * sea.width, y) for across, y in skyline))
    landforms.ledge(sketch, (sea.x + side * sea.width * 0.3, height), side * sea.width * 0.24)


def _stack(sketch: Sketch, sea: Plot) -> Plot:
    """A plateau on a pillar that the waves have eaten away."""
    top = Plot(sea.at(0.04), sea.at(0.96), sketch.between(440, 600))
    lean, side = sketch.between(-50, 50), sketch.side()
    sketch.land(
        [
            (sea.at(0.05), sketch.seabed),
            (sea.at(0.2), 26),
            (sea.x, 90),
            (sea.at(0.8), 26),
            (sea.at(0.95), sketch.seabed),
        ]
    )
    sketch.add(stroke((sea.x - lean, 0, 105), (sea.x + lean, top.y * 0.45, 66), (sea.x, top.y - 150, 120)))
    landforms.isle(sketch, top, depth=230)
    landforms.ledge(sketch, (sea.x + lean, top.y * 0.42), side * sea.width * 0.42)
    sketch.pick(landforms.crag, landforms.ford, landforms.meadow)(
        sketch, Plot(top.at(0.15), top.at(0.85), top.y)
    )
    return Plot(top.left + 20, top.right - 20, top.y)


def _sea_arch(sketch: Sketch, sea: Plot) -> Plot:
    top = Plot(sea.at(0.16), sea.at(0.84), sketch.between(400, 520))
    sketch.land(
        [
            (sea.left - 20, sketch.seabed),
            (sea.at(0.05), top.y * 0.5),
            *top.knots(1),
            (sea.at(0.95), top.y * 0.5),
            (sea.right + 20, sketch.seabed),
        ]
    )
    sketch.cut(oval(sea.x + sketch.between(-20, 20), 0, sea.width * 0.31, top.y - sketch.between(120, 170)))
    props.boat(sketch, sea.x)
    sketch.pick(landforms.table, landforms.meadow)(sketch, top)
    return top


def _hill(sketch: Sketch, sea: Plot) -> Plot:
    top = Plot(sea.at(0.2), sea.at(0.8), sketch.between(330, 430))
    sketch.land(
        [
            (sea.left - 30, sketch.seabed),
            (sea.at(0.04), 30),
            (sea.at(0.12), 80),
            *top.knots(0.85),
            (sea.at(0.88), 80),
            (sea.at(0.96), 30),
            (sea.right + 30, sketch.seabed),
        ]
    )
    landforms.tunnel(sketch, (sea.x + sketch.side() * sea.width * 0.46, 60), (sea.x, sketch.between(70, 110)))
    sketch.pick(landforms.crag, landforms.table, landforms.meadow)(sketch, top)
    return top._replace(left=top.left + 20, right=top.right - 20)
