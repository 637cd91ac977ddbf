"""Tells the player which keys matter just now."""

from artillery.rules.frames import Pose
from artillery.rules.options import WeaponCard
from artillery.ui.art import characters
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten
from artillery.ui.controls.bindings import Bindings
from artillery.ui.controls.keys import Action
from artillery.ui.gfx.canvas import CENTRE, Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import board, key_hint
from artillery.ui.scene.state import MatchState

Hint = tuple[tuple[Action | str, ...], str]

LONG_WAIT = 3
LOOKING = (Action.LOOK_UP, Action.LOOK_LEFT, Action.LOOK_DOWN, Action.LOOK_RIGHT)
SIDEWAYS, UPRIGHT = (Action.LEFT, Action.RIGHT), (Action.UP, Action.DOWN)
WATCHING: list[Hint] = [
    ((Action.FAST_FORWARD,), "Hold to hurry"),
    ((Action.REASONS, Action.INSTANT_REPLAY), "Why? See it again"),
]
HANGING: dict[int, list[Hint]] = {
    Pose.ROPE: [(SIDEWAYS, "Swing"), (UPRIGHT, "Reel")],
    Pose.JETPACK: [(SIDEWAYS, "Steer"), ((Action.UP,), "Lift")],
    Pose.PARACHUTE: [(SIDEWAYS, "Steer")],
}


def hints_for(state: MatchState, weapon: WeaponCard | None) -> list[Hint]:
    """For a human in control of the active worm."""
    choosing: Hint = ((Action.WEAPONS, "Right click"), "Weapons")
    if state.active and state.active.pose in HANGING:
        return [*HANGING[state.active.pose], ((Action.LONG_JUMP,), "Let go"), choosing]
    hints: list[Hint] = [(SIDEWAYS, "Walk"), ((Action.LONG_JUMP, Action.HIGH_JUMP), "Jump")]
    if state.status.fuel:
        return [((Action.FIRE,), "Stop, or set it off")]
    if weapon is None:
        return [*hints, choosing]
    if weapon.aimed:
        hints.append(((*UPRIGHT, Action.FINE_AIM), "Aim, finely"))
    if weapon.fused:
        hints.append((("1–5", Action.BOUNCE), "Fuse, bounce"))
    if weapon.targeted and not (weapon.charged and state.status.targeted):
        return [*hints, (LOOKING, "Move the mark"), ((Action.FIRE, "Click"), "Mark"), choosing]
    return [*hints, ((Action.FIRE,), "Hold, then let fly" if weapon.charged else "Use"), choosing]


def names_of(keys: tuple[Action | str, ...], bindings: Bindings) -> tuple[str, ...]:
    return tuple(bindings.label(key) if isinstance(key, Action) else key for key in keys)


def draw_keys(canvas: Canvas, hints: list[Hint], bindings: Bindings, footer: float = 0) -> None:
    for row, (keys, words) in enumerate(reversed(hints)):
        key_hint(canvas, names_of(keys, bindings), words, 14, canvas.view.height - footer - 24 - 24 * row)


def draw_hand_over(canvas: Canvas, state: MatchState, bindings: Bindings) -> None:
    if turn := state.turn:
        rect = Rect.around(canvas.view.x, 160, 440, 110)
        board(canvas, rect)
        canvas.draw(characters.portrait(turn.team), rect.left + 66, rect.y + 18, 2.6)
        name = shorten(state.briefing.teams[turn.team].name, 28, 300)
        canvas.text(name, rect.left + 120, rect.y - 18, 28, p.team_colour(turn.team))
        key_hint(canvas, (bindings.label(Action.FIRE),), "Your turn. Ready?", rect.left + 120, rect.y + 22)


def draw_long_wait(canvas: Canvas, seconds: float) -> None:
    if seconds > LONG_WAIT:
        words = "Still thinking. On a first launch, it may be compiling."
        canvas.text(words, canvas.view.x, 140, 18, p.PAPER, CENTRE, outlined=True)
