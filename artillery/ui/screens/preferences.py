"""The settings, and the keys."""

from functools import partial
from typing import TYPE_CHECKING

from artillery.ui.art import palette as p
from artillery.ui.controls.keys import Action, button_label, full_screen_keys
from artillery.ui.gfx.canvas import CENTRE
from artillery.ui.gfx.rect import Rect
from artillery.ui.screens.confirm import Question, ask
from artillery.ui.screens.menu import PAGE, MenuScreen, column
from artillery.ui.screens.widgets import Button, Choice, Widget, toggle
from artillery.ui.settings import INTERFACE_SCALES
from levels.files import BadInput

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

VOLUMES = range(0, 101, 10)
SWITCHES = {
    "light_effects": "Fewer particles and no drifting leaves, for slower machines.",
    "reduced_motion": "No shaking, slow motion or drifting leaves.",
    "aim_guide": "A dotted line along your aim, up to the first thing in its way.",
    "show_keys": "The keys that matter just now, in the corner of a match.",
}


class Preferences(MenuScreen):
    title = "Settings"
    sheet = Rect.around(PAGE.x, PAGE.y, 620, 600)

    def widgets(self) -> list[Widget]:
        window, settings = self.window, self.window.settings
        rows = column(self.sheet.left + 50, self.sheet.top + 90, 520, 40, 9)
        levels = {"effects_volume": VOLUMES, "music_volume": VOLUMES, "interface_scale": INTERFACE_SCALES}
        keys = Rect(self.sheet.right - 236, self.sheet.bottom - 76, 200, 50)
        return [
            *(
                Choice(
                    next(rows),
                    _label(name),
                    steps,
                    getattr(settings, name),
                    partial(self._set, name),
                    "{}%".format,
                )
                for name, steps in levels.items()
            ),
            toggle(
                next(rows),
                "Full screen",
                settings.full_screen,
                window.set_full_screen,
                f"{full_screen_keys()} does this anywhere.",
            ),
            *(
                toggle(next(rows), _label(name), getattr(settings, name), partial(self._set, name), hint)
                for name, hint in SWITCHES.items()
            ),
            Button(keys, "Change keys", lambda: window.push(Keys(window))),
            self.back_button(),
        ]

    def _set(self, name: str, value: object) -> None:
        setattr(self.window.settings, name, value)
        self.window.save_settings()


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()


class Keys(MenuScreen):
    title = "Keys"

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self._awaiting: Action | None = None

    def widgets(self) -> list[Widget]:
        bindings = self.window.bindings
        buttons = [
            Button(
                self._place(index),
                "Press it now" if action is self._awaiting else bindings.name(action, on_pad=False),
                partial(setattr, self, "_awaiting", action),
                p.ORANGE if action is self._awaiting else p.SLATE,
                hint="Choose it, then press its new key or gamepad button. Escape leaves it as it is.",
            )
            for index, action in enumerate(Action)
        ]
        reset = Rect(self.sheet.right - 236, self.sheet.bottom - 76, 200, 50)
        return [*buttons, Button(reset, "Reset all", self._ask_to_reset), self.back_button()]

    def draw_page(self) -> None:
        super().draw_page()
        for index, action in enumerate(Action):
            rect = self._place(index)
            self.canvas.text(action.label, rect.left - 160, rect.y, 16, p.PAPER)
            button = button_label(self.window.bindings.name(action, on_pad=True))
            self.canvas.text(button, rect.right + 44, rect.y, 14, p.MUTED, CENTRE)

    def key_down(self, name: str) -> None:
        if self._awaiting is None:
            super().key_down(name)
            return
        action, self._awaiting = self._awaiting, None
        if name != "Escape":
            try:
                self.window.bindings.rebind(action, name)
            except BadInput as error:
                self.window.notice.show(str(error))
            self.window.save_settings()

    def _place(self, index: int) -> Rect:
        across, down = divmod(index, len(Action) // 2)
        return Rect(self.sheet.left + 240 + 510 * across, self.sheet.top + 84 + 42 * down, 180, 36)

    def _ask_to_reset(self) -> None:
        loss = "Every key and button that you have changed goes back to how it was at first."
        ask(self.window, Question("Reset all keys?", loss, "Keep mine", "Reset"), self._reset)

    def _reset(self) -> None:
        self.window.bindings.reset()
        self.window.save_settings()
