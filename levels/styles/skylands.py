"""Islands in the air over a sandbar, tied together with bridges that one shot can cut."""

from itertools import pairwise

from levels.drawing import landforms, props
from levels.drawing.sketch import Plot, Sketch


def draw(sketch: Sketch) -> None:
    lower = _tier(sketch, 60, sketch.width - 60, (380, 540), typical=620)
    upper = _tier(sketch, 480, sketch.width - 480, (820, 980), typical=520)
    kinds = [landforms.ford, *sketch.deal((landforms.meadow, landforms.crag, landforms.ford), len(lower) - 1)]
    for plot, landform in zip(sketch.deal(lower, len(lower)), kinds, strict=True):
        landform(sketch, Plot(plot.at(0.15), plot.at(0.85), plot.y))
    for left, right in sketch.spans(100, sketch.width - 100, 1100):
        x, half = sketch.between(left + 380, right - 380), sketch.between(280, 370)
        bar = [
            (-1, sketch.seabed),
            (-0.75, 12),
            (-0.35, 46),
            (0, sketch.between(40, 56)),
            (0.35, 46),
            (0.75, 12),
            (1, sketch.seabed),
        ]
        sketch.land([(x + half * across, y) for across, y in bar])

    sketch.weather()
    for west, east in [*pairwise(lower), *pairwise(upper)]:
        if sketch.chance(0.75):
            props.bridge(sketch, (west.right - 30, west.y), (east.left + 30, east.y))
    props.gangway(sketch, (upper[0].left + 30, upper[0].y), -1)
    props.gangway(sketch, (upper[-1].right - 30, upper[-1].y), 1)
    props.furnish(sketch)


def _tier(sketch: Sketch, left: float, right: float, heights: tuple[int, int], typical: int) -> list[Plot]:
    plots = [
        Plot(start + sketch.between(50, 90), end - sketch.between(50, 90), sketch.between(*heights))
        for start, end in sketch.spans(left, right, typical)
    ]
    for plot in plots:
        landforms.isle(sketch, plot)
    return plots
