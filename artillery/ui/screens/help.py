"""How to play, on one page."""

from artillery.ui.art import palette as p
from artillery.ui.art.lettering import wrap
from artillery.ui.controls.keys import Action
from artillery.ui.hud.parts import keycaps, paragraph
from artillery.ui.hud.prompts import LOOKING, SIDEWAYS, UPRIGHT, Hint, names_of
from artillery.ui.screens.menu import MenuScreen
from artillery.ui.screens.widgets import Widget

KEYS: list[Hint] = [
    (SIDEWAYS, "Walk"),
    (UPRIGHT, "Aim"),
    ((Action.FINE_AIM,), "Hold to aim finely"),
    ((Action.FIRE,), "Fire: hold for power"),
    ((Action.LONG_JUMP,), "Jump forwards"),
    ((Action.HIGH_JUMP,), "Jump up; twice for a backflip"),
    ((Action.WEAPONS, "Right click", "F1–F9"), "Choose a weapon"),
    (("1–5", Action.NEXT_FUSE), "Set the fuse"),
    ((Action.BOUNCE,), "High or low bounce"),
    (("Click",), "Mark a target"),
    ((*LOOKING, "Drag"), "Look around, or move the mark"),
    ((Action.ZOOM_OUT, Action.ZOOM_IN, "Wheel"), "Zoom"),
    ((Action.FAST_FORWARD,), "Hold to hurry a bot's turn"),
    ((Action.INSTANT_REPLAY, Action.REASONS), "Instant replay; the bots' reasons"),
    ((Action.PAUSE, "Escape"), "Pause"),
]

LORE = {
    "The aim": "Take turns, a worm at a time: move, fire once and retreat. The last team standing wins.",
    "Wind and sea": "Wind carries rockets but not grenades. The sea drowns anyone, however healthy.",
    "Beach": "No cover, larger craters, and grenades barely bounce.",
    "River": "Slow to wade, but it breaks falls and puts out fire. Hole its bed and it drains.",
    "Forest": "Trunks stop shots and leaves hide you from soldiers. It burns.",
    "Cave": "Safe from the sky.",
    "Soldiers": "They belong to nobody. A red ! means that one is on the attack.",
}


class Help(MenuScreen):
    title = "How to play"

    def widgets(self) -> list[Widget]:
        return [self.back_button()]

    def draw_page(self) -> None:
        super().draw_page()
        canvas, left, top = self.canvas, self.sheet.left + 44, self.sheet.top + 104
        for row, (keys, words) in enumerate(KEYS):
            keycaps(canvas, names_of(keys, self.window.bindings), left, top + 31 * row)
            canvas.text(words, left + 210, top + 31 * row, 16, p.PAPER)
        for heading, words in LORE.items():
            canvas.text(heading, left + 520, top, 18, p.GOLD)
            top = paragraph(canvas, wrap(words, 16, 490), left + 520, top + 24, 16) + 18
