"""The inspector's page of keys."""

from artillery.ui.art import palette as p
from artillery.ui.controls.bindings import Bindings
from artillery.ui.controls.keys import Action
from artillery.ui.hud.parts import keycaps
from artillery.ui.hud.prompts import LOOKING, SIDEWAYS, UPRIGHT, Hint, names_of
from artillery.ui.inspector.chapters import Sight
from artillery.ui.inspector.sheet import SIZE, Sheet

FOLLOW_KEY, BRANCH_KEY = "C", "G"
HINTS: list[Hint] = [
    ((Action.FIRE,), "Play or pause"),
    (SIDEWAYS, "Last or next turn"),
    ((Action.HIGH_JUMP, Action.LONG_JUMP), "A tick back or on"),
    (UPRIGHT, "Faster or slower"),
    ((Action.BOUNCE,), "The turn's next decision"),
    ((Action.NEXT_FUSE,), "The next candidate or soldier"),
    ((Action.WEAPONS,), "The next page"),
    *(
        ((sight.value,), f"The next {sight.label.lower()}" + "'s change" * (sight is Sight.SOLDIER))
        for sight in Sight
    ),
    ((Action.FINE_AIM,), "Held: any of those, backwards"),
    ((Action.NEXT_FUSE, Action.BOUNCE, BRANCH_KEY), "What if: level, commander, go"),
    (("1–8",), "Overlays"),
    (LOOKING, "Look around, or drag"),
    ((Action.ZOOM_OUT, Action.ZOOM_IN), "Zoom, or the wheel"),
    ((FOLLOW_KEY,), "Follow the action again"),
    (("Escape",), "Leave"),
]


def draw_keys(sheet: Sheet, bindings: Bindings) -> None:
    sheet.row(8)
    for keys, words in HINTS:
        row = sheet.row(26)
        end = keycaps(sheet.canvas, names_of(keys, bindings), row.left, row.y)
        sheet.canvas.text(words, max(end + 6, row.left + 140), row.y, SIZE, p.PAPER)
