"""Draws every body that is not a unit."""

import math

from artillery.rules.frames import Kind, Pose
from artillery.ui.art import marks, props
from artillery.ui.art.icons import icon, shot
from artillery.ui.art.palette import INK, KHAKI, RED
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.scene.state import Body, MatchState

PROPS = {Kind.HEALTH_CRATE: props.health_crate, Kind.AMMO_CRATE: props.ammo_crate, Kind.BARREL: props.barrel}
PROP_RADIUS = 9
"""Props are drawn to stand this far under their centre."""
SMOKE_PUFFS = 11


def is_rocket(state: MatchState, body: Body) -> bool:
    """Whether a shot points where it is going, rather than rolling or standing."""
    return state.briefing.weapons[body.weapon].group in ("launched", "")


def draw_props(canvas: Canvas, bodies: dict[int, Body], time: float) -> None:
    for body in bodies.values():
        y = body.y + body.radius - PROP_RADIUS
        if body.kind in PROPS:
            swing = 0.18 * math.sin(time * 3) if body.pose == Pose.PARACHUTE else 0
            if swing:
                canvas.draw(icon("parachute"), body.x + 26 * swing, y - 26, 1.2, swing)
            canvas.draw(PROPS[Kind(body.kind)](), body.x, y, 1, swing)
        elif body.kind == Kind.GRAVE:
            canvas.draw(props.grave(body.team), body.x, y)
        elif body.kind == Kind.MINE:
            canvas.draw(marks.DOT, body.x, body.y - 1, 1.2, colour=RED, alpha=0.3 + 0.1 * math.sin(time * 3))
            canvas.draw(icon("mine"), body.x, body.y, 0.5)
            if body.fuse and body.fuse % 16 < 8:
                canvas.draw(marks.DOT, body.x, body.y - 4, 1.6, colour=RED, alpha=0.6)


def draw_shots(canvas: Canvas, state: MatchState, bodies: dict[int, Body], time: float) -> None:
    for body in bodies.values():
        if body.kind == Kind.FLAME:
            flicker = math.sin(time * 14 + body.id * 2)
            size = min(0.8, 0.3 + body.fuse / 80)
            canvas.draw(
                props.flame(), body.x, body.y - 2, 1, 0.16 * flicker, wide=size, tall=size * (1 + flicker / 5)
            )
        elif body.kind == Kind.SHOT:
            art = shot(state.weapon_name(body.weapon))
            if is_rocket(state, body):
                canvas.draw(art, body.x, body.y, 0.56, math.atan2(body.vy, body.vx))
            elif state.briefing.weapons[body.weapon].charged:
                canvas.draw(art, body.x, body.y, 0.46, body.x / 14)
            else:
                waddle = 0.14 * math.sin(body.x * 0.7)
                canvas.draw(art, body.x, body.y + body.radius - 8, 0.56, waddle, wide=body.facing or 1)


def draw_rope(canvas: Canvas, state: MatchState, bodies: dict[int, Body]) -> None:
    pivots = [(body.x, body.y) for body in bodies.values() if body.kind == Kind.PIVOT]
    if pivots and (worm := bodies.get(state.status.active)):
        canvas.line([*pivots, (worm.x, worm.y)], 3, INK)
        canvas.line([*pivots, (worm.x, worm.y)], 1.4, KHAKI)
        canvas.draw(marks.BEAD, *pivots[0], 0.3)


def draw_smoke_screens(canvas: Canvas, bodies: dict[int, Body], time: float) -> None:
    for body in bodies.values():
        if body.kind == Kind.SMOKE:
            for puff in range(SMOKE_PUFFS):
                angle, reach = puff * 2.4 + time * 0.12, 0.66 * body.radius * math.sqrt(puff / SMOKE_PUFFS)
                size = body.radius / 20 * (1 + 0.1 * math.sin(time + puff))
                at = body.x + reach * math.cos(angle), body.y + reach * math.sin(angle)
                canvas.draw(marks.PUFF, *at, size, alpha=0.42)
