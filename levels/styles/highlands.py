"""Peaks and high passes, split by gorges. Height is everything, and the falls are long."""

from levels.drawing import landforms, props
from levels.drawing.figures import Knot, oval, stroke, weathered
from levels.drawing.sketch import Plot, Sketch

PASS = 300


def draw(sketch: Sketch) -> None:
    foothill = Plot(390, 750, sketch.between(170, 300))
    ranges = sketch.spans(foothill.right - 40, sketch.width + PASS - 130, 1050, least=2)
    summits = sketch.deal((700, 920), len(ranges))
    massifs = [
        Plot(left, right - PASS, y + sketch.between(-70, 70))
        for (left, right), y in zip(ranges, summits, strict=True)
    ]
    passes = [Plot(right - PASS, right, sketch.between(340, 480)) for _, right in ranges[:-1]]
    kinds = sketch.deal((_peak, _twin_peaks, _plateau), len(massifs))

    skyline = [(10, sketch.seabed), (70, 10), (180, 38), (310, 54), (sketch.width - 15, sketch.seabed)]
    skyline += [knot for plot in [foothill, *passes] for knot in plot.knots(0.7)]
    for massif, kind in zip(massifs, kinds, strict=True):
        skyline += [(massif.at(across), massif.y * up) for across, up in kind(sketch, massif)]
    sketch.land(sorted(skyline))

    gorges = [plot for plot in passes if sketch.chance(0.7)]
    for plot in passes:
        (_gorge if plot in gorges else landforms.ford)(sketch, plot)
    if not gorges:
        chambers = [(sketch.width - inland, sketch.between(70, 170)) for inland in (340, 640, 920)]
        landforms.tunnel(sketch, (sketch.width - 60, 70), *chambers)
    landforms.ford(sketch, foothill)

    sketch.weather()
    landforms.bedrock(sketch)
    for plot in gorges:
        props.bridge(sketch, (plot.x - 135, plot.y), (plot.x + 135, plot.y))
    props.furnish(sketch)


def _peak(sketch: Sketch, massif: Plot) -> list[Knot]:
    """One summit with two shoulders. Like the other kinds, it returns its skyline in shares of its size."""
    (west, east), top = sketch.deal((0.54, 0.68), 2), sketch.between(0.46, 0.54)
    _bare_top(sketch, massif.at(top), massif.y)
    if sketch.chance(0.6):
        side = sketch.side()
        landforms.ledge(sketch, (massif.at(top) + side * 50, massif.y - 110), side * sketch.between(260, 340))
    summit = [(top - 0.05, 0.98), (top + 0.05, 1)]
    return [(0.08, west - 0.03), (0.22, west), *summit, (0.78, east), (0.92, east - 0.03)]


def _twin_peaks(sketch: Sketch, massif: Plot) -> list[Knot]:
    west, east = sketch.deal((0.84, 1.0), 2)
    _bare_top(sketch, massif.at(0.27), massif.y * west)
    _bare_top(sketch, massif.at(0.73), massif.y * east)
    col = [(0.3, west), (0.45, 0.7), (0.56, 0.7), (0.7, east)]
    return [(0.04, 0.5), (0.24, west - 0.01), *col, (0.76, east - 0.01), (0.96, 0.5)]


def _plateau(sketch: Sketch, massif: Plot) -> list[Knot]:
    top, side = Plot(massif.at(0.24), massif.at(0.76), massif.y * 0.8), sketch.side()
    sketch.pick(landforms.crag, landforms.table, landforms.meadow)(sketch, top)
    landforms.ledge(sketch, (top.x + side * top.width * 0.45, top.y), side * sketch.between(150, 230))
    return [(0.03, 0.45), (0.1, 0.5), (0.24, 0.8), (0.76, 0.8), (0.9, 0.5), (0.97, 0.45)]


def _bare_top(sketch: Sketch, x: float, y: float) -> None:
    sketch.veins.append(weathered(oval(x, y + 20, 170, sketch.between(110, 150)), 2.5, sketch.rng))


def _gorge(sketch: Sketch, plot: Plot) -> None:
    x, side = plot.x, sketch.side()
    sketch.cut(
        stroke((x, plot.y + 20, 90), (x + side * 20, plot.y * 0.5, 125), (x - side * 20, sketch.seabed, 70))
    )
    for way, reaches in ((side, (70, 300, 560)), (-side, (70, 300))):
        landforms.tunnel(sketch, *((x + way * reach, sketch.between(80, plot.y - 220)) for reach in reaches))
