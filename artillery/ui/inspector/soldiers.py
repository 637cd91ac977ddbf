"""What soldiers know, drawn over the map, and the page about one of them. The scene draws their cones."""

import math

import numpy as np

from artillery.replay.wording import term_name
from artillery.rules.events import SoldierChanged
from artillery.rules.frames import NOBODY
from artillery.rules.trace import Chart
from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten
from artillery.ui.gfx.canvas import CENTRE, Canvas
from artillery.ui.inspector.overlays import LAST_SEEN, MIDDLE
from artillery.ui.inspector.sheet import Sheet, split
from artillery.ui.scene import cones
from artillery.ui.scene.camera import Point
from artillery.ui.scene.scene import Scene

POINTING = 30
CIRCLE = np.array([(math.cos(angle), math.sin(angle)) for angle in np.linspace(0, math.tau, 33)])
STATE_COLOURS = {state: p.mix(colour, p.WHITE, 0.3) for state, colour in cones.COLOURS.items()}


class Soldiers:
    def __init__(self, canvas: Canvas, scene: Scene) -> None:
        self._canvas, self._scene, self._state = canvas, scene, scene.state
        self.ids = [index for index, unit in enumerate(scene.state.briefing.units) if unit.team == NOBODY]
        self.chosen = next(iter(self.ids), NOBODY)

    def pick(self, x: float, y: float) -> bool:
        """Choose the soldier at a point on the map, if there is one."""
        reach = POINTING / self._scene.camera.zoom
        near = [b.id for b in self._state.units if b.team == NOBODY and math.hypot(b.x - x, b.y - y) < reach]
        self.chosen = next(iter(near), self.chosen)
        return bool(near)

    def choose_next(self, step: int) -> None:
        self.chosen = self.ids[(self.ids.index(self.chosen) + step) % len(self.ids)]

    def outline(self) -> list[Point]:
        """Points that take in the chosen soldier and all that it knows of."""
        body, sensed = self._state.bodies.get(self.chosen), self._state.sensed.get(self.chosen)
        if not (body and sensed):
            return []
        across, down = sensed.sight * body.facing, sensed.sight * math.sin(math.radians(sensed.cone))
        behind = body.x - sensed.middle * body.facing
        return [(behind, body.y - down), (body.x + across, body.y + down), *filter(None, [sensed.last_seen])]

    def draw(self, *, marked: bool) -> None:
        canvas, thin = self._canvas, 1 / self._scene.camera.zoom
        for unit, sensed in self._state.sensed.items():
            if (body := self._scene.bodies.get(unit)) is None:
                continue
            alpha = 1 if marked and unit == self.chosen else 0.5
            canvas.line((CIRCLE * sensed.middle + (body.x, body.y)).tolist(), 3 * alpha * thin, MIDDLE, alpha)
            if at := sensed.last_seen:
                canvas.line([(body.x, body.y), at], thin, LAST_SEEN, alpha * 0.6)
                canvas.draw(marks.RING, *at, 1.6 * thin, colour=LAST_SEEN)
                canvas.text(
                    "last seen", at[0], at[1] + 18 + 24 * thin, 12 * thin, LAST_SEEN, CENTRE, outlined=True
                )

    def draw_page(self, sheet: Sheet) -> None:
        state, unit = self._state, self._state.briefing.units[self.chosen]
        changes, sensed = state.soldier_changes.get(self.chosen, []), state.sensed.get(self.chosen)
        sheet.heading(
            shorten(unit.name, 14, 150) + ", fallen" * (bool(changes) and self.chosen not in state.bodies)
        )
        if len(self.ids) > 1:
            rect = sheet.rect._replace(left=sheet.rect.right - 130, top=sheet.y - 20, width=130, height=20)
            sheet.tab(rect, "Next soldier", lambda: self.choose_next(1))
        if not changes:
            sheet.write("It is not on duty yet.", p.MUTED)
            return
        if chart := changes[-1][1].machine:
            _draw_machine(sheet, chart, changes[-1][1].state, unit.mirrored)
        if sensed:
            sheet.heading("Triggers")
            sheet.fact("Health", f"{sensed.health}%")
            for intruder in sensed.intruders or ["no intruder"]:
                sheet.fact("This round", intruder)
            sheet.fact("Quiet rounds", str(sensed.quiet_rounds))
        _draw_changes(sheet, changes)


def _draw_machine(sheet: Sheet, chart: Chart, now: str, mirrored: bool) -> None:
    canvas = sheet.canvas
    sheet.row(4)
    sheet.fact("Machine", chart.name + ", left and right swapped" * mirrored)
    for cell, (name, conduct) in zip(
        split(sheet.row(44), len(chart.conduct) or 1), chart.conduct, strict=False
    ):
        colour = STATE_COLOURS.get(name, p.PAPER)
        canvas.panel(marks.PILL, cell.inset(1), colour if name == now else p.INK)
        canvas.text(name, cell.x, cell.y - 8, 14, p.INK if name == now else colour, CENTRE)
        words = shorten(term_name(conduct), 11, cell.width - 6)
        canvas.text(words, cell.x, cell.y + 9, 11, p.INK if name == now else p.MUTED, CENTRE)
    sheet.heading("Rules", "the first that holds decides")
    for number, (condition, to) in enumerate(chart.rules, 1):
        sheet.fact(f"{number})  {condition}", f"→ {to}", value_colour=STATE_COLOURS.get(to, p.PAPER))


def _draw_changes(sheet: Sheet, changes: list[tuple[int, SoldierChanged]]) -> None:
    sheet.heading("Transitions", "the latest first")
    for turn, change in reversed(changes):
        words = f"Turn {turn}, {change.state}: {change.cause}."
        sheet.write(words, STATE_COLOURS.get(change.state, p.PAPER), most=2)
