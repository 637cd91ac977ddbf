"""What is drawn over the world, and the legend that switches each part on and off."""

import math
from collections.abc import Sequence
from enum import Enum
from functools import partial
from itertools import pairwise

import numpy as np
from msgspec import structs

from artillery.replay.wording import term_name
from artillery.rules.trace import Candidate, Spot, Trace
from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import text_width
from artillery.ui.gfx.canvas import CENTRE, RIGHT
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import board
from artillery.ui.inspector.ground import SCALE, WORST_DANGER, ZONE_COLOURS, DangerMap, ZoneMap, graded
from artillery.ui.inspector.sheet import Sheet
from artillery.ui.scene.camera import Point
from artillery.ui.scene.scene import Scene
from artillery.ui.scene.state import Body
from artillery.ui.stage import Stage

SIDE_RAY, AIM_RAY = p.WHITE, (255, 110, 150)
ROUTE, RETREAT = p.GREEN, p.BLUE
MEANT, FLOWN, OPTION, ADVICE = p.ORANGE, p.WHITE, (205, 160, 255), (90, 255, 225)
MIDDLE, LAST_SEEN = p.STEEL, (255, 90, 80)
OPTIONS_SHOWN = 5
RAY_LABELS, PAST_THE_END = {"left": 66, "right": 66, "aim": 110}, 30
"""A ray's distance is written so many screen units along it, or just past the end of a short one."""
POINTING = 16
LEGEND = Rect(10, 116, 184, 0)
TITLE_ROW, KEY_ROW = 21, 15


class Overlay(Enum):
    """Each has its legend."""

    ZONES = tuple((zone.label, colour) for zone, colour in ZONE_COLOURS.items())
    RAYS = (("sides", SIDE_RAY), ("aim", AIM_RAY))
    PLACES = tuple(zip(("best", "middling", "worst"), SCALE, strict=True))
    DANGER = tuple(zip(("0", f"{WORST_DANGER // 2}", f"{WORST_DANGER}+ points"), SCALE, strict=True))
    ROUTE = (("there", ROUTE), ("retreat", RETREAT))
    OPTIONS = (("other shots, by rank", OPTION),)
    FLIGHT = (("intended", MEANT), ("actual", FLOWN))
    SOLDIERS = (("cone", p.GOLD), ("middle", MIDDLE), ("last seen", LAST_SEEN))

    @property
    def label(self) -> str:
        return self.name.capitalize()


