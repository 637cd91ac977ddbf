"""Words and numbers that hang over the battlefield. They keep their size at any zoom."""

import math
from dataclasses import dataclass

from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.frames import Kind, Pose
from artillery.ui.art import characters, marks
from artillery.ui.art.icons import shot
from artillery.ui.art.lettering import shorten, text_width
from artillery.ui.art.palette import BLUE, INK, NAVY, PAPER, PURPLE, RED, WHITE, Colour, team_colour
from artillery.ui.art.shapes import Art
from artillery.ui.gfx.canvas import CENTRE, Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.scene.camera import Camera, Point
from artillery.ui.scene.sites import landmarks
from artillery.ui.scene.state import Body, MatchState

NAME_SIZE = 13
HEAD_ROOM = 24
"""From a body's centre to the top of its hat, in pixels of the map."""
NAMED_ZOOM = 0.7
NOTE_SECONDS = 1.8
SPEECH_SECONDS = 2.6
SPEECH_DELAY = 0.5
"""Time for a damage number to rise clear of the bubble."""
THOUGHT_SECONDS = 0.7
MARKER_SPACING = 30
MAX_FUSE_SHOWN = 5
ALERTS = {"aggressive": ("!", RED), "defensive": ("↓", BLUE), "searching": ("?", PURPLE)}


@dataclass
class Note:
    """A number or word that floats up."""

    text: str
    at: Point
    colour: Colour
    unit: int = -1
    damage: int = 0
    age: float = 0


def stacked(wanted: list[Rect]) -> list[Rect]:
    """Each rectangle in turn, raised until it is clear of those before it."""
    placed: list[Rect] = []
    for rect in wanted:
        while (under := next((other for other in placed if rect.overlaps(other)), None)) is not None:
            rect = rect._replace(top=under.top - rect.height - 0.01)
        placed.append(rect)
    return placed


