"""The sky, the distant hills, the sea, and whatever blows about in the wind."""

from typing import NamedTuple

import numpy as np

from artillery.ui.art import marks, props
from artillery.ui.art.palette import INK, PAPER, WHITE, Colour, mix
from artillery.ui.gfx.canvas import Array, Canvas
from artillery.ui.gfx.rect import Rect
from levels.themes import Theme

CLOUDS = 7
DRIFTERS = 46
HILL_COLUMNS = 110
TREE_SPACING = 17
WAVE_COLUMNS = 96
WIND_SPEED = 260
"""How fast the strongest wind carries a leaf, in units a second."""

# For each kind of drift: its art, its size and how fast it sinks.
DRIFTS = {
    "leaves": (marks.LEAF, 0.75, 34),
    "snow": (marks.DOT, 0.34, 46),
    "sand": (marks.DOT, 0.2, 12),
    "embers": (marks.SPARK, 0.55, -26),
}


class Hills(NamedTuple):
    nearness: float
    parallax: float
    base: float
    height: float

    def heights(self, along: Array) -> Array:
        """Above the horizon. The furthest range has peaks, and the others roll."""
        x = along / 190 + 10 * self.nearness
        if self.nearness:
            relief: Array = 0.5 + 0.35 * np.sin(x * 1.3) + 0.2 * np.sin(x * 3.1 + 2)
        else:
            relief = 1 - 0.62 * abs(np.sin(x * 0.9)) - 0.3 * abs(np.sin(x * 2.3 + 1)) + 0.04 * np.sin(9 * x)
        return self.base + self.height * relief


RANGES = (Hills(0, 0.06, 170, 150), Hills(0.5, 0.13, 105, 62), Hills(1, 0.22, 40, 52))


