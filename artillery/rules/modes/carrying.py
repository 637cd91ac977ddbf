"""The modes in which something is carried: capture the flag, and keep-away."""

from collections.abc import Sequence

from artillery.rules import events
from artillery.rules.bodies import length, within
from artillery.rules.frames import NOBODY
from artillery.rules.modes.contest import TOUCH, Site
from artillery.rules.modes.referee import Scorekeeper
from artillery.rules.rulebook import ticks
from artillery.rules.world import Body

GETAWAY = ticks(10)
_TICKS_A_PIXEL = 0.3
"""Of the way home: less than leaping all the way would take."""


class Carrying(Scorekeeper):
    grip: int
    """The least blow that knocks a load loose."""

    def watch(self, happened: Sequence[events.Event]) -> None:
        world = self.field.world
        for event in happened:
            if (
                isinstance(event, events.Hurt)
                and event.damage < self.grip
                and world.bodies[event.unit].health
            ):
                continue
            if isinstance(event, events.Hurt | events.Died | events.Teleported) and (
                site := self.contest.carried_by(event.unit)
            ):
                left_at = event if isinstance(event, events.Teleported) else world.bodies[event.unit]
                site.at, site.carrier = self.field.ground_under((left_at.x, left_at.y)) or site.home, NOBODY
                self.report(site, "dropped", world.bodies[event.unit])
        if world.state.active != NOBODY and (worm := world.bodies[world.state.active]).clock > 0:
            for site in self.contest.sites:
                if site.carrier == NOBODY:
                    if within(worm, *site.at, TOUCH):
                        self.touch(worm, site)
                elif site.carrier != worm.id:
                    self._relieve(worm, site)

    def touch(self, worm: Body, site: Site) -> None:
        site.carrier = int(worm.id)
        self.report(site, "took", worm)

    def report(self, site: Site, deed: events.Deed, worm: Body) -> None:
        self.field.tell(events.SiteChanged(site.kind, deed, int(worm.team)))

    def _relieve(self, worm: Body, site: Site) -> None:
        mate = self.field.world.bodies[site.carrier]
        if (
            mate.team == worm.team
            and within(worm, mate.x, mate.y, TOUCH)
            and not self.contest.carried_by(worm.id)
        ):
            site.carrier = int(worm.id)
            self.report(site, "passed", worm)


class KeepAway(Carrying):
    grip = 1

    def before_turn(self, team: int) -> None:
        for site in self.contest.sites:
            if site.carrier != NOBODY:
                self.score(int(self.field.world.bodies[site.carrier].team), 1)


class CaptureTheFlag(Carrying):
    grip = 40

    def touch(self, worm: Body, site: Site) -> None:
        carried = self.contest.carried_by(worm.id)
        if site.team != worm.team:
            if not carried:
                super().touch(worm, site)
                # Otherwise a flag could be taken and brought home with no chance to answer.
                home = self.contest.sites[worm.team].home
                getaway = 1 + int(length(home[0] - worm.x, home[1] - worm.y) * _TICKS_A_PIXEL)
                worm.armed, worm.shots, worm.clock = False, 0, min(worm.clock, GETAWAY, getaway)
        elif not site.at_home:
            site.at = site.home
            self.report(site, "recovered", worm)
        elif carried:
            carried.at, carried.carrier = carried.home, NOBODY
            self.report(carried, "captured", worm)
            self.score(int(worm.team), 1)
            if self.contest.scores[worm.team] >= self.contest.target:
                worm.clock = 1
