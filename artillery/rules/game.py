"""The order of play. A game knows nothing of who sends its commands."""

import copy
import zlib
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cached_property

import numpy as np

from artillery.rules import events
from artillery.rules.armoury import charge_power, stock_of
from artillery.rules.clutter import clear_old_graves, room_for_a_crate
from artillery.rules.commands import Command, Verb
from artillery.rules.frames import NOBODY, Kind
from artillery.rules.harm import end_control, hurt
from artillery.rules.modes.field import Field
from artillery.rules.modes.officials import REFEREES, Officials
from artillery.rules.news import take_events
from artillery.rules.obey import obey
from artillery.rules.placing import drop_crate
from artillery.rules.rulebook import new_world, ticks
from artillery.rules.saving import load, plain, require
from artillery.rules.schemes import Scheme
from artillery.rules.snapshot import Order, Snapshot
from artillery.rules.step import run_tick
from artillery.rules.upkeep import Upkeep
from artillery.rules.weapons import power_names, weapon_name
from artillery.rules.world import TIDY_EDITION, roll
from terrain.land import new_land
from terrain.landscape import Landscape
from terrain.records import table

SOLDIER_TICKS = ticks(4)
_BREATHER_TICKS = ticks(0.6)
"""A pause after each turn, to see what it did."""
_WIND_STEPS = 50


class Phase(Enum):
    BETWEEN_TURNS = auto()
    WORM = auto()
    SOLDIERS = auto()
    AFTERMATH = auto()


