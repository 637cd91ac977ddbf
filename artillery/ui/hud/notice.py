"""A message that shows over any screen for a while."""

from artillery.ui.art import marks
from artillery.ui.art.lettering import text_width, wrap
from artillery.ui.art.palette import INK, PAPER
from artillery.ui.gfx.canvas import CENTRE, Canvas
from artillery.ui.gfx.rect import Rect

SIZE = 17
WIDTH = 1000
LETTERS_A_SECOND = 16


class Notice:
    def __init__(self) -> None:
        self.text = ""
        self._left = 0.0

    def show(self, text: str) -> None:
        self.text, self._left = text, 2 + len(text) / LETTERS_A_SECOND

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.text = ""

    def draw(self, canvas: Canvas) -> None:
        if lines := wrap(self.text, SIZE, WIDTH):
            width, height = max(text_width(line, SIZE) for line in lines) + 44, 24 * len(lines) + 24
            rect, fade = Rect.around(canvas.view.x, 104 + height / 2, width, height), min(1, 3 * self._left)
            canvas.panel(marks.plate(PAPER), rect, alpha=fade)
            for row, line in enumerate(lines):
                canvas.text(line, rect.x, rect.top + 24 * (row + 1), SIZE, INK, CENTRE, alpha=fade)
