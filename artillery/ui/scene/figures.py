"""Draws worms and soldiers, acting out what they do and what is done to them."""

import math
from dataclasses import dataclass

from artillery.rules.frames import Kind, Pose
from artillery.ui.art import characters as parts
from artillery.ui.art import props
from artillery.ui.art.characters import HEAD, STRIDE_FRAMES, Mood
from artillery.ui.art.icons import icon
from artillery.ui.art.palette import WHITE, Colour
from artillery.ui.art.shapes import Art
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.rect import clamp
from artillery.ui.scene.state import Body, MatchState
from terrain.materials import BODY_RADIUS

FLINCH_SECONDS = 0.7
RECOIL_SECONDS = 0.25
SINKING_SECONDS = 2.6
MAX_LEAN = 0.7
FOOTING = 6
"""A worm leans with the slope between two points this far to either side."""
TUMBLING_SPEED = 90
FRIGHT_RANGE = 110
WEARY_HEALTH = 25
HURT_TINT = (255, 150, 150)

POINTED = ("launched", "guns", "close", "")
"""Weapons of these groups point along the aim, in both hands. Others are held up in one."""
HANGING = (Pose.JUMPING, Pose.FLYING, Pose.ROPE, Pose.JETPACK, Pose.PARACHUTE)


def aim_radians(body: Body) -> float:
    """Clockwise from straight ahead, for a unit that faces right."""
    return -math.radians(body.aim / 10)


@dataclass
class Puppet:
    """Draws a figure's parts, given as if it were upright and facing right."""

    canvas: Canvas
    x: float
    y: float
    facing: int
    lean: float = 0
    stretch: float = 1
    colour: Colour = WHITE
    alpha: float = 1

    def draw(self, art: Art, x: float = 0, y: float = 0, size: float = 1, angle: float = 0) -> None:
        # It stretches from its feet, so that it stays on the ground.
        x, y = x * self.facing, (y - BODY_RADIUS) * self.stretch + BODY_RADIUS
        cos, sin = math.cos(self.lean), math.sin(self.lean)
        at = self.x + x * cos - y * sin, self.y + x * sin + y * cos
        turn = self.lean + angle * self.facing
        self.canvas.draw(
            art, *at, size, turn, wide=self.facing, tall=self.stretch, colour=self.colour, alpha=self.alpha
        )

    def draw_face(self, mood: Mood, gaze: float, x: float, y: float) -> None:
        self.draw(parts.face(mood), x, y)
        if mood not in parts.EYES_SHUT:
            self.draw(parts.pupils(), x + 0.8 * math.cos(gaze), y + 1.3 * math.sin(gaze))


