"""Keeping places apart. Spots are rows of (x, y)."""

from terrain.grid import Ints, distances

Point = tuple[int, int]

THING_GAP = 45


def away(spots: Ints, points: list[Point], gap: int) -> Ints:
    for point in points:
        spots = spots[distances(spots, point) >= gap]
    return spots
