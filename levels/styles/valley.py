"""Two terraced hillsides that face each other across a river and its mouth."""

from levels.drawing import landforms, props
from levels.drawing.figures import Knot
from levels.drawing.sketch import Plot, Sketch

Hillside = list[Plot]
"""Terraces, the lowest first."""


def draw(sketch: Sketch) -> None:
    middle = sketch.width * sketch.between(0.42, 0.58)
    meadow = Plot(middle - 440, middle - 60, sketch.between(100, 170))
    mouth = middle + 250
    west = _terraces(sketch, meadow.left - 20, 0)
    east = _terraces(sketch, mouth + 260, sketch.width)

    shores = [(middle + 10, 52), (mouth - 100, 24), (mouth, -60), (mouth + 100, 24), (mouth + 240, 52)]
    floor = [*_skyline(west), *meadow.knots(0.85), *shores, *_skyline(east)]
    sketch.land([(-80, west[-1].y), *floor, (sketch.width + 80, east[-1].y)])
    landforms.ford(sketch, meadow)
    for plot in [*west[2:], *east[2:]]:
        sketch.pick(landforms.table, landforms.meadow, landforms.meadow, landforms.ford)(sketch, plot)

    if moored := sketch.chance(0.6):
        props.boat(sketch, mouth)
    (side, steep), (_, gentle) = sketch.deal(((1, west), (-1, east)), 2)
    sketch.pick(_crossing, _crossing, _standoff, _stepping_stones)(sketch, steep, gentle, side)
    landforms.bedrock(sketch)
    if not moored:
        props.jetty(sketch, (mouth - 130, 28), 150)
    props.furnish(sketch)


def _terraces(sketch: Sketch, foot: float, edge: float) -> Hillside:
    spans = sketch.spans(min(foot, edge), max(foot, edge), 290, least=2)[:: 1 if edge > foot else -1]
    heights = [sketch.between(230, 320), sketch.between(470, 580)]
    heights += [sketch.between(560, 760) for _ in spans[2:]]
    return [Plot(*span, y) for span, y in zip(spans, heights, strict=True)]


def _skyline(hillside: Hillside) -> list[Knot]:
    return sorted(knot for plot in hillside for knot in plot.knots(0.5))


def _overhang(sketch: Sketch, hillside: Hillside, side: int) -> Knot:
    """Push a terrace out over the valley, with a cave beneath it, and return its brink."""
    foot, upper = hillside[:2]
    root, reach = upper.x + side * upper.width * 0.2, side * sketch.between(240, 400)
    landforms.ledge(sketch, (root, upper.y), reach)
    landforms.tunnel(sketch, (foot.x, foot.y), (upper.x + side * 10, foot.y - sketch.between(30, 110)))
    return root + reach - side * 20, upper.y


def _crossing(sketch: Sketch, steep: Hillside, gentle: Hillside, side: int) -> None:
    """A bridge from one side out to an isle, and a way down from there."""
    x, y = _overhang(sketch, steep, side)
    centre, half = x + side * sketch.between(380, 500), sketch.between(130, 200)
    pier = Plot(centre - half, centre + half, y + sketch.between(-60, 130))
    landforms.isle(sketch, pier)
    sketch.weather()
    props.bridge(sketch, (x, y), (centre - side * (half - 30), pier.y))
    props.gangway(sketch, (centre + side * (half - 30), pier.y), side)


def _standoff(sketch: Sketch, steep: Hillside, gentle: Hillside, side: int) -> None:
    """Both sides overhang, and there is nothing but air between them."""
    brink = _overhang(sketch, steep, side)
    _overhang(sketch, gentle, -side)
    sketch.weather()
    props.gangway(sketch, brink, side)


def _stepping_stones(sketch: Sketch, steep: Hillside, gentle: Hillside, side: int) -> None:
    """Both sides can be climbed, and isles hang between them."""
    left, right = sorted((steep[0].x, gentle[0].x))
    stones = sketch.spans(left, right, 440)
    for (start, end), y in zip(stones, sketch.deal((520, 660, 800), len(stones)), strict=True):
        landforms.isle(sketch, Plot(start + 70, end - 70, y + sketch.between(-40, 40)))
    sketch.weather()
