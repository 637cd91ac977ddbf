"""Growing and felling trees."""

from collections.abc import Iterable

import numpy as np

from terrain.grid import grown
from terrain.materials import Bitmap, Box, Material, Tree

HALF_TRUNK = 5
ROOTS = 10
"""How far a trunk reaches below its foot, to meet the ground on a slope."""
SPACING = 50
HEIGHTS = (52, 96)
SHORTEST = 24


def trunk_box(tree: Tree, materials: Bitmap) -> Box:
    return grown(Box(tree.x, tree.y - tree.height, tree.x + 1, tree.y + ROOTS), HALF_TRUNK, 0, materials)


def grow(materials: Bitmap, tree: Tree) -> None:
    trunk = materials[trunk_box(tree, materials).slices]
    trunk[trunk == Material.AIR.value] = Material.TRUNK


def fell(materials: Bitmap, tree: Tree) -> None:
    trunk = materials[trunk_box(tree, materials).slices]
    trunk[trunk == Material.TRUNK.value] = Material.AIR


def stands(materials: Bitmap, tree: Tree) -> bool:
    """A tree falls once its trunk is cut more than half through, or the ground under its middle is gone."""
    height, width = materials.shape
    if not (0 <= tree.x < width and 0 < tree.y < height) or materials[tree.y, tree.x] < Material.SAND:
        return False
    trunk = materials[trunk_box(tree, materials)._replace(bottom=tree.y).slices]
    return bool(((trunk >= Material.TRUNK.value).sum(axis=1) > HALF_TRUNK).all())


def sprout(materials: Bitmap, x: int, y: int, others: Iterable[Tree]) -> Tree | None:
    """Grow a tree on the ground pixel (x, y), as tall as there is room for, if it is dry and not crowded."""
    if not HALF_TRUNK <= x < materials.shape[1] - HALF_TRUNK or y < SHORTEST:
        return None
    if any(abs(other.x - x) < SPACING and abs(other.y - y) < HEIGHTS[1] + ROOTS for other in others):
        return None
    if (materials[y - 1 : y + ROOTS, x - HALF_TRUNK : x + HALF_TRUNK + 1] == Material.WATER.value).any():
        return None
    # The place decides the size, so that no random stream has to be saved with a match.
    wanted = HEIGHTS[0] + (x * 7919 + y * 104_729) % (HEIGHTS[1] - HEIGHTS[0])
    above = materials[y - 1 :: -1, x][: 2 * HEIGHTS[1]]
    blocked = np.flatnonzero(above)
    room = int(blocked[0]) if blocked.size else above.size
    height = min(wanted, room * 3 // 5)
    if height < SHORTEST:
        return None
    tree = Tree(x, y, height, crown=min(18 + height // 3, height * 2 // 3))
    grow(materials, tree)
    return tree
