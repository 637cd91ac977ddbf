"""Where the window looks: at the action, unless the player has taken over."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from artillery.ui.gfx.rect import Rect, clamp

Point = tuple[float, float]

ZOOMS = (0.42, 3.2)
"""Screen units for each pixel of the map."""
WHOLE_MAP_ZOOM = 0.22
NORMAL_ZOOM = 1.55
FRAMED = 0.62
"""The share of the screen within which the action is kept."""
SHORELINE = 40
OVERSHOOT = 260
SEA_DEPTH = 110
"""How much of the sea may show, in screen units: enough to hold the bars at the bottom."""
MAX_SHAKE = 13


class Interest(NamedTuple):
    main: Point
    """Never leaves the screen."""
    others: Sequence[Point] = ()
    widest: float = 1
    """The share of the player's zoom to which the camera may pull back to show the others."""
    leash: float = FRAMED
    """The share of the screen within which the main point stays."""
    within: Rect | None = None
    """Fit all the points into this part of the screen instead, however far back that takes."""


class Camera:
    def __init__(self, width: int, height: int) -> None:
        self._map = (width, height)
        self.screen = (1280.0, 720.0)
        self.x, self.y, self.zoom = width / 2, height * 0.6, 0.55
        self.chosen_zoom = NORMAL_ZOOM
        self.free = False
        self.steady = False
        self.aside = 0.0
        """How far right of the middle to keep the action, in screen units."""
        self.footer = 0.0
        """The height of anything extra that covers the bottom of the screen."""
        self._shake = 0.0
        self._time = 0.0

    @property
    def view(self) -> Rect:
        shake = self._shake / self.zoom
        x, y = self.x + shake * math.sin(self._time * 71), self.y + shake * math.sin(self._time * 53 + 1)
        return Rect.around(x, y, self.screen[0] / self.zoom, self.screen[1] / self.zoom)

    def uncovered(self, view: Rect) -> Rect:
        """The part of a view of the whole screen that is clear of a panel on the right, and of the footer."""
        unit = view.width / self.screen[0]
        return Rect(0, 0, view.width + 2 * min(self.aside, 0) * unit, view.height - self.footer * unit)

    def to_screen(self, x: float, y: float) -> Point:
        return (x - self.x) * self.zoom + self.screen[0] / 2, (y - self.y) * self.zoom + self.screen[1] / 2

    def to_map(self, x: float, y: float) -> Point:
        return self.x + (x - self.screen[0] / 2) / self.zoom, self.y + (y - self.screen[1] / 2) / self.zoom

    def pan(self, across: float, down: float) -> None:
        self.look_at(self.x + across / self.zoom, self.y + down / self.zoom)

    def look_at(self, x: float, y: float) -> None:
        self.x, self.y, self.free = x, y, True

    def magnify(self, factor: float) -> None:
        self.chosen_zoom = clamp(self.chosen_zoom * factor, *ZOOMS)

    def shake(self, strength: float) -> None:
        self._shake = 0 if self.steady else min(max(self._shake, strength), MAX_SHAKE)

    def update(self, seconds: float, interest: Interest | None, sea_y: float) -> None:
        self._time += seconds
        self._shake *= math.exp(-7 * seconds)
        if interest and interest.within and not self.free:
            self._fit(seconds, interest, interest.within)
        elif interest and not self.free:
            self._follow(seconds, interest)
        elif self.free:
            self.zoom += (self.chosen_zoom - self.zoom) * _ease(9, seconds)
        half_height = self.screen[1] / 2 / self.zoom
        self.y = min(self.y, sea_y + (SEA_DEPTH + self.footer) / self.zoom - half_height)
        if self.free:
            self.x = clamp(self.x, -OVERSHOOT, self._map[0] + OVERSHOOT)
            self.y = max(self.y, min(-OVERSHOOT, sea_y - half_height))

    def _fit(self, seconds: float, interest: Interest, rect: Rect) -> None:
        xs, ys = zip(interest.main, *interest.others, strict=True)
        fit = min(rect.width / (max(xs) - min(xs) + 1), rect.height / (max(ys) - min(ys) + 1))
        zoom, ease = clamp(fit, WHOLE_MAP_ZOOM, self.chosen_zoom), _ease(6, seconds)
        self.zoom += (zoom - self.zoom) * ease
        self.x += ((min(xs) + max(xs)) / 2 + (self.screen[0] / 2 - rect.x) / zoom - self.x) * ease
        self.y += ((min(ys) + max(ys)) / 2 + (self.screen[1] / 2 - rect.y) / zoom - self.y) * ease

    def _follow(self, seconds: float, interest: Interest) -> None:
        xs, ys = zip(interest.main, *interest.others, strict=True)
        clear = self.screen[0] - 2 * abs(self.aside), self.screen[1] - self.footer
        width, height = (side * FRAMED for side in clear)
        fit = min(width / (max(xs) - min(xs) + 1), height / (max(ys) - min(ys) + 1))
        zoom = clamp(fit, max(self.chosen_zoom * interest.widest, ZOOMS[0]), self.chosen_zoom)
        self.zoom += (zoom - self.zoom) * _ease(2.4, seconds)

        leash = Rect.around(*interest.main, *(side * interest.leash / self.zoom for side in clear))
        x, y = leash.nearest((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
        # There is only sea beside the map, so it looks no further that way than the action makes it.
        inland = min(clear[0] / 2 / self.zoom - SHORELINE, self._map[0] / 2)
        x = clamp(x, min(inland, leash.right), max(self._map[0] - inland, leash.left))
        x, y = x - self.aside / self.zoom, y + self.footer / 2 / self.zoom
        # It drifts while the action is comfortably in view, and hurries when it is not.
        ease = _ease(3 if leash.holds(self.x, self.y) else 9, seconds)
        self.x += (x - self.x) * ease
        self.y += (y - self.y) * ease


def _ease(rate: float, seconds: float) -> float:
    return 1 - math.exp(-rate * seconds)
