"""A great hall under the ground, with a lake and galleries. The roof stops high shots."""

from itertools import pairwise

from shapely import Polygon

from levels.drawing import landforms, props
from levels.drawing.figures import Knot, Shape, curve, stroke
from levels.drawing.sketch import Plot, Sketch

WALL = 90


def draw(sketch: Sketch) -> None:
    spans = sketch.spans(WALL, sketch.width - WALL, 480, least=5)
    lake = int(sketch.rng.integers(1, len(spans) - 1))
    floors = [Plot(*span, sketch.between(120, 260)) for span in spans]
    _floor(sketch, floors, lake)
    _roof(sketch)

    dry = [plot for plot in floors if plot is not floors[lake]]
    kinds = [
        landforms.ford,
        *sketch.deal((_stalagmites, _stump, landforms.meadow, landforms.ford), len(dry) - 1),
    ]
    for plot, landform in zip(sketch.deal(dry, len(dry)), kinds, strict=True):
        landform(sketch, plot)

    heights = [sketch.between(540, 620) + 130 * tier for tier in sketch.deal((0, 1), len(spans))]
    galleries = [Plot(left + 85, right - 85, y) for (left, right), y in zip(spans, heights, strict=True)]
    for gallery in galleries[1:-1]:
        landforms.isle(sketch, gallery, depth=sketch.between(110, 160))
    landforms.ledge(sketch, (WALL - 30, heights[0]), galleries[0].right - WALL + 30)
    landforms.ledge(
        sketch, (sketch.width - WALL + 30, heights[-1]), galleries[-1].left - sketch.width + WALL - 30
    )

    sketch.weather()
    landforms.bedrock(sketch)
    if sketch.chance(0.5):
        props.boat(sketch, floors[lake].x)
    crossings = list(pairwise(galleries))
    for (west, east), way in zip(
        crossings, sketch.deal(("east", "west", "over", "over"), len(crossings)), strict=True
    ):
        west_end, east_end = (west.right - 30, west.y), (east.left + 30, east.y)
        if way == "over":
            props.bridge(sketch, west_end, east_end)
        elif way == "east":
            props.gangway(sketch, west_end, 1)
        else:
            props.gangway(sketch, east_end, -1)
    props.furnish(sketch, near=200)


def _floor(sketch: Sketch, floors: list[Plot], lake: int) -> None:
    shore = [(0, 54), (0.3, 24), (0.5, -70), (0.7, 24), (1, 54)]
    knots = [knot for plot in floors if plot is not floors[lake] for knot in plot.knots(0.6)]
    knots += [(floors[lake].at(share), y) for share, y in shore]
    top = sketch.height + 100
    west = [(-90, top), (WALL - 50, 900), (WALL, 420)]
    sketch.land([*west, *sorted(knots), *((sketch.width - x, y) for x, y in reversed(west))])


def _roof(sketch: Sketch) -> None:
    vaults = [
        ((left + right) / 2, sketch.between(1010, 1110))
        for left, right in sketch.spans(150, sketch.width - 150, 330)
    ]
    ceiling = curve([(-90, 780), *vaults, (sketch.width + 90, 780)])
    top = sketch.height + 100
    sketch.add(Polygon([*ceiling, (sketch.width + 90, top), (-90, top)]))
    drips = [sketch.between(*span) for span in sketch.spans(150, sketch.width - 150, 150)]
    roots = ceiling[ceiling[:, 0].searchsorted(drips)]
    sketch.add(*(_spike(sketch, root, -sketch.between(50, sketch.pick(120, 120, 220))) for root in roots))
    # A shaft lets in the light that the trees need, and the odd crate.
    x, lean = sketch.width * sketch.between(0.3, 0.7), sketch.between(-70, 70)
    sketch.cut(stroke((x, 930, 150), (x + lean / 2, 1090, 85), (x + lean, top, 130)))


def _stump(sketch: Sketch, plot: Plot) -> None:
    """A stalagmite broad enough to stand on."""
    sketch.add(stroke((plot.x, plot.y - 50, 120), (plot.x, plot.y + 30, 64), (plot.x + 10, plot.y + 80, 38)))


def _stalagmites(sketch: Sketch, plot: Plot) -> None:
    for share, tallest in zip((0.3, 0.45, 0.68), sketch.deal((50, 85, 130), 3), strict=True):
        sketch.add(_spike(sketch, (plot.at(share), plot.y), tallest * sketch.between(0.8, 1)))


def _spike(sketch: Sketch, root: Knot, length: float) -> Shape:
    """A stalagmite, or with a negative length a stalactite."""
    x, y = root
    girth, lean = 22 + abs(length) * 0.2, sketch.between(-14, 14)
    return stroke((x, y - length * 0.2, girth), (x, y + length * 0.4, girth / 2), (x + lean, y + length, 8))
