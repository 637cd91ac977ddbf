"""A rectangle on the screen, with y downwards."""

from typing import NamedTuple


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    def inset(self, margin: float) -> "Rect":
        return Rect.around(self.x, self.y, self.width - 2 * margin, self.height - 2 * margin)

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.left + x, self.top + y, self.width, self.height)

    def fitted(self, width: float, height: float) -> "Rect":
        """The largest rectangle of these proportions that fits in the middle of this one."""
        scale = min(self.width / width, self.height / height)
        return Rect.around(self.x, self.y, width * scale, height * scale)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.left + self.width and self.top <= y < self.top + self.height

    def overlaps(self, other: "Rect") -> bool:
        left, top, width, height = other
        return -width < left - self.left < self.width and -height < top - self.top < self.height

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        return clamp(x, self.left, self.right), clamp(y, self.top, self.bottom)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
