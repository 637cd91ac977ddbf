"""Keeping the bitmap, the trees, the rivers and the zones up with what has been done to the land."""

from collections.abc import Iterator

import numpy as np

from artillery.rules.crumbling import crumble
from artillery.rules.events import Event, Planted, Reshaped, Surveyed
from artillery.rules.world import World
from terrain.grid import grown
from terrain.land import Land, bake, measure_clearance
from terrain.landscape import Landscape
from terrain.materials import Box
from terrain.records import table
from terrain.stored import pack


class Upkeep:
    def __init__(self, world: World, land: Land, landscape: Landscape) -> None:
        self._world, self._land, self._landscape = world, land, landscape
        self._changed: list[Box] = []
        self.saplings: list[Planted] = []
        """Those that have yet to grow."""
        self._count_trees()

    def bake(self) -> Iterator[Event]:
        """After each tick that has dug or built."""
        return self._reshaped(bake(self._land))

    def mend(self) -> Iterator[Event]:
        """Once all is at rest."""
        if not (self._changed or self.saplings):
            return
        landscape = self._landscape
        zones, trees = landscape.zones.copy(), list(landscape.trees)
        yield from self._reshaped([*self._crumble()])
        for sapling in self.saplings:
            yield from self._reshaped(landscape.plant(int(sapling.x), int(sapling.y)))
        yield from self._reshaped(landscape.mend(list(self._changed)))
        for box in self._changed:
            measure_clearance(self._land, box)
        self._changed, self.saplings = [], []
        if trees != landscape.trees or not np.array_equal(zones, landscape.zones):
            self._count_trees()
            yield Surveyed(pack(landscape.zones), list(landscape.trees))

    def _crumble(self) -> Iterator[Box]:
        for changed in self._changed:
            near = grown(changed, 1, 1, self._land.materials)
            while (speck := Box(*crumble(self._world, self._land, near))).right:
                yield speck

    def _reshaped(self, boxes: list[Box]) -> Iterator[Event]:
        self._changed += boxes
        for box in boxes:
            patch = self._land.materials[box.slices].tobytes()
            yield Reshaped(int(box.left), int(box.top), int(box.right - box.left), patch)

    def _count_trees(self) -> None:
        trunks = table(self._world.trees)
        trees = self._landscape.trees[: len(trunks)]
        self._world.tree_count, trunks[: len(trees)] = len(trees), trees
