"""Draws why a bot did what it did: the zones, its three rays and the action that it chose."""

from enum import Enum

import numpy as np
from PIL import Image

from artillery.rules.trace import Trace
from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import wrap
from artillery.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import bar, board
from artillery.ui.scene.scene import Scene
from terrain.materials import CELL, Bitmap, Zone
from terrain.shapes import zone_shapes

ZONE_COLOURS = {
    Zone.BEACH: p.GOLD,
    Zone.FOREST: (60, 230, 110),
    Zone.CAVE: (200, 130, 255),
    Zone.RIVER: p.CYAN,
}
RAY_COLOURS = {"left": p.WHITE, "right": p.WHITE, "aim": (255, 110, 150)}
PLAN_COLOURS = {"route": p.GREEN, "flight": p.ORANGE, "retreat": p.BLUE}
ZONE_OPACITY = 0.3
LEAST_NAMED_AREA = 3000
PANEL_WIDTH = 270


class Overlay(Enum):
    ZONES = "Zones"
    RAYS = "Rays"
    ACTION = "Action"


class Reasons:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.shown = set(Overlay)
        self._zone_map: ZoneMap | None = None

    def draw_over_map(self, canvas: Canvas, trace: Trace | None) -> None:
        self._scene.look_at_map()
        thin = 1 / self._scene.camera.zoom
        if Overlay.ZONES in self.shown:
            if self._zone_map is None or self._zone_map.zones is not self._scene.state.zones:
                self._zone_map = ZoneMap(canvas, self._scene.state.zones)
            self._zone_map.draw(canvas, thin)
        if trace and trace.candidates and Overlay.ACTION in self.shown:
            chosen = trace.candidates[0]
            for name, colour in PLAN_COLOURS.items():
                _draw_path(canvas, getattr(chosen, name), colour, thin)
            for x, y in chosen.flight[-1:]:
                canvas.draw(marks.crosshair(), x, y, 1.3, colour=p.ORANGE)
        if trace and Overlay.RAYS in self.shown:
            for name, colour in RAY_COLOURS.items():
                _draw_path(canvas, [trace.at, getattr(trace.rays, name).end], colour, thin * 0.7)

    def draw_panel(self, canvas: Canvas, trace: Trace | None, player: str) -> None:
        sentence = trace.sentence if trace else f"Played by {player}, with no reasons on record."
        lines = wrap(sentence, 15, PANEL_WIDTH - 32)
        rows = len(trace.ambitions) + 4.6 if trace else 0
        rect = Rect(canvas.view.width - PANEL_WIDTH - 10, 78, PANEL_WIDTH, 104 + 20 * (len(lines) + rows))
        board(canvas, rect)
        left, right, y = rect.left + 16, rect.right - 16, rect.top + 24
        canvas.text(trace.intent.capitalize() if trace else "No trace", left, y, 20, p.GOLD)
        canvas.text(player[:18], right, y, 13, p.MUTED, RIGHT)
        for row, line in enumerate(lines):
            canvas.text(line, left, y + 28 + 20 * row, 15, p.PAPER)
        if trace:
            _draw_numbers(canvas, trace, left, right, y + 34 + 20 * len(lines))
        zone_legend = {zone.label: colour for zone, colour in ZONE_COLOURS.items()}
        for y, legend in ((rect.bottom - 38, PLAN_COLOURS), (rect.bottom - 18, zone_legend)):
            for index, (name, colour) in enumerate(legend.items()):
                canvas.draw(marks.DOT, left + 4 + 61 * index, y, 0.55, colour=colour)
                canvas.text(name, left + 13 + 61 * index, y, 12, p.MUTED)


class ZoneMap:
    """A tint over each zone, with its name."""

    def __init__(self, canvas: Canvas, zones: Bitmap) -> None:
        self.zones = zones
        tints = np.zeros((len(Zone), 4), np.uint8)
        for zone, colour in ZONE_COLOURS.items():
            tints[zone] = np.multiply((*colour, 255), ZONE_OPACITY)
        self._texture = canvas.upload(Image.fromarray(tints[zones]))
        self._labels = [
            (zone, part.representative_point().coords[0])
            for zone, shape in zone_shapes(zones).items()
            for part in shape.geoms
            if part.area > LEAST_NAMED_AREA
        ]

    def draw(self, canvas: Canvas, thin: float) -> None:
        canvas.picture(self._texture, Rect(0, 0, self.zones.shape[1] * CELL, self.zones.shape[0] * CELL))
        for zone, (x, y) in self._labels:
            canvas.text(zone.label, x, y, 15 * thin, ZONE_COLOURS[zone], CENTRE, outlined=True)


def _draw_path(canvas: Canvas, points: list[tuple[int, int]], colour: p.Colour, thin: float) -> None:
    if len(points) > 1:
        canvas.line(points, 5.5 * thin, p.INK, 0.6)
        canvas.line(points, 3 * thin, colour)
        canvas.draw(marks.BEAD, *points[-1], 0.55 * thin, colour=colour)


def _draw_numbers(canvas: Canvas, trace: Trace, left: float, right: float, y: float) -> None:
    facts = [("Zone", trace.zone, p.MUTED)]
    for name, colour in RAY_COLOURS.items():
        ray = getattr(trace.rays, name)
        facts.append((f"{name.capitalize()} ray", f"{ray.hit}, {ray.distance} px", colour))
    for label, value, colour in facts:
        canvas.text(label, left, y, 13, colour)
        canvas.text(value, right, y, 13, p.PAPER, RIGHT)
        y += 20
    y += 6
    for ambition in trace.ambitions:
        colour = p.GOLD if ambition.name == trace.intent else p.BLUE if ambition.viable else p.IRON
        canvas.text(ambition.name.capitalize(), left, y, 13, p.MUTED)
        bar(canvas, Rect(left + 76, y - 6, right - left - 112, 12), ambition.score, colour)
        canvas.text(f"{ambition.score:.2f}", right, y, 13, p.PAPER, RIGHT)
        y += 20
