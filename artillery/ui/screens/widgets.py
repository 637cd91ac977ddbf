"""Buttons, choices and text fields. A menu makes them afresh from its state for every frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase, digits
from typing import Generic, TypeVar

from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten, text_width
from artillery.ui.art.shapes import Art
from artillery.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from artillery.ui.gfx.rect import Rect

T = TypeVar("T")

PRIMARY = (62, 168, 82)
WELL = (24, 28, 54)
LABEL_SHARE = 0.42
"""How much of a labelled widget's width its label takes."""


LETTERS = ascii_lowercase + " " + digits
SPELLING_KEYS = {"Pad x": "a", "Pad y": "\b"}
SPELLING_WHEEL = {"Pad leftshoulder": -1, "Pad rightshoulder": 1}
SPELLING_HINT = "X adds a letter, LB and RB change it, and Y rubs it out."


@dataclass
class Widget:
    rect: Rect
    label: str
    hint: str = field(default="", kw_only=True)

    def draw(self, canvas: Canvas, focused: bool) -> None: ...

    def choose(self) -> None: ...

    def click(self, x: float, y: float) -> None:
        self.choose()

    def adjust(self, step: int) -> bool:
        """False if left and right mean nothing to it."""
        return False

    def typed(self, text: str) -> None: ...

    def spell(self, button: str) -> None: ...

    @property
    def well(self) -> Rect:
        """The part that holds the value."""
        taken = self.rect.width * LABEL_SHARE if self.label else 0
        return self.rect._replace(left=self.rect.left + taken, width=self.rect.width - taken)

    def draw_well(self, canvas: Canvas, focused: bool) -> None:
        canvas.text(self.label, self.rect.left, self.rect.y, 16, p.GOLD if focused else p.MUTED)
        draw_focus(canvas, self.well, focused)
        canvas.panel(marks.plate(WELL, 8), self.well)


def draw_focus(canvas: Canvas, rect: Rect, focused: bool) -> None:
    if focused:
        canvas.panel(marks.plate(p.GOLD, 13), rect.inset(-4.5))


def draw_slot(canvas: Canvas, rect: Rect, picture: Art, count: str, *, ready: bool, focused: bool) -> None:
    """A weapon in a grid."""
    draw_focus(canvas, rect, focused)
    canvas.panel(marks.plate(p.SLATE if ready else WELL, 8), rect)
    canvas.draw(picture, rect.x, rect.y, 1.3 if focused else 1.15, alpha=1 if ready else 0.3)
    canvas.text(
        count, rect.right - 4, rect.bottom - 11, 15, p.GOLD if ready else p.MUTED, RIGHT, outlined=True
    )


@dataclass
class Button(Widget):
    act: Callable[[], object]
    colour: p.Colour = p.SLATE
    picture: Art | None = None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, size = self.rect, min(24, self.rect.height * 0.43)
        draw_focus(canvas, rect, focused)
        canvas.panel(marks.plate(p.mix(self.colour, p.WHITE, 0.12 * focused), 9, 4), rect)
        if self.picture:
            canvas.draw(self.picture, rect.left + 34 if self.label else rect.x, rect.y - 2, rect.height / 52)
        canvas.text(
            shorten(self.label, size, rect.width - 14),
            rect.x,
            rect.y - 2,
            size,
            p.WHITE,
            CENTRE,
            outlined=True,
        )

    def choose(self) -> None:
        self.act()


@dataclass
class Choice(Widget, Generic[T]):
    options: Sequence[T]
    value: T
    change: Callable[[T], object]
    show: Callable[[T], str] = lambda value: str(value).replace("_", " ").capitalize()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self.draw_well(canvas, focused)
        well = self.well
        canvas.text(shorten(self.show(self.value), 16, well.width - 64), well.x, well.y, 16, p.PAPER, CENTRE)
        for side in (-1, 1):
            x = well.x + side * (well.width / 2 - 18)
            canvas.draw(marks.arrow(), x, well.y, 0.85, wide=side, colour=p.GOLD if focused else p.MUTED)

    def choose(self) -> None:
        self.adjust(1)

    def click(self, x: float, y: float) -> None:
        self.adjust(-1 if self.well.left <= x < self.well.left + self.well.width / 3 else 1)

    def adjust(self, step: int) -> bool:
        index = self.options.index(self.value) + step if self.value in self.options else 0
        self.change(self.options[index % len(self.options)])
        return True


def toggle(rect: Rect, label: str, value: bool, change: Callable[[bool], object], hint: str = "") -> Widget:
    return Choice(rect, label, (False, True), value, change, lambda on: "On" if on else "Off", hint=hint)


@dataclass
class TextField(Widget):
    value: str
    change: Callable[[str], object]
    placeholder: str = ""
    colour: p.Colour = p.PAPER
    longest: int = 24

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self.draw_well(canvas, focused)
        well, shown = self.well, self.value[-self.longest :]
        while text_width(shown, 16) > well.width - 28:
            shown = shown[1:]
        canvas.text(
            shown or self.placeholder, well.left + 12, well.y, 16, self.colour, alpha=1 if shown else 0.6
        )
        if focused:
            canvas.fill(Rect(well.left + 12 + text_width(shown, 16), well.y - 9, 2, 18), p.GOLD)

    def typed(self, text: str) -> None:
        self.change(self.value[:-1] if text == "\b" else (self.value + text)[: self.longest])

    def spell(self, button: str) -> None:
        """A gamepad adds a letter, takes one away, or turns the last one like a wheel."""
        if turn := SPELLING_WHEEL.get(button):
            place = LETTERS.find(self.value[-1:].lower()) + turn if self.value else 0
            start = self.value[:-1]
            letter = LETTERS[place % len(LETTERS)]
            self.change(start + (letter if start[-1:].strip() else letter.upper()))
        elif button in SPELLING_KEYS:
            letter = SPELLING_KEYS[button]
            self.typed(letter if self.value[-1:].strip() else letter.upper())
