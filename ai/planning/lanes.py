"""Lanes: the arcs by which shots would get to their marks, were the land out of the way."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.trials.aiming import FULL_SPEED
from artillery.rules.bodies import COVER
from artillery.rules.world import GRAVITY
from terrain import grid
from terrain.grid import Floats, lengths
from terrain.jit import kernel
from terrain.land import Land, material_at
from terrain.materials import Material
from terrain.records import Record, Rows

_LOFTS = np.array([0.0, 0.06, 0.13, 0.22, 0.33, 0.46, 0.62, 0.8, 0.97])
"""From the flattest arc that full power gives, 0, to the highest, 1."""
_KEPT = 2
"""For each place and mark."""
_STEPS = 200
_NEAR_ENOUGH = 30.0
_HALF_OPEN = 150.0
"""The px of land that leave a lane half open."""


class Plug(Record):
    """A stretch of one lane that lies in the land."""

    lane: int
    x: int
    y: int
    length: float
    seconds: float


class Lanes:
    def __init__(self, land: Land, sea_y: float, places: Floats, marks: Floats, *, lob: bool = True) -> None:
        """The thinnest few from each place to each mark, in still air."""
        lofts = _LOFTS if lob else _LOFTS[:1]
        start, end = np.tile(places, (len(marks), 1)).T[..., None], marks.repeat(len(places), 0).T[..., None]
        dx, dy = end - start
        seconds = _flight_times(dx, dy, lofts).reshape(-1, 1)
        start, end = start.repeat(len(lofts), axis=1), end.repeat(len(lofts), axis=1)
        share = np.linspace(0, 1, _STEPS + 1)
        time = seconds * share
        points = start + (end - start) * share
        points[1] += 0.5 * GRAVITY * time * (time - seconds)
        steps, points, time = lengths(*np.diff(points)), points[..., 1:], time[:, 1:]

        x, y = np.nan_to_num(points).astype(int)
        materials = grid.material_at(land.materials, x, y) * (lengths(*(points - end)) > _NEAR_ENOUGH)
        hopeless = np.isnan(seconds[:, 0]) | ((materials == Material.ROCK) | (y > sea_y)).any(axis=1)
        thickness = np.where(hopeless, np.inf, np.sum(steps, axis=1, where=materials >= COVER))

        thinnest = thickness.reshape(-1, len(lofts)).argsort(kind="stable")[:, :_KEPT]
        kept = (thinnest + len(lofts) * np.arange(len(thinnest))[:, None]).ravel()
        self._shape = len(marks), len(places), thinnest.shape[1]
        self._sound = ~hopeless[kept]
        lane, step = np.nonzero((materials[kept] >= COVER) & self._sound[:, None])
        self.plugs = Plug.zeros(len(lane))
        self.plugs["lane"] = lane
        for field, values in (("x", x), ("y", y), ("length", steps), ("seconds", time)):
            self.plugs[field] = values[kept[lane], step]

    def mouths(self) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
        """For each lane that is blocked: its mark, its place and its first plug."""
        lanes, first = np.unique(self.plugs["lane"], return_index=True)
        mark, place, _ = np.unravel_index(lanes, self._shape)
        return mark, place, self.plugs[first]

    def thickness(self, land: Land) -> Floats:
        """Of each lane, in a land that may have been dug since."""
        thickness = np.where(self._sound, 0.0, np.inf)
        _measure(land, self.plugs, thickness)
        return thickness

    def openness(self, thickness: Floats) -> Floats:
        """For each row of thicknesses and each mark: about 1 if it can be hit, less the deeper it lies."""
        each = (_HALF_OPEN / (_HALF_OPEN + thickness)).reshape(len(thickness), self._shape[0], -1)
        # By the fourth power, so that a mark's best lanes count for far more than its others.
        openness: Floats = np.sqrt(np.sqrt(np.square(np.square(each)).sum(axis=2)))
        return openness


def _flight_times(dx: Floats, dy: Floats, lofts: Floats) -> Floats:
    """Not a number where full power falls short."""
    middle = FULL_SPEED**2 + GRAVITY * dy
    with np.errstate(invalid="ignore"):
        play = np.sqrt(middle**2 - (GRAVITY * lengths(dx, dy)) ** 2)
        quickest, slowest = (np.sqrt(2 * (middle + side * play)) / GRAVITY for side in (-1, 1))
    seconds: Floats = np.maximum(quickest + (slowest - quickest) * lofts, 0.01)
    return seconds


@kernel
def _measure(land: Land, plugs: Rows[Plug], thickness: Rows[float]) -> None:
    for plug in plugs:
        if material_at(land, plug.x, plug.y) >= COVER:
            thickness[plug.lane] += plug.length
