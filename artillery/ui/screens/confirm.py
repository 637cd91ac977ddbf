"""The question that the window asks before anything that a player made is lost."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from artillery.ui.art import characters
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import wrap
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import LINE_GAP, paragraph
from artillery.ui.screens.menu import PAGE, MenuScreen
from artillery.ui.screens.widgets import PRIMARY, Button, Widget

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

TEXT_SIZE = 19


class Question(NamedTuple):
    title: str
    loss: str
    keep: str
    """The label of the safe answer, which is the one that Enter and Escape give at first."""
    lose: str


class Confirm(MenuScreen):
    sheet = Rect.around(PAGE.x, PAGE.y, 660, 300)

    def __init__(self, window: "GameWindow", question: Question, then: Callable[[], object]) -> None:
        super().__init__(window)
        self.title, self._question, self._then = question.title, question, then
        self._under = window.screens[-1]

    def widgets(self) -> list[Widget]:
        first = Rect(self.sheet.left + 36, self.sheet.bottom - 82, 284, 54)
        return [
            Button(first, self._question.keep, self.back, PRIMARY),
            Button(first.moved(304, 0), self._question.lose, self._go_ahead, p.RED),
        ]

    def draw_page(self) -> None:
        canvas, sheet = self.canvas, self.sheet
        self._under.draw()
        canvas.fill(canvas.view, p.INK, 0.7)
        super().draw_page()
        canvas.draw(characters.portrait(0, characters.Mood.SCARED), sheet.left + 96, sheet.y + 8, 3.4)
        lines = wrap(self._question.loss, TEXT_SIZE, sheet.width - 212)
        top = sheet.y - 6 - (len(lines) - 1) * (TEXT_SIZE + LINE_GAP) / 2
        paragraph(canvas, lines, sheet.left + 176, top, TEXT_SIZE)

    def _go_ahead(self) -> None:
        self.back()
        self._then()


def ask(window: "GameWindow", question: Question, then: Callable[[], object]) -> None:
    """It takes the place of any question that is still open."""
    if isinstance(window.screens[-1], Confirm):
        window.pop()
    window.push(Confirm(window, question, then))


def leave(window: "GameWindow", then: Callable[[], object]) -> None:
    """Do something that closes the open screens, after asking if one has edits that are not saved."""
    if loss := next(filter(None, (screen.unsaved for screen in window.screens)), ""):
        ask(window, Question("Discard your changes?", loss, "Keep editing", "Discard"), then)
    else:
        then()
