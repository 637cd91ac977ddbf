"""One island: a long beach at one end, a sea cliff at the other, and a cave system between them."""

from levels.drawing import landforms, props
from levels.drawing.sketch import Plot, Sketch


def draw(sketch: Sketch) -> None:
    shore, cliff = sketch.between(400, 500), sketch.width - sketch.between(240, 310)
    spans = sketch.spans(shore, cliff, 400, least=4)
    river = int(sketch.rng.integers(len(spans) - 2))
    heights = [sketch.between(130, 210)]
    for index in range(1, len(spans)):
        step = sketch.between(-150, -40) if index == river else sketch.between(-70, 260)
        heights.append(min(max(heights[-1] + step, 140 if index == river else 330), 680))
    plots = [Plot(*span, y) for span, y in zip(spans, heights, strict=True)]
    head = plots[-1]

    beach = [(10, sketch.seabed), (70, 8), (190, 36), (shore - 70, 54)]
    cove = [(cliff, head.y * 0.7), (cliff + 40, 62), (cliff + 180, 26), (sketch.width - 10, sketch.seabed)]
    sketch.land([*beach, *(knot for plot in plots for knot in plot.knots(0.6)), *cove])
    landforms.ledge(sketch, (head.at(0.8), head.y), sketch.between(160, 250))

    landforms.ford(sketch, plots[river])
    others = [plot for plot in plots if plot is not plots[river]]
    kinds = (*landforms.LANDMARKS, landforms.ford, landforms.meadow)
    for plot, landform in zip(others, sketch.deal(kinds, len(others)), strict=True):
        landform(sketch, plot)

    end = plots[max(river + 1, len(plots) - int(sketch.rng.integers(2, 4)))].x
    reaches = [x for x, _ in reversed(sketch.spans(end, cliff + 60, 330))]
    chambers = [(x, sketch.between(75, min(sketch.ground(x), 450) - 220)) for x in reaches]
    landforms.tunnel(sketch, (cliff + 90, 56), *chambers)
    if sketch.chance(0.6):
        x, half = sketch.between(260, shore), sketch.between(130, 190)
        landforms.isle(sketch, Plot(x - half, x + half, sketch.between(660, 820)))

    sketch.weather()
    landforms.bedrock(sketch)
    props.furnish(sketch)
