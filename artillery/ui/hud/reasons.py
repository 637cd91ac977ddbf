"""Draws why a bot did what it did: the zones, its three rays and the action that it chose."""

from enum import Enum

import shapely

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
PANEL_WIDTH = 270


class Overlay(Enum):
    ZONES = "Zones"
    RAYS = "Rays"
    ACTION = "Action"


class Reasons:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.shown = set(Overlay)
        self._zones: Bitmap | None = None
        self._outlines: list[tuple[Zone, list[list[float]]]] = []

    def draw_over_map(self, canvas: Canvas, trace: Trace | None) -> None:
        self._scene.look_at_map()
        thin = 1 / self._scene.camera.zoom
        if Overlay.ZONES in self.shown:
            self._draw_zones(canvas, thin)
        if trace and trace.candidates and Overlay.ACTION in self.shown:
            chosen = trace.candidates[0]
            for name, colour in PLAN_COLOURS.items():
                _draw_path(canvas, getattr(chosen, name), colour, thin)
            canvas.draw(marks.RING, *chosen.place, 2, colour=p.GREEN)
            for x, y in chosen.flight[-1:]:
                canvas.draw(marks.crosshair(), x, y, 1.3, colour=p.ORANGE)
        if trace and Overlay.RAYS in self.shown:
            for name, colour in RAY_COLOURS.items():
                _draw_path(canvas, [trace.at, getattr(trace.rays, name).end], colour, thin * 0.7)

    def draw_panel(self, canvas: Canvas, trace: Trace | None, player: str) -> None:
        sentence = trace.sentence if trace else f"Played by {player}, with no reasons on record."
        lines = wrap(sentence, 15, PANEL_WIDTH - 32)
        rows = len(trace.ambitions) + 4.6 if trace else 0
        rect = Rect(canvas.view.width - PANEL_WIDTH - 10, 78, PANEL_WIDTH, 84 + 20 * (len(lines) + rows))
        board(canvas, rect)
        left, right, y = rect.left + 16, rect.right - 16, rect.top + 24
        canvas.text(trace.intent.capitalize() if trace else "No trace", left, y, 20, p.GOLD)
        canvas.text(player[:18], right, y, 13, p.MUTED, RIGHT)
        for row, line in enumerate(lines):
            canvas.text(line, left, y + 28 + 20 * row, 15, p.PAPER)
        if trace:
            _draw_numbers(canvas, trace, left, right, y + 34 + 20 * len(lines))
        for index, (zone, colour) in enumerate(ZONE_COLOURS.items()):
            canvas.draw(marks.DOT, left + 4 + 61 * index, rect.bottom - 18, 0.55, colour=colour)
            canvas.text(zone.label, left + 13 + 61 * index, rect.bottom - 18, 12, p.MUTED)

    def _draw_zones(self, canvas: Canvas, thin: float) -> None:
        zones = self._scene.state.zones
        if zones is not self._zones:
            self._zones, self._outlines = zones, []
            for zone, shape in zone_shapes(zones).items():
                rings = shapely.get_rings(shapely.get_parts(shape.simplify(CELL * 0.9)))
                self._outlines += [(zone, shapely.get_coordinates(ring).tolist()) for ring in rings]
        for zone, ring in self._outlines:
            canvas.line(ring, 4.5 * thin, p.INK, 0.35)
            canvas.line(ring, 2 * thin, ZONE_COLOURS[zone])
            x, y = min(ring, key=lambda corner: corner[1])
            if len(ring) > 5:
                canvas.text(
                    zone.label, x, y - 10 * thin, 14 * thin, ZONE_COLOURS[zone], CENTRE, outlined=True
                )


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
