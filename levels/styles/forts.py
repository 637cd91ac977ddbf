"""Two like castles across a strait. Their rock stands for ever, but their balconies and roofs are wood."""

from shapely import Polygon, box, union_all

from levels.drawing import landforms, props
from levels.drawing.figures import stroke
from levels.drawing.sketch import Plot, Sketch
from terrain.materials import Material

STOREY = 100
MERLON = 24


def draw(sketch: Sketch) -> None:
    """Only the west half is drawn."""
    sketch.mirrored = True
    middle = sketch.width / 2
    court = Plot(110, sketch.between(490, 540), sketch.between(240, 400))
    shore = middle - sketch.between(270, 300)
    moat = Plot(court.right + 60, shore, sketch.between(100, 140))
    fields = [Plot(*span, moat.y) for span in sketch.spans(moat.left, moat.right, 420)]
    inland = [knot for plot in fields for knot in plot.knots(0.8)]
    beach = [(shore + 10, 48), (middle - 140, 28), (middle - 60, -50), (middle + 20, -70)]
    sketch.land([(20, sketch.seabed), (55, court.y * 0.7), *court.knots(1), *inland, *beach])
    landforms.ford(sketch, fields[0])
    for plot, landform in zip(fields[1:], sketch.deal(landforms.LANDMARKS, len(fields) - 1), strict=True):
        landform(sketch, plot)
    if court.y > 310:
        landforms.tunnel(sketch, (moat.left + 20, moat.y), (court.x + 40, 80))
    half = sketch.between(170, 290)
    grove = Plot(middle - half, middle + half, sketch.between(400, 720))
    landforms.isle(sketch, grove)
    pillar = grove.y < 520
    if pillar:
        sketch.add(
            stroke((middle, sketch.seabed, 62), (middle, grove.y * 0.4, 44), (middle, grove.y - 150, 90))
        )

    sketch.weather()
    _castle(sketch, Plot(court.left + 10, court.right - 10, court.y + 10))
    if not pillar:
        props.jetty(sketch, (middle - 140, 24), 160)


def _castle(sketch: Sketch, court: Plot) -> None:
    """A keep at the back and a gatehouse in front, with a wall between them."""
    keep = Plot(court.left, court.left + sketch.between(140, 165), court.y)
    gate = Plot(court.right - sketch.between(105, 120), court.right, court.y)
    sketch.build(Material.ROCK, box(keep.right - 2, court.y - 70, gate.left + 2, court.y + STOREY / 2))
    _tower(sketch, keep, sketch.pick(3, 3, 4), roofed=sketch.chance(0.55))
    _tower(sketch, gate, sketch.pick(1, 2, 3), roofed=False)
    walk = court.y + STOREY
    sketch.build(Material.WOOD, box(keep.right + 60, walk - props.DECK, gate.left + 2, walk))


def _tower(sketch: Sketch, base: Plot, storeys: int, *, roofed: bool) -> None:
    """Each upper storey has a room that is open towards the enemy, with a balcony."""
    top = base.y + storeys * STOREY
    floors = [base.y + storey * STOREY for storey in range(1, storeys)]
    rooms = [
        box(base.x - 14, y - 30, base.right + 60, y + 62).buffer(-26).buffer(26)
        & box(0, y, base.right + 60, top)
        for y in floors
    ]
    slit = box(base.x - 6, base.y + 26, base.x + 6, base.y + 62).buffer(2)
    masonry = box(base.left, base.y - 70, base.right, top).difference(union_all([slit, *rooms]))
    balconies = [
        box(base.right - 2, y - props.DECK, base.right + 62 - 12 * index, y) for index, y in enumerate(floors)
    ]
    if roofed:
        loft = box(base.left - 10, top - 2, base.right + 10, top + 40)
        roof = Polygon([(base.left - 34, top + 36), (base.x, top + 150), (base.right + 34, top + 36)])
        sketch.build(Material.WOOD, loft, roof, *balconies)
        sketch.build(Material.ROCK, masonry)
    else:
        parapet = box(base.left - 12, top - 24, base.right + 12, top)
        merlons = [box(x, top - 2, x + MERLON, top + 20) for x in (base.left - 12, base.right + 12 - MERLON)]
        sketch.build(Material.WOOD, *balconies)
        sketch.build(Material.ROCK, masonry, parapet, *merlons)
