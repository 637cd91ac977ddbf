"""A screen of widgets that works alike by keyboard, gamepad and mouse."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten
from artillery.ui.controls.keys import MENU, PAD, Menu
from artillery.ui.gfx.canvas import CENTRE
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import board
from artillery.ui.screens.screen import Screen
from artillery.ui.screens.widgets import SPELLING_HINT, Button, TextField, Widget
from artillery.ui.stage import SMALLEST
from levels.files import BadInput

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

PAGE = Rect(0, 0, *SMALLEST)
"""Menus are laid out on this, and it is centred in the window."""
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.09


def column(left: float, top: float, width: float, height: float = 38, gap: float = 9) -> Iterator[Rect]:
    while True:
        yield Rect(left, top, width, height)
        top += height + gap


class MenuScreen(Screen):
    title = ""
    sheet = Rect.around(PAGE.x, PAGE.y, 1100, 660)

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.focus = 0
        self.time = 0.0
        self._by_pad = False
        self._repeating: tuple[str, float] | None = None

    def widgets(self) -> list[Widget]:
        """In the order that up and down go through them."""
        raise NotImplementedError

    def draw_page(self) -> None:
        """Everything under the widgets."""
        board(self.canvas, self.sheet, 0.96)
        self.canvas.text(self.title, self.sheet.x, self.sheet.top + 44, 34, p.GOLD, CENTRE, outlined=True)

    def back(self) -> None:
        self.window.pop()

    def back_button(self, label: str = "Back") -> Button:
        return Button(Rect(self.sheet.left + 36, self.sheet.bottom - 76, 170, 50), label, self.back)

    @property
    def focused(self) -> Widget:
        widgets = self.widgets()
        return widgets[self.focus % len(widgets)]

    def update(self, seconds: float) -> None:
        self.time += seconds
        if self._repeating and self.time >= self._repeating[1]:
            name = self._repeating[0]
            self._repeating = name, self.time + REPEAT_EVERY
            self.move(*MENU[name].value)

    def draw(self) -> None:
        self.canvas.look(self.window.stage.unit, *self._on_page(0, 0))
        self.draw_page()
        widgets = self.widgets()
        self.focus %= len(widgets)
        for index, widget in enumerate(widgets):
            widget.draw(self.canvas, index == self.focus)
        self.draw_hint(widgets[self.focus])

    def draw_hint(self, widget: Widget) -> None:
        spelling = self._by_pad and isinstance(widget, TextField)
        hint = shorten(SPELLING_HINT if spelling else widget.hint, 15, self.sheet.width - 72)
        self.canvas.text(hint, self.sheet.x, self.sheet.bottom - 98, 15, p.MUTED, CENTRE)

    def key_down(self, name: str) -> None:
        self._by_pad = name.startswith(PAD)
        match MENU.get(name):
            case Menu.BACK:
                self.back()
            case Menu.CHOOSE:
                self._use(None)
            case Menu() as way:
                self._repeating = name, self.time + REPEAT_DELAY
                self.move(*way.value)
            case None:
                self.focused.spell(name)

    def key_up(self, name: str) -> None:
        if self._repeating and self._repeating[0] == name:
            self._repeating = None

    def move(self, across: int, down: int) -> None:
        self.window.mixer.play("move")
        if not (across and self.focused.adjust(across)):
            self.focus = (self.focus + across + down) % len(self.widgets())

    def typed(self, text: str) -> None:
        self.focused.typed(text)

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        at = self._on_page(x, y)
        self.focus = next((i for i, each in enumerate(self.widgets()) if each.rect.holds(*at)), self.focus)

    def click(self) -> None:
        x, y = self._on_page(*self.mouse)
        if self.focused.rect.holds(x, y):
            self._use((x, y))

    def scroll(self, notches: float) -> None:
        if notches and self.focused.rect.holds(*self._on_page(*self.mouse)):
            self.focused.adjust(1 if notches > 0 else -1)

    def _use(self, clicked_at: tuple[float, float] | None) -> None:
        self.window.mixer.play("choose")
        try:
            if clicked_at is None:
                self.focused.choose()
            else:
                self.focused.click(*clicked_at)
        except BadInput as error:
            self.window.notice.show(str(error))

    def _on_page(self, x: float, y: float) -> tuple[float, float]:
        (width, height), unit = self.canvas.pixels, self.window.stage.unit
        return (x - width // 2) / unit + PAGE.x, (y - height // 2) / unit + PAGE.y
