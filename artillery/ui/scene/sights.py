"""Aids to aiming: the crosshair, the power wedge, the target and the trail of a team's last shot."""

import math

from artillery.rules.commands import FULL_CHARGE
from artillery.rules.frames import Kind, Pose
from artillery.ui.art import marks
from artillery.ui.art.palette import GOLD, RED, WHITE, mix, team_colour
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.scene.camera import Point
from artillery.ui.scene.figures import aim_radians
from artillery.ui.scene.state import Body, MatchState
from terrain.materials import Material

CROSSHAIR = (255, 236, 214)
CROSSHAIR_DISTANCE = 66
WEDGE_BEADS = 20
TRAIL_SPACING = 18
GUIDE_LENGTH = 600


class Sights:
    def __init__(self, state: MatchState) -> None:
        self._state = state
        self._trails: dict[int, list[Point]] = {}
        self._tracked = -1

    def track(self) -> None:
        """Follows the first shot of each turn, once a tick."""
        state = self._state
        shot = next((body for body in state.bodies.values() if body.kind == Kind.SHOT), None)
        if shot is None or state.turn is None or not state.briefing.weapons[shot.weapon].group:
            return
        if self._tracked != state.turn.number:
            self._tracked, self._trails[state.turn.team] = state.turn.number, [(shot.x, shot.y)]
        trail = self._trails[state.turn.team]
        if math.dist(trail[-1], (shot.x, shot.y)) > TRAIL_SPACING:
            trail.append((shot.x, shot.y))

    def draw(self, canvas: Canvas, worm: Body | None, time: float, guided: bool) -> None:
        status = self._state.status
        if worm is None or worm.kind != Kind.WORM or status.clock <= 0:
            return
        if status.shots > 0:
            for x, y in self._trails.get(worm.team, ()):
                canvas.draw(marks.DOT, x, y, 0.2, colour=team_colour(worm.team), alpha=0.6)
        if worm.weapon < 0:
            return
        weapon = self._state.briefing.weapons[worm.weapon]
        if status.targeted and weapon.targeted:
            canvas.draw(marks.crosshair(), status.target_x, status.target_y, 1.6, time * 2, colour=RED)
        if weapon.aimed and status.shots > 0 and worm.pose in (Pose.RESTING, Pose.JUMPING, Pose.DIGGING):
            aim = aim_radians(worm)
            way = math.cos(aim) * worm.facing, math.sin(aim)
            if guided:
                self._draw_guide(canvas, worm, way)
            canvas.draw(marks.crosshair(), *_along(worm, way, CROSSHAIR_DISTANCE), colour=CROSSHAIR)
            for bead in range(round(WEDGE_BEADS * worm.charge / FULL_CHARGE)):
                share = bead / (WEDGE_BEADS - 1)
                at = _along(worm, way, 18 + (CROSSHAIR_DISTANCE - 18) * share)
                canvas.draw(marks.DOT, *at, 0.25 + 0.8 * share, colour=mix(GOLD, RED, share))

    def _draw_guide(self, canvas: Canvas, worm: Body, way: Point) -> None:
        """The line of the aim, as far as the first thing that would stop a shot."""
        for distance in range(20, GUIDE_LENGTH, 4):
            at = _along(worm, way, distance)
            if self._state.material_at(*at) >= Material.TRUNK:
                canvas.draw(marks.BEAD, *at, 0.3, colour=RED)
                return
            if distance % 16 == 0:
                canvas.draw(marks.BEAD, *at, 0.16, colour=WHITE, alpha=1 - distance / GUIDE_LENGTH)


def _along(worm: Body, way: Point, distance: float) -> Point:
    return worm.x + way[0] * distance, worm.y + way[1] * distance
