"""A column that is written from the top down, afresh for every frame."""

from collections.abc import Callable

from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten, text_width, wrap
from artillery.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import bar
from artillery.ui.scene.camera import Point
from artillery.ui.screens.widgets import Button, Widget

SIZE = 13
ROW = 19
LEADING = 1.3


class Sheet:
    def __init__(self, canvas: Canvas, rect: Rect, mouse: Point, widgets: list[Widget]) -> None:
        """Whatever can be clicked is added to `widgets`."""
        self.canvas, self.rect, self.mouse, self.widgets = canvas, rect, mouse, widgets
        self.y = rect.top

    def row(self, height: float = ROW) -> Rect:
        self.y += height
        return Rect(self.rect.left, self.y - height, self.rect.width, height)

    def rows_left(self, height: float = ROW) -> int:
        return max(int((self.rect.bottom - self.y) / height), 0)

    def write(self, words: str, colour: p.Colour = p.PAPER, size: float = SIZE, most: int = 8) -> None:
        lines = wrap(words, size, self.rect.width)
        shown = min(most, self.rows_left(size * LEADING))
        for index, line in enumerate(lines[:shown], 1):
            line = shorten(" ".join(lines[index - 1 :]), size, self.rect.width) if index == shown else line
            self.canvas.text(line, self.rect.left, self.row(size * LEADING).y, size, colour)

    def heading(self, words: str, note: str = "") -> None:
        row = self.row(ROW + 7).moved(0, 3)
        self.canvas.text(words, row.left, row.y, SIZE + 1, p.GOLD)
        self.canvas.text(note, row.right, row.y, SIZE - 1, p.MUTED, RIGHT)

    def fact(
        self, label: str, value: str, colour: p.Colour = p.MUTED, value_colour: p.Colour = p.PAPER
    ) -> None:
        row = self.row(ROW - 1)
        label = shorten(label, SIZE, row.width * 0.68)
        self.canvas.text(label, row.left, row.y, SIZE, colour)
        room = row.width - text_width(label, SIZE) - 12
        self.canvas.text(shorten(value, SIZE, room), row.right, row.y, SIZE, value_colour, RIGHT)

    def meter(self, label: str, share: float, value: str, colour: p.Colour, note: str = "") -> None:
        row = self.row()
        track = Rect(row.left + 84, row.y - 8, row.width - 122, 16)
        self.canvas.text(shorten(label, SIZE, 82), row.left, row.y, SIZE, p.MUTED)
        bar(self.canvas, track, share, colour)
        self.canvas.text(shorten(note, SIZE - 2, track.width - 12), track.left + 6, row.y, SIZE - 2, p.PAPER)
        self.canvas.text(value, row.right, row.y, SIZE, p.PAPER, RIGHT)

    def put(self, widget: Widget) -> None:
        widget.draw(self.canvas, widget.rect.holds(*self.mouse))
        self.widgets.append(widget)

    def link(self, rect: Rect, label: str, act: Callable[[], object], *, lit: bool = False) -> bool:
        """Make a place clickable, for the caller to draw on. True if the mouse is over it."""
        self.widgets.append(Button(rect, label, act))
        over = rect.holds(*self.mouse)
        if lit or over:
            self.canvas.panel(marks.PILL, rect, p.SLATE, 1 if lit else 0.6)
        return over

    def tab(self, rect: Rect, label: str, act: Callable[[], object], *, lit: bool = False) -> None:
        self.canvas.panel(marks.PILL, rect, p.INK, 0.5)
        self.link(rect, label, act, lit=lit)
        self.canvas.text(label, rect.x, rect.y, SIZE, p.GOLD if lit else p.PAPER, CENTRE)


def split(rect: Rect, count: int, gap: float = 4) -> list[Rect]:
    width = (rect.width + gap) / count
    return [Rect(rect.left + index * width, rect.top, width - gap, rect.height) for index in range(count)]