class Game:
    def __init__(self, landscape: Landscape, scheme: Scheme, teams: int, fixed_wind: float | None) -> None:
        self.landscape, self.scheme, self.fixed_wind = landscape, scheme, fixed_wind
        self.world = new_world(scheme, teams)
        self.land = new_land(landscape.materials, landscape.zones)
        self.order = Order(last_worms=[NOBODY] * teams, team=0)
        self.phase = Phase.BETWEEN_TURNS
        self.in_control = False
        """Does the active unit still take commands?"""
        state = self.world.state
        state.active, state.round_number, state.edition = NOBODY, 1, TIDY_EDITION
        state.sea_y = state.sea_goal = landscape.sea_y
        self._events: list[events.Event] = []
        self._script: Iterator[None] = iter(())
        self._going_on = False
        self._upkeep = Upkeep(self.world, self.land, landscape)

    @property
    def field(self) -> Field:
        return Field(self.world, self.land, self.landscape, self.order.contest, self._tell)

    @cached_property
    def _officials(self) -> Officials:
        """Appointed on the first tick, by when the contest has been set up or restored."""
        return Officials(self.field)

    def tick(self, commands: Iterable[Command] = ()) -> list[events.Event]:
        """Run one sixtieth of a second."""
        if self.order.over:
            return []
        if self.phase is Phase.BETWEEN_TURNS:
            self._script = self._play_turn()
        else:
            for unit, verb, a, b in commands:
                if verb == Verb.SURRENDER:
                    self._note_surrender(unit)
                obey(self.world, self.land, int(unit), int(verb), int(a), int(b))
            self._going_on, self.in_control, noticed, edited = run_tick(self.world, self.land)
            if noticed:
                self._read_notices()
            if edited:
                self._note_changes(self._upkeep.bake())
            self._officials.watch(self._events[:])
        next(self._script, None)
        if self._events or self.phase is Phase.BETWEEN_TURNS:
            self._officials.report()
        happened, self._events = self._events, []
        return happened

    def snapshot(self) -> Snapshot:
        bodies = table(self.world.bodies)[: self.world.state.count]
        return Snapshot(copy.deepcopy(self.order), plain(np.asarray(self.world)["state"]), plain(bodies))

    def restore(self, snapshot: Snapshot) -> None:
        """Take up a position between turns, on a new game that has the land of that moment."""
        load(self.world, snapshot)
        order, teams = snapshot.order, self.world.rules.teams
        require(len(order.last_worms) == teams and bool(order.over or self._living(order.team)))
        require(order.contest.mode in REFEREES and order.contest.fits(teams, self.world.state.units))
        self.order = copy.deepcopy(order)
        self.landscape.sea_y = int(self.world.state.sea_y)

    def _play_turn(self) -> Iterator[None]:
        """Everything from one worm's first tick to the next one's. Each `yield` lets a tick pass."""
        self._begin_turn()
        yield from self._settle()
        self.phase = Phase.AFTERMATH
        self._events.append(events.TurnEnded())
        for _ in range(_BREATHER_TICKS):
            yield
        if not self._decided() and self._last_of_round():
            yield from self._soldiers_phase()
            self._end_round()
        if not self._decided():
            yield from self._sudden_death()
        if not self._decided():
            yield from self._maybe_drop_crate()
        if not self._decided():
            self._pass_turn()
        if self._decided():
            self.order.over, self.order.winner = True, self._officials.referee.winner(self._teams_alive())
            self._events.append(events.MatchEnded(self.order.winner))
        self.phase = Phase.BETWEEN_TURNS

    def _begin_turn(self) -> None:
        world, order = self.world, self.order
        living = self._living(order.team)
        unit = next((unit for unit in living if unit > order.last_worms[order.team]), living[0])
        order.turn += 1
        order.last_worms[order.team] = world.state.active = unit
        gust = round((2 * roll(world) - 1) * _WIND_STEPS) / _WIND_STEPS
        world.state.wind = gust if self.fixed_wind is None else self.fixed_wind
        worm = world.bodies[unit]
        worm.clock, worm.armed, worm.awake, worm.targeted = ticks(self.scheme.turn_seconds), True, True, False
        if self.scheme.power_rounds and world.state.round_number % self.scheme.power_rounds == 0:
            charge_power(world, order.team, 1)
        stock = stock_of(world, order.team)
        usable = [weapon for weapon, count in enumerate(stock.ammo) if count and not stock.delays[weapon]]
        if worm.weapon not in usable:
            worm.weapon = usable[0] if usable else NOBODY
        for soldier in self._living(NOBODY):
            world.bodies[soldier].armed = True
        self._thin_smoke()
        clear_old_graves(world)
        self.phase, self.in_control = Phase.WORM, True
        self._events.append(events.TurnBegan(order.turn, int(world.state.round_number), order.team, unit))
        self._events.append(stock)

    def _settle(self) -> Iterator[None]:
        """Wait until all is at rest, then let the landscape catch up."""
        yield
        while self._going_on:
            yield
        for soldier in self._living(NOBODY):
            end_control(self.world.bodies[soldier])
        self.world.state.active = NOBODY
        self._note_changes(self._upkeep.mend())
        self._officials.referee.tidy()

    def _soldiers_phase(self) -> Iterator[None]:
        if soldiers := self._living(NOBODY):
            for index in soldiers:
                soldier = self.world.bodies[index]
                soldier.clock, soldier.armed, soldier.awake = SOLDIER_TICKS, True, True
            self.phase = Phase.SOLDIERS
            yield from self._settle()
            self.phase = Phase.AFTERMATH

    def _sudden_death(self) -> Iterator[None]:
        world, rules = self.world, self.scheme.sudden_death
        if world.state.round_number <= rules.after_rounds or not (rules.sea_rise or rules.health_loss):
            return
        if not self.order.sudden_death:
            self.order.sudden_death = True
            self._events.append(events.SuddenDeath())
        for team in self._teams_alive():
            for worm in (world.bodies[unit] for unit in self._living(team)):
                hurt(world, worm, min(rules.health_loss, worm.health - 1))  # only the sea kills
        self._read_notices()
        self.landscape.sea_y -= rules.sea_rise
        world.state.sea_goal = self.landscape.sea_y
        yield from self._settle()

    def _maybe_drop_crate(self) -> Iterator[None]:
        crates = self.scheme.crates
        if roll(self.world) < crates.chance and room_for_a_crate(self.world):
            dropped, x, y = drop_crate(self.world, self.land, float(crates.health_share))
            if dropped:
                self._events.append(events.CrateDropped(x, y))
                yield from self._settle()

    def _pass_turn(self) -> None:
        if self._last_of_round():  # the sea has just taken every team that had still to move
            self._end_round()
        self.order.team = next(team for team in self._teams_alive() if team > self.order.team)
        self._officials.referee.before_turn(self.order.team)

    def _end_round(self) -> None:
        self.world.state.round_number += 1
        self.order.team = -1
        self._officials.end_round()

    def _last_of_round(self) -> bool:
        return self._teams_alive()[-1] <= self.order.team

    def _decided(self) -> bool:
        last_round = self.order.contest.last_round or self.scheme.draw_after_rounds
        return self.world.state.round_number > last_round or self._officials.referee.decided(
            self._teams_alive()
        )

    def _note_surrender(self, unit: int) -> None:
        """So that its worms do not come back."""
        if unit == self.world.state.active and self.in_control and self.order.contest.camps:
            self.order.contest.surrendered.append(self.order.team)

    def _tell(self, event: events.Event) -> None:
        self._events.append(event)

    def _living(self, team: int) -> list[int]:
        units = table(self.world.bodies)[: self.world.state.units]
        living: list[int] = np.flatnonzero((units["team"] == team) & (units["health"] > 0)).tolist()
        return living

    def _teams_alive(self) -> list[int]:
        units = table(self.world.bodies)[: self.world.state.units]
        return sorted(set(units["team"][units["health"] > 0].tolist()) - {NOBODY})

    def _thin_smoke(self) -> None:
        """A cloud's age counts turns, up to zero."""
        bodies = table(self.world.bodies)[: self.world.state.count]
        clouds = bodies["kind"] == Kind.SMOKE
        bodies["age"][clouds] += 1
        bodies["kind"][clouds & (bodies["age"] > 0)] = Kind.GONE

    def _read_notices(self) -> None:
        for event in take_events(self.world):
            self._events.append(event)
            if isinstance(event, events.Planted):
                self._upkeep.saplings.append(event)
            elif isinstance(event, events.Fired | events.Collected):
                team = int(self.world.bodies[event.unit].team)
                if team != NOBODY:
                    if isinstance(event, events.Fired) and weapon_name(event.weapon) in power_names():
                        charge_power(self.world, team, 0)
                    self._events.append(stock_of(self.world, team))

    def _note_changes(self, changes: Iterable[events.Event]) -> None:
        for event in changes:
            self._events.append(event)
            if isinstance(event, events.Reshaped):
                self.order.land_checksum = zlib.crc32(event.materials, self.order.land_checksum)
