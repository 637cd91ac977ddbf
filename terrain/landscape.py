"""The land of a match, with the rivers, trees and zones that follow it as it is blown apart."""

from collections.abc import Iterable
from typing import Self

import numpy as np

from terrain import zoning
from terrain.grid import grown, in_cells, overlap, surface, whole
from terrain.materials import CELL, Bitmap, Box, Tree, Zone
from terrain.rivers import drain
from terrain.stored import LandscapeData, pack, unpack
from terrain.trees import SPACING, fell, sprout, stands, trunk_box

SAPLING_OFFSETS = (0, -SPACING - 4, SPACING + 4)
SAPLING_REACH = 48
"""How far above or below its point a sapling finds ground."""


class Landscape:
    """Materials and zones are changed in place, so kernels can hold on to both arrays."""

    def __init__(
        self,
        materials: Bitmap,
        sea_y: int,
        trees: Iterable[Tree] = (),
        outlines: Iterable[zoning.Outline] | None = None,
    ) -> None:
        """Zones are derived from the terrain, unless `outlines` is given; then there are only those."""
        self.materials = np.ascontiguousarray(materials)
        self.sea_y = sea_y
        self.trees = list(trees)
        cells = in_cells(whole(materials))
        self.zones: Bitmap = np.zeros((cells.bottom, cells.right), np.uint8)
        self.derived = outlines is None
        if outlines is None:
            zoning.derive(self.materials, self.trees, self.zones, cells)
        else:
            zoning.outlined(outlines, self.zones)

    def zone_at(self, x: float, y: float) -> Zone:
        height, width = self.materials.shape
        if 0 <= x < width and 0 <= y < height:
            return Zone(self.zones[int(y) // CELL, int(x) // CELL])
        return Zone.OPEN

    def mend(self, changed: list[Box]) -> list[Box]:
        """Catch up with craters and building in some boxes. Returns where this changed the materials."""
        changed = [grown(box, 0, 0, self.materials) for box in changed]
        changed = [box for box in changed if box.left < box.right and box.top < box.bottom]
        fallen = [tree for tree in self.trees if self._toppled(tree, changed)]
        for tree in fallen:
            fell(self.materials, tree)
            self.trees.remove(tree)
        stumps = [trunk_box(tree, self.materials) for tree in fallen]
        drained = [dry for box in changed + stumps if (dry := drain(self.materials, box))]

        if self.derived:
            for cells in [*map(in_cells, changed + drained), *map(zoning.grove, fallen)]:
                self._derive(cells)
        else:
            self._shrink_outlines(fallen, drained)
        return stumps + drained

    def plant(self, x: int, y: int) -> list[Box]:
        """Grow a few trees on the ground round a point, and return the boxes of their trunks."""
        planted = []
        for column in (x + offset for offset in SAPLING_OFFSETS):
            foot = self._ground_near(column, y)
            if foot is not None and (tree := sprout(self.materials, column, foot, self.trees)):
                self.trees.append(tree)
                planted.append(trunk_box(tree, self.materials))
                shaded = self.zones[grown(zoning.grove(tree), 0, 0, self.zones).slices]
                np.maximum(shaded, Zone.FOREST.value, out=shaded)
        return planted

    def dump(self) -> LandscapeData:
        height, width = self.materials.shape
        materials, zones = pack(self.materials), pack(self.zones)
        return LandscapeData(width, height, int(self.sea_y), materials, zones, [*self.trees], self.derived)

    @classmethod
    def restore(cls, data: LandscapeData) -> Self:
        materials, zones = unpack(data)
        landscape = cls(materials, data.sea_y, data.trees, outlines=[])
        landscape.zones, landscape.derived = zones, data.derived
        return landscape

    def _toppled(self, tree: Tree, changed: list[Box]) -> bool:
        trunk = trunk_box(tree, self.materials)
        return any(overlap(trunk, box) for box in changed) and not stands(self.materials, tree)

    def _derive(self, cells: Box) -> None:
        zoning.derive(self.materials, self.trees, self.zones, grown(cells, *zoning.REACH, self.zones))

    def _shrink_outlines(self, fallen: list[Tree], drained: list[Box]) -> None:
        """A listed forest or river becomes open ground where it has lost its trees or its water."""
        for tree in fallen:
            cells = grown(zoning.grove(tree), *zoning.REACH, self.zones)
            zones = self.zones[cells.slices]
            wooded = zoning.under_trees(self.trees, cells).any(axis=0)
            zones[(zones == Zone.FOREST.value) & ~wooded] = Zone.OPEN
        for box in drained:
            cells = grown(in_cells(box), *zoning.REACH, self.zones)
            zones = self.zones[cells.slices]
            wet = zoning.by_water(self.materials, self.zones, cells).any(axis=0)
            zones[(zones == Zone.RIVER.value) & ~wet] = Zone.OPEN

    def _ground_near(self, x: int, y: int) -> int | None:
        column = grown(Box(x, y, x + 1, y), 0, SAPLING_REACH, self.materials)
        if column.left == column.right:
            return None
        _, depths = surface(self.materials[column.slices])
        feet = [column.top + int(depth) for depth in depths if 0 < depth < self.sea_y - column.top]
        return min(feet, key=lambda foot: abs(foot - y), default=None)