class Figures:
    def __init__(self, state: MatchState) -> None:
        self._state = state
        self._time = 0.0
        self._hurt: dict[int, float] = {}
        self._fired: dict[int, float] = {}
        self._sinking: list[tuple[Body, float]] = []

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._sinking = [(body, at) for body, at in self._sinking if self._time - at < SINKING_SECONDS]

    def flinch(self, unit: int) -> None:
        self._hurt[unit] = self._time

    def recoil(self, unit: int) -> None:
        self._fired[unit] = self._time

    def sink(self, body: Body) -> None:
        self._sinking.append((body, self._time))

    def draw(self, canvas: Canvas, bodies: dict[int, Body]) -> None:
        view = canvas.view.inset(-60)
        dangers = [
            body
            for body in bodies.values()
            if body.kind == Kind.SHOT or (body.kind == Kind.MINE and body.fuse)
        ]
        for body in bodies.values():
            if body.is_unit and view.holds(body.x, body.y):
                self._draw_unit(canvas, body, dangers)

    def draw_drowned(self, canvas: Canvas) -> None:
        for body, since in self._sinking:
            age = self._time - since
            x, y, rocking = body.x, self._state.status.sea_y + 6 + 26 * age, 0.4 * math.sin(4 * age)
            puppet = Puppet(canvas, x, y, body.facing, rocking, 1, (170, 205, 255), 1 - age / SINKING_SECONDS)
            puppet.draw(
                parts.airborne_worm(body.team) if body.kind == Kind.WORM else parts.soldier_body(0, False)
            )
            puppet.draw_face(Mood.SCARED, -1.5, *HEAD)

    def _draw_unit(self, canvas: Canvas, body: Body, dangers: list[Body]) -> None:
        mood, gaze = self._feeling(body, dangers)
        puppet = Puppet(canvas, body.x, body.y, body.facing or 1, self._lean(body))
        puppet.stretch = 1 + 0.028 * math.sin(self._time * 2.6 + body.id * 1.9)
        if self._time - self._hurt.get(body.id, -math.inf) < 0.2:
            puppet.colour, puppet.stretch = HURT_TINT, 0.86
        if mood is Mood.HAPPY:
            puppet.y -= 9 * abs(math.sin(self._time * 6 + body.id))
        stride = int(self._time * 16) % STRIDE_FRAMES if body.pose == Pose.WALKING else 0
        self._draw_gear(puppet, body)
        if body.kind == Kind.SOLDIER:
            self._draw_soldier(puppet, body, mood, gaze, stride)
            return
        puppet.draw(
            parts.airborne_worm(body.team) if body.pose in HANGING else parts.worm_body(body.team, stride)
        )
        puppet.draw(parts.hat(body.team), *HEAD)
        puppet.draw_face(mood, gaze, *HEAD)
        if self._wields(body):
            self._draw_weapon(puppet, body, aim_radians(body) - puppet.lean * puppet.facing)

    def _draw_soldier(self, puppet: Puppet, body: Body, mood: Mood, gaze: float, stride: int) -> None:
        """At ease it lowers its gun, on the attack it levels it, and on the defensive it shrinks back."""
        state = self._state.soldier_states.get(body.id, "passive")
        crouching = body.pose == Pose.DUCKING
        if mood is Mood.CALM:
            mood = {"aggressive": Mood.FIERCE, "defensive": Mood.SCARED}.get(state, mood)
        if state == "defensive" and body.pose == Pose.RESTING:
            puppet.lean, puppet.stretch = -0.16 * puppet.facing, 0.92
        head = HEAD[0], HEAD[1] + parts.CROUCH * crouching
        puppet.draw(parts.soldier_body(stride, crouching))
        puppet.draw_face(mood, gaze, *head)
        puppet.draw(parts.headgear(self._state.briefing.units[body.id].rank), head[0], head[1] - 0.8)
        if body.weapon >= 0:
            at_ease = state == "passive" and body.id != self._state.status.active
            self._draw_weapon(puppet, body, 0.65 if at_ease else aim_radians(body))

    def _wields(self, body: Body) -> bool:
        status = self._state.status
        just_fired = self._time - self._fired.get(body.id, -math.inf) < 2 * RECOIL_SECONDS
        if body.weapon < 0 or body.id != status.active or body.pose not in (Pose.RESTING, Pose.DIGGING):
            return False
        pointed = self._state.briefing.weapons[body.weapon].group in POINTED
        return (
            (status.shots > 0 and status.clock > 0) or body.pose == Pose.DIGGING or (just_fired and pointed)
        )

    def _draw_weapon(self, puppet: Puppet, body: Body, aim: float) -> None:
        weapon = self._state.briefing.weapons[body.weapon]
        kick = max(0, 1 - (self._time - self._fired.get(body.id, -math.inf)) / RECOIL_SECONDS)
        aim = aim if weapon.aimed else 0
        cos, sin = math.cos(aim), math.sin(aim)
        if weapon.group in POINTED or (body.pose == Pose.DIGGING and weapon.aimed):
            reach = 6 + kick * (12 if weapon.group == "close" else -4)
            puppet.draw(icon(weapon.name), 1 + reach * cos, 1 + reach * sin, 0.66, aim)
            puppet.draw(parts.hand(), 1 + (reach - 2) * cos - 3 * sin, 1 + (reach - 2) * sin + 3 * cos)
        elif body.pose == Pose.DIGGING:
            puppet.draw(icon(weapon.name), 3, 5 + math.sin(self._time * 60), 0.6)
        else:
            x, y = 4 + 7 * cos, 1 + 7 * sin
            puppet.draw(icon(weapon.name), x, y, 0.44)
            puppet.draw(parts.hand(), x - 2, y + 4)

    def _draw_gear(self, puppet: Puppet, body: Body) -> None:
        if body.pose == Pose.PARACHUTE:
            puppet.draw(icon("parachute"), 0, -26, 1.3)
        elif body.pose == Pose.JETPACK:
            puppet.draw(props.flame(), -7, 9, 0.6 + 0.2 * math.sin(self._time * 40), math.pi)
            puppet.draw(icon("jetpack"), -6, 0, 0.5)

    def _lean(self, body: Body) -> float:
        if body.pose == Pose.FLYING and abs(body.vx) + abs(body.vy) > TUMBLING_SPEED:
            return math.copysign(self._time * 13, body.vx)
        if body.pose in HANGING:
            return clamp(body.vx / 420, -MAX_LEAN, MAX_LEAN)
        if body.kind == Kind.SOLDIER or body.pose == Pose.DIGGING:
            return 0
        left, right = (
            self._state.drop_below(body.x + side * FOOTING, body.y, 2 * BODY_RADIUS) for side in (-1, 1)
        )
        return clamp(0.6 * math.atan2(right - left, 2 * FOOTING), -MAX_LEAN / 2, MAX_LEAN / 2)

    def _feeling(self, body: Body, dangers: list[Body]) -> tuple[Mood, float]:
        """Its mood, and the way that it looks."""
        state = self._state
        if state.has_won(body.team):
            return Mood.HAPPY, 0
        if self._time - self._hurt.get(body.id, -math.inf) < FLINCH_SECONDS or body.health <= 0:
            return Mood.HURT, 0
        if body.pose == Pose.FLYING:
            return Mood.SCARED, 1.5
        if body.id == state.status.active and state.status.shots > 0:
            mood, gaze = Mood.FIERCE if body.charge else Mood.CALM, aim_radians(body)
        else:
            watched = min(dangers, key=lambda other: _distance(body, other), default=state.active or body)
            gaze = math.atan2(watched.y - body.y, (watched.x - body.x) * body.facing)
            if dangers and _distance(body, watched) < FRIGHT_RANGE:
                return Mood.SCARED, gaze
            mood = Mood.WEARY if body.health <= WEARY_HEALTH else Mood.CALM
        blinking = (self._time + body.id * 1.37) % (3.1 + body.id % 4 * 0.4) < 0.12
        return Mood.BLINKING if blinking else mood, gaze


def _distance(one: Body, other: Body) -> float:
    return math.hypot(one.x - other.x, one.y - other.y)
