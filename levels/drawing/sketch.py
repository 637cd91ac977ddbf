"""A map as geometry, before it has pixels.

Lengths are pixels of a default map, and y is the height above the sea. A style shapes the soil, weathers
it, and then stands props on the result.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np
import shapely
from numpy.random import Generator
from shapely import LineString, Polygon

from levels.drawing.figures import Knot, Shape, curve, weathered
from terrain.materials import Material

T = TypeVar("T")

HEIGHT = 1200
NARROWEST = 2200
"""Every sketch has at least this much room; a smaller map is drawn at a smaller scale."""


class Plot(NamedTuple):
    """A level stretch of ground."""

    left: float
    right: float
    y: float

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    def at(self, share: float) -> float:
        return self.left + share * self.width

    def knots(self, level: float = 0.55) -> list[Knot]:
        """The ends of its middle part. The rest is left for the slopes to its neighbours."""
        return [(self.at(0.5 - level / 2), self.y), (self.at(0.5 + level / 2), self.y)]


@dataclass
class Sketch:
    width: float
    height: float
    seabed: float
    roughness: float
    rng: Generator
    soil: Shape = field(default_factory=Polygon)
    veins: list[Shape] = field(default_factory=list)
    """Where the soil is rock instead."""
    props: list[tuple[Material, Shape]] = field(default_factory=list)
    """They stand behind the soil, and later ones in front of earlier ones."""
    fords: list[Knot] = field(default_factory=list)
    """Level ground for rivers, the best first."""
    mirrored: bool = False
    """Whether the east half is to be a reflection of the west."""

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.rng.random()

    def chance(self, odds: float) -> bool:
        return self.rng.random() < odds

    def side(self) -> int:
        return 1 if self.chance(0.5) else -1

    def pick(self, *cards: T) -> T:
        return cards[self.rng.integers(len(cards))]

    def deal(self, cards: Sequence[T], count: int) -> list[T]:
        """Random picks that repeat only once every card has been used."""
        decks = [self.rng.permutation(len(cards)) for _ in range(count // len(cards) + 1)]
        return [cards[index] for index in np.concatenate(decks)[:count]]

    def spans(self, left: float, right: float, typical: float, least: int = 1) -> list[tuple[float, float]]:
        """Cut a stretch into uneven parts."""
        shares = self.rng.uniform(0.85, 1.15, max(least, round((right - left) / typical)))
        return list(pairwise([left, *(left + (right - left) * shares.cumsum() / shares.sum()).tolist()]))

    def add(self, *shapes: Shape) -> None:
        self.soil = shapely.union_all([self.soil, *shapes])

    def cut(self, *shapes: Shape) -> None:
        self.soil = self.soil.difference(shapely.union_all(shapes))

    def land(self, knots: Sequence[Knot]) -> None:
        """Add ground from the seabed up to a smooth skyline."""
        floor = min(self.seabed, *(y for _, y in knots)) - 100
        self.add(Polygon([*curve(knots), (knots[-1][0], floor), (knots[0][0], floor)]))

    def weather(self) -> None:
        self.soil = weathered(self.soil, 0.25 + 1.3 * self.roughness, self.rng)

    def build(self, material: Material, *shapes: Shape) -> None:
        self.props.append((material, shapely.union_all(shapes)))

    def touches(self, shape: Shape) -> bool:
        return self.soil.intersects(shape) or any(prop.intersects(shape) for _, prop in self.props)

    def ground(self, x: float, near: float | None = None) -> float:
        """The height of the soil's top at x: the highest, or the floor nearest to a given height."""
        column = self.soil.intersection(LineString([(x, self.seabed - 50), (x, self.height)]))
        floors = [part.bounds[3] for part in shapely.get_parts(column) if not part.is_empty]
        wanted = self.height if near is None else near
        return float(min(floors, key=lambda y: abs(y - wanted), default=self.seabed))
