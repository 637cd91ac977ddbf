"""Small pieces that the HUD and the menus share."""

from collections.abc import Sequence

from artillery.ui.art import marks
from artillery.ui.art.lettering import text_width
from artillery.ui.art.palette import INK, NAVY, PAPER, Colour
from artillery.ui.gfx.canvas import CENTRE, Canvas
from artillery.ui.gfx.rect import Rect

CAP_SIZE = 12
LINE_GAP = 5


def board(canvas: Canvas, rect: Rect, alpha: float = 0.93) -> None:
    canvas.panel(marks.plate(NAVY, 12), rect, alpha=alpha)


def bar(canvas: Canvas, rect: Rect, share: float, colour: Colour) -> None:
    canvas.panel(marks.PILL, rect, INK)
    if share > 0:
        inner = rect.inset(2)
        canvas.panel(marks.PILL, inner._replace(width=max(4, inner.width * min(share, 1))), colour)


def paragraph(canvas: Canvas, lines: Sequence[str], x: float, y: float, size: float) -> float:
    """`y` is the middle of the first line. Returns that of the line after the last."""
    for line in lines:
        canvas.text(line, x, y, size, PAPER)
        y += size + LINE_GAP
    return y


def keycaps(canvas: Canvas, names: tuple[str, ...], x: float, y: float) -> float:
    """A row of keys. Returns the x at which it ends."""
    for name in names:
        label = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}.get(name, name)
        width = max(22, round(text_width(label, CAP_SIZE)) + 14)
        canvas.draw(marks.keycap(width), x + width / 2, y)
        canvas.text(label, x + width / 2, y - 1, CAP_SIZE, INK, CENTRE)
        x += width + 3
    return x


def key_hint(canvas: Canvas, names: tuple[str, ...], words: str, x: float, y: float) -> float:
    x = keycaps(canvas, names, x, y) + 4
    canvas.text(words, x, y, 14, PAPER, outlined=True)
    return x + text_width(words, 14) + 18