class Backdrop:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._time = 0.0
        self._blown = 0.0
        self._wind = 0.0
        dice = np.random.default_rng(1)
        self._clouds = dice.random((CLOUDS, 2)).tolist()
        self._drifters = dice.random((DRIFTERS, 4))

    def update(self, seconds: float, wind: float) -> None:
        self._time += seconds
        self._wind += (wind - self._wind) * min(1, 2 * seconds)
        self._blown += self._wind * WIND_SPEED * seconds

    def draw_sky(self, canvas: Canvas, pan: float, shore: float, lavish: bool) -> None:
        """In screen units. `pan` is the camera's x, and `shore` is the sea's height on the screen."""
        theme, view = self._theme, canvas.view
        # The horizon follows the sea only part of the way, which makes it look far off.
        horizon = min(shore, view.height * 0.72 + shore * 0.16)
        edges, top = np.array([0, view.width]), np.full(2, -4.0)
        canvas.ribbon(edges, top, horizon + 4, (theme.sky_top, theme.sky_bottom))
        sun = view.width * 0.78 - pan * 0.02, horizon - view.height * 0.66
        for size, alpha in ((8, 0.12), (6, 0.2), (4.4, 1))[0 if lavish else 2 :]:
            canvas.draw(marks.DOT, *sun, size, colour=mix(theme.sky_bottom, PAPER, 0.8), alpha=alpha)
        lit = mix(theme.sky_bottom, WHITE, 0.6 if sum(theme.sky_top) > 250 else 0)
        for index, (depth, height) in enumerate(self._clouds):
            travel = (self._blown * 0.12 + self._time * 3 - pan * 0.1) * (0.5 + depth)
            x = (index / CLOUDS * (view.width + 300) + travel) % (view.width + 300) - 150
            y = horizon - view.height * (0.42 + 0.42 * height)
            canvas.draw(
                props.cloud(index % 4), x, y, 0.6 + 0.8 * depth, colour=lit, alpha=0.55 + 0.35 * depth
            )
        self._draw_hills(canvas, pan, horizon, min(shore + 20, view.height), lavish)

    def _draw_hills(self, canvas: Canvas, pan: float, horizon: float, bottom: float, lavish: bool) -> None:
        theme, step = self._theme, canvas.view.width / HILL_COLUMNS
        feet = [*(horizon - hills.base + 6 for hills in RANGES[1:]), bottom]
        for hills, foot in zip(RANGES, feet, strict=True):
            # Columns are fixed to the hills, not to the screen, or the peaks would crawl as it pans.
            shift = pan * hills.parallax
            along = (np.arange(HILL_COLUMNS + 2) + shift // step) * step
            colour = mix(mix(theme.far_hills, theme.sky_top, 0.16), theme.near_hills, hills.nearness)
            if hills.nearness and lavish:
                self._draw_woods(canvas, hills, shift, horizon, mix(colour, INK, 0.05))
            hazy = mix(colour, theme.sky_bottom, 0.4)
            canvas.ribbon(along - shift, horizon - hills.heights(along), foot, (colour, hazy))

    def _draw_woods(self, canvas: Canvas, hills: Hills, shift: float, horizon: float, colour: Colour) -> None:
        plots = np.arange(-1, canvas.view.width // TREE_SPACING + 3) + shift // TREE_SPACING
        plots = plots[np.sin(plots * 0.31) + np.sin(plots * 0.83) > 0.35]
        along, sizes = plots * TREE_SPACING, (0.45 + 0.5 * hills.nearness) * (1 + 0.25 * np.sin(plots * 5.1))
        places = np.column_stack([along - shift, horizon - hills.heights(along)])
        tints = np.tile((*np.divide(colour, 255), 1), (len(plots), 1))
        canvas.scatter(props.far_tree(self._theme.tree_shape), 1, places, sizes, 0 * sizes, tints)

    def draw_far_sea(self, canvas: Canvas, sea_y: float) -> None:
        sea, sky = self._theme.sea, self._theme.sky_bottom
        for index, (rise, haze) in enumerate(((26, 0.45), (14, 0.25))):
            colour = mix(sea, sky, haze)
            self._wave(canvas, sea_y - rise, sea_y + 12, index, (colour, colour), (1, 1))

    def draw_near_sea(self, canvas: Canvas, sea_y: float) -> None:
        sea = self._theme.sea
        foam, deep = mix(sea, WHITE, 0.75), mix(sea, INK, 0.55)
        self._wave(canvas, sea_y - 2, sea_y, 2, (foam, foam), (0.85, 0.85))
        self._wave(canvas, sea_y + 0.5, sea_y + 70, 2, (mix(sea, WHITE, 0.14), sea), (0.86, 0.96))
        self._wave(canvas, sea_y + 26, sea_y + 70, 3, (sea, sea), (0.6, 0.6))
        self._wave(canvas, sea_y + 54, canvas.view.bottom, 4, (mix(sea, deep, 0.25), deep), (1, 1))

    def _wave(
        self,
        canvas: Canvas,
        level: float,
        bottom: float,
        index: int,
        colours: tuple[Colour, Colour],
        alphas: tuple[float, float],
    ) -> None:
        view = canvas.view
        if level - 8 < view.bottom:
            xs = np.linspace(view.left, view.right, WAVE_COLUMNS)
            roll = self._time * (1.1 + 0.2 * index) * (-1) ** index + 2 * index
            swell = np.sin(xs / (20 + 4 * index) + roll) + 0.6 * np.sin(xs / 61 - 0.7 * roll)
            canvas.ribbon(xs, level + swell * (1.3 + 0.5 * index), bottom, colours, alphas)

    def draw_drift(self, canvas: Canvas, camera: Rect) -> None:
        """In screen units, wrapping round the edges so that the wind can always be read."""
        art, size, sinking = DRIFTS[self._theme.drift]
        x, y, depth, phase = self._drifters.T
        near, flutter = 0.6 + 0.6 * depth, np.sin(self._time * (1 + 2 * phase) + 40 * phase)
        width, height = canvas.view.width + 40, canvas.view.height + 40
        x = (x * width + (self._blown - camera.x) * near + 12 * flutter) % width - 20
        y = (y * height + (self._time * sinking - camera.y) * near) % height - 20
        tints = np.outer(0.5 + 0.45 * depth, (*np.divide(self._theme.drift_colour, 255), 1))
        canvas.scatter(art, size, np.column_stack([x, y]), size * near, flutter + 9 * phase, tints)
