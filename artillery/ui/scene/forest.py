"""Trees, which grow, sway in the wind, burn and fall."""

import math

from artillery.rules.frames import Kind
from artillery.ui.art import props
from artillery.ui.art.palette import WHITE, Colour, mix
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.scene.state import Body, MatchState
from terrain.materials import Tree

GROWING_SECONDS = 0.7
FALLING_SECONDS = 1.3
VARIETIES = 3
CHARRED = (150, 84, 60)


class Forest:
    def __init__(self, state: MatchState) -> None:
        self._state = state
        self._time = 0.0
        self._planted = dict.fromkeys(state.trees, -math.inf)
        self._felled: dict[Tree, float] = {}

    def update(self, seconds: float) -> list[Tree]:
        """Returns the trees that have just begun to fall."""
        self._time += seconds
        standing = {tree: self._planted.get(tree, self._time) for tree in self._state.trees}
        fallen = [tree for tree in self._planted if tree not in standing]
        self._planted = standing
        self._felled = {tree: at for tree, at in self._felled.items() if self._time - at < FALLING_SECONDS}
        self._felled |= dict.fromkeys(fallen, self._time)
        return fallen

    def draw(self, canvas: Canvas) -> None:
        burning = [body for body in self._state.bodies.values() if body.kind == Kind.BLAZE]
        for tree, planted in self._planted.items():
            if not canvas.view.overlaps(
                Rect.around(tree.x, tree.y - tree.height, 4 * tree.crown, 3 * tree.height)
            ):
                continue
            sway = 0.02 * math.sin(self._time * 1.3 + tree.x) + 0.035 * self._state.status.wind
            growth = min(1, 0.1 + (self._time - planted) / GROWING_SECONDS)
            alight = any(_burns(blaze, tree) for blaze in burning)
            self._draw_tree(canvas, tree, sway, growth, CHARRED if alight else WHITE, 1)
            if alight:
                self._draw_fire(canvas, tree)
        for tree, felled in self._felled.items():
            share = (self._time - felled) / FALLING_SECONDS
            lean = (1 if tree.x % 2 else -1) * 1.7 * share**2
            self._draw_tree(canvas, tree, lean, 1, mix(WHITE, CHARRED, share / 2), min(1, 4 * (1 - share)))

    def _draw_tree(
        self, canvas: Canvas, tree: Tree, lean: float, growth: float, tint: Colour, alpha: float
    ) -> None:
        theme, height = self._state.theme, tree.height * growth
        stretch = height / props.TRUNK_HEIGHT
        canvas.draw(
            props.trunk(theme.trunk), tree.x, tree.y + 2, 1, lean, tall=stretch, colour=tint, alpha=alpha
        )
        x, y = tree.x + height * math.sin(lean), tree.y - height * math.cos(lean)
        crown = props.crown(theme.tree_shape, theme.foliage, tree.x % VARIETIES)
        size = growth * tree.crown / props.CROWN_RADIUS
        canvas.draw(crown, x, y, 1, 2 * lean, wide=size, tall=size, colour=tint, alpha=alpha)

    def _draw_fire(self, canvas: Canvas, tree: Tree) -> None:
        for index in range(7):
            x = tree.x + tree.crown * 0.7 * math.sin(index * 2.4)
            y = tree.y - tree.height + tree.crown * 0.6 * math.cos(index * 1.7) + 6
            flicker = math.sin(self._time * 11 + index * 2)
            canvas.draw(props.flame(), x, y, 1.5, 0.15 * flicker, tall=1 + 0.2 * flicker)


def _burns(blaze: Body, tree: Tree) -> bool:
    return abs(blaze.x - tree.x) < 8 and abs(blaze.y - tree.y) < 24
