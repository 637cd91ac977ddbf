"""Everything that one decision works from: the situation, the places in reach and what each is worth."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ai.commanders import Strategy
from ai.memory import Memory
from ai.navigation.graph import Graph, Place, coordinates
from ai.navigation.tools import reach_with_tools
from ai.planning.danger import Outlook, judge
from ai.planning.doctrine import form_doctrine
from ai.planning.objective_aims import Aims
from ai.planning.stealth import route_risks, weigh_soldiers
from ai.senses import Seen, Situation
from ai.skills import Skill
from ai.trials.attempt import Attempts, ends
from ai.trials.budget import FOR_A_DECISION, new_budget
from ai.trials.lab import Lab
from ai.trials.scratch import Scratch
from artillery.rules.controller import View
from artillery.rules.frames import NOBODY
from artillery.rules.rulebook import ticks
from artillery.rules.weapons import weapon_rows
from terrain.grid import Floats, distances
from terrain.materials import Zone

TIME_TO_FIRE = ticks(6)
"""Kept back from the clock, for aiming and charging."""

_TRAVEL = 0.003
"""Points for each tick on the way: of two equal plans, the brisker is better to watch."""
_ONE_WAY = 0.06
"""Points for each px of height given up for good."""
_TRAPPED = 15.0
_JUDGING = 400
"""The work of judging one place, for each unit."""
_HOLD_GROUND = 5
_KITING_RANGE = 450.0
_KITING = 0.035
_MOST_MISSION = 35.0
"""Less than a good hit: no place is worth more to a commander than that."""
_FLOOD_WARNING = 1
"""Rounds before sudden death at which a worm starts to climb."""
_TOOL_BEHAVIOURS = ("rope", "jetpack", "parachute")


class Survey:
    def __init__(
        self,
        view: View,
        who: int,
        skill: Skill,
        strategy: Strategy,
        memory: Memory,
        graph: Graph,
        random: Generator,
    ) -> None:
        self.view, self.skill, self.memory, self.graph, self.random = view, skill, memory, graph, random
        self.situation = situation = Situation.sense(view, who)
        self.me = situation.me
        self.outlook = self._outlook()
        flooding = self.outlook.flood_y < view.world.state.sea_y
        self.aims = Aims(view, situation, memory, strategy.zeal)
        self.doctrine = self.aims.bend(form_doctrine(situation, skill, strategy, memory, flooding))
        weigh_soldiers(view, situation, self.doctrine.stakes)
        self.scratch = Scratch(view.world, view.land, new_budget(FOR_A_DECISION))
        self.aims.enlist_allies(self.scratch.start)
        self.scratch.start.state.wind *= 1 + skill.aim.wind * random.uniform(-1, 0.4)
        self.lab = Lab(self.scratch, who, self.doctrine.stakes, random)
        self.here = Place(self.me.x, self.me.y)
        self.time = max(situation.clock - (TIME_TO_FIRE if situation.armed else ticks(0.5)), 0)
        self.earlier: Attempts | None = None
        """What the worm came here to do, if it is having to decide again."""
        self.other_trials = 0
        """Those made on scratch worlds other than this survey's own."""
        graph.mend(self.scratch, who)
        self._take(graph.explore(self.scratch, who, [self.here], self.time))
        self._used_tools = False

    @property
    def out_of_time(self) -> bool:
        """Then it finishes what it has begun, and looks at nothing more."""
        return self.scratch.budget.left <= 0

    def widen(self) -> bool:
        """Add the places that need a tool. False if that finds none."""
        rows = weapon_rows()
        tools = [weapon for weapon in self.situation.ammo if rows[weapon].behaviour in _TOOL_BEHAVIOURS]
        inclined = self.skill.movement.tools or self.aims.errands
        if self._used_tools or self.out_of_time or not (tools and inclined and self.time):
            return False
        self._used_tools = True
        found = reach_with_tools(
            self.graph, self.scratch, self.me.id, self.places, tools, self.time, self.random
        )
        self._take(self.places + found)
        return bool(found)

    def _take(self, places: list[Place]) -> None:
        self.places = places
        self.xy = coordinates(places)
        self.ticks = np.array([place.ticks for place in places])
        self.dangers = self.danger(self.xy, start=True)
        pace = _TRAVEL * (_HOLD_GROUND if "hold_ground" in self.doctrine.tactics else 1)
        tools = [0.0 if place.tool == NOBODY else self.doctrine.prices[place.tool] for place in places]
        self.tolls: Floats = self.ticks * pace + tools + route_risks(self.view, places)
        self.tolls += self.aims.forfeits(places)
        lower = np.maximum(self.xy[:, 1] - self.me.y, 0)
        self._one_way = np.where(self.graph.way_back(places), 0.0, np.minimum(lower * _ONE_WAY, _TRAPPED))
        self.standing = self.standing_terms(self.dangers, self.xy)
        self.appeal: Floats = sum(self.standing.values(), np.zeros(len(places)))
        """What ending the turn at each place is worth, against staying put."""

    def danger(self, xy: Floats, *, start: bool = False, wooded: bool = False) -> NDArray[Any]:
        """Of each place, in the world that the last trial left, or else in the one that it started from."""
        self.outlook.wooded = wooded
        if start:
            self.scratch.reset()
        self.scratch.budget.left -= len(xy) * _JUDGING * int(self.scratch.start.state.units)
        return judge(
            self.scratch.world, self.scratch.land, self.me.id, self.doctrine.stakes, self.outlook, xy
        )

    def standing_terms(self, dangers: NDArray[Any], xy: Floats) -> dict[str, Floats]:
        """The points for ending the turn at each place, and not here."""
        doctrine, missions = self.doctrine, self.doctrine.missions
        terms = {
            name: (self.dangers[name][0] - dangers[name]) * doctrine.caution
            for name in dangers.dtype.names or ()
        }
        terms["flood"] = self.dangers["flood"][0] - dangers["flood"]  # the sea is no matter of nerve
        nearest = distances(xy, self.xy).argmin(axis=1) if xy is not self.xy else slice(None)
        terms["no_way_back"] = -self._one_way[nearest]
        if missions.high_ground or missions.close_in or missions.zones or "kite" in doctrine.tactics:
            both = np.vstack([self.xy[:1], xy])
            apart = self.distance_to_enemy(both)
            worth = (missions.high_ground * -both[:, 1] - missions.close_in * apart) / 100
            if missions.zones:
                likes = {Zone[name.upper()]: points for name, points in missions.zones.items()}
                worth += [likes.get(self.view.landscape.zone_at(x, y), 0) for x, y in both.tolist()]
            if "kite" in doctrine.tactics:
                worth += _KITING * np.minimum(apart, _KITING_RANGE)
            gain = worth[1:] - worth[0]
            terms["mission"] = gain / np.sqrt(1 + (gain / _MOST_MISSION) ** 2) * doctrine.weight
        if self.aims.errands:
            terms["objective"] = self.aims.best_worth(xy) - self.aims.best_worth(self.xy[:1])
        return terms

    def appeal_of(self, xy: Floats, *, start: bool = False) -> Floats:
        """The sum of those terms, for places whose danger has yet to be judged."""
        return sum(self.standing_terms(self.danger(xy, start=start), xy).values(), np.zeros(len(xy)))

    @contextmanager
    def in_the_real_wind(self) -> Iterator[None]:
        """A bot may miss for misjudging the wind, but it checks that this would not blow up in its face."""
        state = self.scratch.start.state
        believed, state.wind = state.wind, self.view.world.state.wind
        yield
        state.wind = believed

    def terms_at(self, index: int) -> dict[str, float]:
        """For going to a place and ending the turn there."""
        return {name: float(column[index]) for name, column in self.standing.items()} | {
            "travel": -self.tolls[index]
        }

    def terms_after(self, attempt: Attempts) -> dict[str, float]:
        """For ending the turn where an attempt leaves the worm. Ask just after its trial."""
        dangers = self.danger(ends(attempt), wooded=bool(attempt["planted"][0]))
        return {
            name: float(column[0]) for name, column in self.standing_terms(dangers, ends(attempt)).items()
        }

    def costs(self, weapon: int, index: int) -> dict[str, float]:
        """Of going to a place and using a weapon there."""
        return {"ammunition": -self.doctrine.prices[weapon], "travel": -self.tolls[index]}

    def distance_to_enemy(self, xy: Floats) -> Floats:
        nearest: Floats = distances(xy, coordinates(self.situation.enemies)).min(axis=1)
        return nearest

    def nearest(self, bodies: list[Seen], count: int) -> list[Seen]:
        return sorted(bodies, key=lambda body: body.distance(self.me.x, self.me.y))[:count]

    def name(self, unit: int) -> str:
        return self.view.roster[unit].name

    @property
    def next_enemy(self) -> Seen:
        return next(enemy for enemy in self.situation.enemies if enemy.id == self.outlook.next_enemy)

    def _outlook(self) -> Outlook:
        situation, sudden_death = self.situation, self.view.scheme.sudden_death
        teams = {enemy.team for enemy in situation.enemies}
        next_team = min(teams, key=lambda team: (team < self.me.team, team))
        last = self.memory.last_worms.get(next_team, NOBODY)
        outlook = Outlook.zeroed()
        outlook.next_enemy = min(
            (e.id for e in situation.enemies if e.team == next_team), key=lambda id: (id <= last, id)
        )
        outlook.flood_y = self.view.world.state.sea_y
        if situation.round_number >= sudden_death.after_rounds - _FLOOD_WARNING:
            # This worm moves again only when each of its team-mates has.
            outlook.flood_y -= sudden_death.sea_rise * (len(teams) + 1) * min(len(situation.team), 2)
        return outlook
