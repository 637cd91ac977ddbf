"""What a referee may ask of the world and do to it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from artillery.rules import events
from artillery.rules.bodies import obstacles_in, within
from artillery.rules.frames import NOBODY, Kind
from artillery.rules.modes.contest import Contest, Spot
from artillery.rules.placing import set_down
from artillery.rules.world import Body, World
from levels.footing import standing_spots
from terrain.land import Land
from terrain.landscape import Landscape
from terrain.materials import BODY_RADIUS

_ELBOW_ROOM = 40
"""More than a mine's reach."""


@dataclass(frozen=True)
class Field:
    world: World
    land: Land
    landscape: Landscape
    contest: Contest
    tell: Callable[[events.Event], None]

    @property
    def round(self) -> int:
        return int(self.world.state.round_number)

    def units(self) -> list[Body]:
        """Dead or alive."""
        return [self.world.bodies[index] for index in range(self.world.state.units)]

    def teams_within(self, spot: Spot, reach: float) -> list[int]:
        """The team of each living unit there."""
        return [int(unit.team) for unit in self.units() if unit.health > 0 and within(unit, *spot, reach)]

    def ground_under(self, spot: Spot) -> Spot | None:
        """Where a body let go at a point would lie, unless that is in the sea or the land."""
        probe = Body.zeroed()
        probe.x, probe.y, probe.radius, probe.slight = *spot, BODY_RADIUS, True
        return (float(probe.x), float(probe.y)) if set_down(self.world, self.land, probe) else None

    def room_near(self, spot: Spot) -> Spot | None:
        """The nearest place to stand that is clear of other bodies."""
        spots = standing_spots(self.landscape)
        for _, x, y in obstacles_in(self.world):
            spots = spots[np.square(spots - (x, y)).sum(axis=1) > _ELBOW_ROOM**2]
        if not len(spots):
            return None
        x, y = spots[np.square(spots - spot).sum(axis=1).argmin()].tolist()
        return self.ground_under((x, y))

    def bring_in(self, unit: Body, near: Spot) -> bool:
        """Put a dead or waiting unit on the map, if there is anywhere left to stand."""
        place = self.room_near(near)
        if place:
            unit.kind = Kind.SOLDIER if unit.team == NOBODY else Kind.WORM
            unit.x, unit.y, unit.health = *place, self.contest.camps[unit.id].health
            unit.fuse, unit.ducked = 0, False
            set_down(self.world, self.land, unit)
            self.tell(events.Arrived(int(unit.id), *place))
        return place is not None