class Tags:
    def __init__(self, state: MatchState, camera: Camera) -> None:
        self._state, self._camera = state, camera
        self.always_named = False
        self._time = 0.0
        self._notes: list[Note] = []
        self._speech = (-1, "", -math.inf)
        self._unit, self._view = 1.0, Rect(0, 0, *camera.screen)
        self._pondered = -math.inf

    def note(self, text: str, x: float, y: float, colour: Colour) -> None:
        self._notes.append(Note(text, (x, y), colour))

    def note_damage(self, body: Body, damage: int) -> None:
        """Hits in quick succession add up to one number."""
        recent = [note for note in self._notes if note.unit == body.id and note.age < 0.6]
        damage += sum(note.damage for note in recent)
        self._notes = [note for note in self._notes if note not in recent]
        self._notes.append(Note(f"-{damage}", (body.x, body.y), team_colour(body.team), body.id, damage))

    def say(self, unit: int, words: str) -> bool:
        """One speaks at a time. False if another still is."""
        if self._time - self._speech[2] < SPEECH_SECONDS / 2:
            return False
        self._speech = (unit, words, self._time)
        return True

    def ponder(self) -> None:
        """Shows a thought bubble over the active worm, for long enough to be seen."""
        self._pondered = self._time

    def update(self, seconds: float) -> None:
        self._time += seconds
        for note in self._notes:
            note.age += seconds
        self._notes = [note for note in self._notes if note.age < NOTE_SECONDS]

    def draw(self, canvas: Canvas, bodies: dict[int, Body]) -> None:
        self._unit = canvas.view.width / self._camera.screen[0]
        self._view = self._camera.uncovered(canvas.view)
        units = sorted((body for body in bodies.values() if body.is_unit), key=lambda body: body.id)
        shown = [body for body in units if self._view.holds(*self._place(body.x, body.y))]
        self._draw_markers(canvas, [body for body in units if body not in shown and body.kind == Kind.WORM])
        for at, picture, colour in landmarks(self._state, bodies):
            if not self._view.holds(*self._place(*at)):
                self._draw_marker(canvas, self._place(*at), picture, 0.85, colour)
        rects = dict(zip(shown, stacked([self._wanted(body) for body in shown]), strict=True))
        for body, rect in rects.items():
            self._draw_tag(canvas, body, rect)
        for body, rect in rects.items():
            self._draw_over_tag(canvas, body, rect)
        for body in bodies.values():
            if body.kind == Kind.SHOT:
                self._draw_shot(canvas, body)
        for note in self._notes:
            x, y = self._place(note.at[0], note.at[1] - HEAD_ROOM)
            size, fade = 30 if note.damage >= 40 else 22, min(1, 3 * (NOTE_SECONDS - note.age))
            y -= 44 + 66 * math.sqrt(note.age)
            canvas.text(note.text, x, y, size, note.colour, CENTRE, outlined=True, alpha=fade)

    def _place(self, x: float, y: float) -> Point:
        x, y = self._camera.to_screen(x, y)
        return x * self._unit, y * self._unit

    def _name(self, body: Body) -> str:
        named = self.always_named or self._camera.zoom > NAMED_ZOOM
        return shorten(self._state.briefing.units[body.id].name, NAME_SIZE, 120) if named else ""

    def _wanted(self, body: Body) -> Rect:
        x, y = self._place(body.x, body.y - HEAD_ROOM * (2 if body.pose == Pose.PARACHUTE else 1))
        name = self._name(body)
        width, height = max(text_width(name, NAME_SIZE) + 14, 38), 37 if name else 19
        return Rect(x - width / 2, y - height, width, height)

    def _draw_tag(self, canvas: Canvas, body: Body, rect: Rect) -> None:
        colour = team_colour(body.team)
        if name := self._name(body):
            canvas.panel(marks.PILL, rect._replace(height=20), INK, 0.85)
            canvas.text(name, rect.x, rect.top + 9.5, NAME_SIZE, colour, CENTRE)
        canvas.draw(marks.health_plate(colour), rect.x, rect.bottom - 9.5)
        canvas.text(str(max(body.health, 0)), rect.x, rect.bottom - 9.5, NAME_SIZE, WHITE, CENTRE)

    def _draw_over_tag(self, canvas: Canvas, body: Body, rect: Rect) -> None:
        speaker, words, since = self._speech
        active = body.id == self._state.status.active and self._state.status.clock > 0
        if body.id == speaker and SPEECH_DELAY < self._time - since < SPEECH_SECONDS:
            bubble = Rect.around(rect.x, rect.top - 24, text_width(words, 14) + 24, 30)
            canvas.draw(marks.arrow(), rect.x, bubble.bottom, 0.8, math.pi / 2, colour=PAPER)
            canvas.panel(marks.plate(PAPER), bubble)
            canvas.text(words, bubble.x, bubble.y, 14, INK, CENTRE)
        elif active and self._time - self._pondered < THOUGHT_SECONDS:
            canvas.draw(marks.thought(), rect.x + 20, rect.top - 26, 1.2)
            for dot in range(int(self._time * 5) % 4):
                canvas.draw(marks.DOT, rect.x + 11 + 9 * dot, rect.top - 27, 0.32, colour=INK)
        elif active and self._state.status.shots > 0 and body.pose == Pose.RESTING and not body.charge:
            bob = 16 + 5 * math.sin(self._time * 6)
            canvas.draw(
                marks.arrow(), rect.x, rect.top - bob, 1.3, math.pi / 2, colour=team_colour(body.team)
            )
        elif alert := ALERTS.get(self._mood(body.id)):
            canvas.draw(marks.BEAD, rect.x, rect.top - 12, 1, colour=alert[1])
            canvas.text(alert[0], rect.x, rect.top - 12, 15, WHITE, CENTRE)

    def _mood(self, unit: int) -> str:
        state, sensed = self._state.soldier_states.get(unit, ""), self._state.sensed.get(unit)
        return "searching" if state == "passive" and sensed and sensed.last_seen else state

    def _draw_shot(self, canvas: Canvas, body: Body) -> None:
        x, y = self._place(body.x, body.y)
        seconds = math.ceil(body.fuse / TICKS_PER_SECOND)
        if not self._view.holds(x, y):
            self._draw_marker(canvas, (x, y), shot(self._state.weapon_name(body.weapon)), 0.6, WHITE)
        elif 0 < seconds <= MAX_FUSE_SHOWN:
            canvas.text(
                str(seconds), x + 13, y - 20, 17, RED if seconds == 1 else WHITE, CENTRE, outlined=True
            )

    def _draw_markers(self, canvas: Canvas, worms: list[Body]) -> None:
        """Where several would coincide, only the nearest worm's shows."""
        taken: list[Point] = []
        for body in sorted(
            worms, key=lambda body: math.hypot(body.x - self._camera.x, body.y - self._camera.y)
        ):
            place = self._place(body.x, body.y)
            x, y = self._at_edge(place)
            if all(math.dist((x, y), other) > MARKER_SPACING for other in taken):
                taken.append((x, y))
                self._draw_marker(canvas, place, characters.head(body.team), 1.15, team_colour(body.team))

    def _at_edge(self, place: Point) -> Point:
        """The nearest point that is clear of the HUD's top and bottom rows."""
        return Rect(34, 136, self._view.width - 68, self._view.height - 256).nearest(*place)

    def _draw_marker(self, canvas: Canvas, place: Point, picture: Art, size: float, colour: Colour) -> None:
        x, y = self._at_edge(place)
        angle = math.atan2(place[1] - y, place[0] - x)
        canvas.draw(
            marks.arrow(), x + 20 * math.cos(angle), y + 20 * math.sin(angle), 0.8, angle, colour=colour
        )
        canvas.draw(marks.BEAD, x, y, 1.5, colour=NAVY)
        canvas.draw(picture, x, y + 2 * size, size)