class Overlays:
    def __init__(self, stage: Stage, scene: Scene) -> None:
        self._stage, self._scene, self._canvas = stage, scene, stage.canvas
        self.shown = set(Overlay) - {Overlay.PLACES, Overlay.DANGER, Overlay.OPTIONS}
        self._zone_map: ZoneMap | None = None
        self._danger_map: DangerMap | None = None

    def toggle(self, overlay: Overlay) -> None:
        self.shown ^= {overlay}

    @property
    def _thin(self) -> float:
        """A screen unit, in pixels of the map."""
        return 1 / self._scene.camera.zoom

    def draw(self, trace: Trace | None, flights: list[list[Point]]) -> None:
        zones = self._scene.state.zones
        if Overlay.ZONES in self.shown:
            if self._zone_map is None or not np.array_equal(self._zone_map.zones, zones):
                self._zone_map = ZoneMap(self._canvas, zones)
            self._zone_map.draw(self._canvas, self._thin)
        if trace:
            self._draw_places(trace.places)
            self._draw_choices(trace.candidates)
        if Overlay.FLIGHT in self.shown:
            for flight in flights:
                self._dots(flight, FLOWN)
            for body, health in self.victims(trace):
                self._canvas.draw(marks.RING, body.x, body.y, 2.2, colour=MEANT)
                self._label(
                    f"to {health}" if health else "to kill", (body.x, body.y + 18 + 9 * self._thin), MEANT
                )
        if trace and Overlay.RAYS in self.shown:
            self._draw_rays(trace)

    def victims(self, trace: Trace | None) -> list[tuple[Body, int]]:
        """Those whom the plan has still to hurt, with the health that it would leave them."""
        bodies = self._scene.bodies
        expected = enumerate(trace.expected if trace else [])
        return [
            (bodies[unit], left)
            for unit, (left, _, _) in expected
            if unit in bodies and left < bodies[unit].health
        ]

    def _draw_places(self, spots: list[Spot]) -> None:
        if spots and Overlay.DANGER in self.shown:
            if self._danger_map is None or self._danger_map.spots is not spots:
                self._danger_map = DangerMap(self._canvas, spots)
            self._danger_map.draw(self._canvas)
        if spots and Overlay.PLACES in self.shown:
            ranked = sorted(spots, key=lambda spot: spot.score)
            best, worst = ranked[-1].score, ranked[0].score
            for spot in ranked:
                colour = graded((best - spot.score) / max(best - worst, 1))
                self._canvas.draw(marks.BEAD, spot.x, spot.y, 0.45 * self._thin, colour=colour)

    def _draw_choices(self, candidates: list[Candidate]) -> None:
        if Overlay.OPTIONS in self.shown:
            shots = [(rank, each) for rank, each in enumerate(candidates[1:], 2) if each.flight]
            for rank, shot in shots[:OPTIONS_SHOWN]:
                self._path(shot.flight, OPTION, 1.6)
                self._label(str(rank), shot.flight[len(shot.flight) * rank // (len(candidates) + 2)], OPTION)
        for chosen in candidates[:1]:
            if Overlay.ROUTE in self.shown:
                self._path(chosen.route, ROUTE)
                self._path(chosen.retreat, RETREAT)
            if Overlay.FLIGHT in self.shown:
                self._shot(chosen.flight, MEANT)

    def _draw_rays(self, trace: Trace) -> None:
        # The aim ray was cast from where the worm meant to stand.
        armed = trace.candidates and trace.candidates[0].weapon
        for name, ray in structs.asdict(trace.rays).items():
            start = trace.candidates[0].place if name == "aim" and armed else trace.at
            colour, length = AIM_RAY if name == "aim" else SIDE_RAY, math.dist(start, ray.end) or 1
            self._path([start, ray.end], colour, 1.5)
            along = min(RAY_LABELS[name] * self._thin, length + PAST_THE_END * self._thin) / length
            x, y = (a + (b - a) * along for a, b in zip(start, ray.end, strict=True))
            self._label(f"{ray.distance} px", (x, y + (-17 if name == "aim" else 11) * self._thin), colour)

    def draw_plan(self, plan: Candidate, colour: p.Colour, name: str) -> None:
        """All of one candidate, whichever overlays are on."""
        for way in (plan.route, plan.retreat):
            self._path(way, colour)
        self._shot(plan.flight, colour)
        self._canvas.draw(marks.RING, *plan.place, 1.9 * self._thin, colour=colour)
        self._label(name, (plan.place[0], plan.place[1] + 28 * self._thin), colour)

    def spot_at(self, trace: Trace | None, x: float, y: float) -> list[str]:
        """The numbers of the place that is being pointed at, if one is on show."""
        if not (trace and trace.places and self.shown & {Overlay.PLACES, Overlay.DANGER}):
            return []
        spot = min(trace.places, key=lambda spot: math.hypot(spot.x - x, spot.y - y))
        if math.hypot(spot.x - x, spot.y - y) > POINTING * self._thin:
            return []
        dangers = zip(trace.danger_names, spot.dangers, strict=True)
        return [
            f"Ending here scores {spot.score:+} against staying put",
            "Danger: " + (", ".join(f"{term_name(name)} {n}" for name, n in dangers if n) or "none"),
        ]

    def _shot(self, flight: Sequence[Point], colour: p.Colour) -> None:
        self._path(flight, colour)
        for x, y in flight[-1:]:
            self._canvas.draw(marks.crosshair(), x, y, 1.5 * self._thin, colour=colour)

    def _path(self, points: Sequence[Point], colour: p.Colour, width: float = 3) -> None:
        if len(points) > 1:
            self._canvas.line(points, (width + 2.5) * self._thin, p.INK, 0.6)
            self._canvas.line(points, width * self._thin, colour)
            self._canvas.draw(marks.BEAD, *points[-1], (0.2 + width / 10) * self._thin, colour=colour)

    def _dots(self, points: Sequence[Point], colour: p.Colour) -> None:
        """Evenly spaced, so that a line under them still shows."""
        view, spacing, ahead = self._canvas.view, 13 * self._thin, 0.0
        for (x, y), (to_x, to_y) in pairwise(points):
            length = math.hypot(to_x - x, to_y - y)
            while ahead < min(length, 4 * view.width):
                share, ahead = ahead / length, ahead + spacing
                at = x + (to_x - x) * share, y + (to_y - y) * share
                self._canvas.draw(marks.BEAD, *at, 0.28 * self._thin, colour=colour)
            ahead = max(ahead - length, 0)

    def _label(self, words: str, at: Point, colour: p.Colour) -> None:
        self._canvas.text(words, *at, 14 * self._thin, colour, CENTRE, outlined=True)

    @property
    def legend_rect(self) -> Rect:
        under_minimap = LEGEND.top * self._stage.hud_unit / self._stage.unit
        return LEGEND._replace(
            top=under_minimap, height=14 + TITLE_ROW * len(Overlay) + KEY_ROW * len(self.shown)
        )

    def draw_legend(self, sheet: Sheet, *, numbered: bool) -> None:
        canvas = self._canvas
        board(canvas, self.legend_rect, 0.88)
        for number, overlay in enumerate(Overlay, 1):
            row, on = sheet.row(TITLE_ROW), overlay in self.shown
            sheet.link(row, overlay.label, partial(self.toggle, overlay))
            canvas.draw(marks.BEAD, row.left + 10, row.y, 0.6, colour=p.GREEN if on else p.NAVY)
            canvas.text(overlay.label, row.left + 22, row.y, 13, p.PAPER if on else p.MUTED)
            canvas.text(str(number) * numbered, row.right - 5, row.y, 12, p.MUTED, RIGHT)
            if on:
                x, y = row.left + 5, sheet.row(KEY_ROW).y - 2
                for name, colour in overlay.value:
                    canvas.text(name, x, y, 12, colour)
                    x += text_width(name, 12) + 9
