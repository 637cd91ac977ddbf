"""A match as the window knows it: the briefing, the events so far and the latest frame."""

import zlib
from typing import NamedTuple

import numpy as np

from artillery.rules import events as e
from artillery.rules.frames import NOBODY, Frame, Kind
from artillery.rules.modes.contest import Contest
from artillery.rules.trace import Trace
from artillery.ui.scene.setting import Setting
from terrain.materials import CELL, Material, Zone
from terrain.stored import unpack


class Body(NamedTuple):
    """A row of a frame's sprites. Python reads a tuple many times faster than a NumPy record."""

    id: int
    x: float
    y: float
    vx: int
    vy: int
    health: int
    aim: int
    fuse: int
    radius: int
    kind: int
    pose: int
    team: int
    weapon: int
    facing: int
    charge: int

    @property
    def is_unit(self) -> bool:
        return self.kind in (Kind.WORM, Kind.SOLDIER)


class Status(NamedTuple):
    """A frame's status, likewise."""

    active: int = NOBODY
    clock: int = 0
    shots: int = 0
    fuse: int = 0
    bouncy: int = 0
    targeted: int = 0
    target_x: int = 0
    target_y: int = 0
    fuel: int = 0
    wind: float = 0
    sea_y: float = 0


class MatchState:
    def __init__(self, setting: Setting) -> None:
        self.setting, self.briefing = setting, setting.briefing
        self.theme = self.briefing.theme
        self.first_materials, self._first_zones = unpack(self.briefing.land)
        self.height, self.width = self.first_materials.shape
        self.materials = self.first_materials.copy()
        self._reshaped: list[tuple[slice, slice]] = []
        self.edition = 0
        """Goes up whenever the land changes."""
        self.rewind()

    def rewind(self) -> None:
        for box in self._reshaped:
            self.materials[box] = self.first_materials[box]
        self._reshaped.clear()
        self.zones = self._first_zones
        self.edition += 1
        self.trees = self.briefing.land.trees
        self.status = Status(sea_y=self.briefing.land.sea_y)
        self.bodies: dict[int, Body] = {}
        self.turn: e.TurnBegan | None = None
        self.trace: Trace | None = None
        self.stocks: dict[int, e.Stocked] = {}
        self.soldier_states: dict[int, str] = {}
        self.soldier_changes: dict[int, list[tuple[int, e.SoldierChanged]]] = {}
        """Each with the number of its turn."""
        self.sensed: dict[int, e.Sensed] = {}
        self.contest = Contest()
        self.sudden_death = False
        self.ending: e.MatchEnded | None = None

    def show(self, frame: Frame) -> None:
        self.status = Status(*(frame.status[name].item() for name in Status._fields))
        self.bodies = {row[0]: Body._make(row) for row in frame.sprites[list(Body._fields)].tolist()}

    def apply(self, event: e.Event) -> None:
        match event:
            case e.TurnBegan():
                self.turn, self.trace = event, None
            case e.Decided(trace):
                self.trace = trace
            case e.Stocked(team):
                self.stocks[team] = event
            case e.Reshaped(left, top, width, materials):
                patch = np.frombuffer(materials, np.uint8).reshape(-1, width)
                self._reshaped.append(box := (slice(top, top + len(patch)), slice(left, left + width)))
                self.materials[box] = patch
                self.edition += 1
            case e.Surveyed(zones, trees):
                self.zones = np.frombuffer(zlib.decompress(zones), np.uint8).reshape(self.zones.shape)
                self.trees = trees
            case e.SoldierChanged(unit, state=state):
                self.soldier_states[unit] = state
                self.soldier_changes.setdefault(unit, []).append(
                    (self.turn.number if self.turn else 1, event)
                )
            case e.Sensed(unit):
                self.sensed[unit] = event
            case e.Standing(contest):
                self.contest = contest
            case e.SuddenDeath():
                self.sudden_death = True
            case e.MatchEnded():
                self.ending = event

    @property
    def active(self) -> Body | None:
        return self.bodies.get(self.status.active)

    @property
    def units(self) -> list[Body]:
        return [body for body in self.bodies.values() if body.is_unit]

    def has_won(self, team: int) -> bool:
        winner = self.ending.winner if self.ending else None
        return winner == team or (winner is not None and self.contest.allied and team != NOBODY)

    def team_healths(self) -> list[int]:
        healths = [0] * len(self.briefing.teams)
        for body in self.bodies.values():
            if body.kind == Kind.WORM:
                healths[body.team] += max(body.health, 0)
        return healths

    def weapon_name(self, index: int) -> str:
        return self.briefing.weapons[index].name if index >= 0 else ""

    def material_at(self, x: float, y: float) -> Material:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return Material(self.materials[int(y), int(x)]) if inside else Material.AIR

    def drop_below(self, x: float, y: float, limit: int) -> int:
        """The distance down to the land, or `limit` if that is less."""
        if not (0 <= x < self.width and y >= 0):
            return limit
        column = self.materials[int(y) : int(y) + limit, int(x)].tolist()
        return next((depth for depth, material in enumerate(column) if material >= Material.SAND), limit)

    def zone_at(self, x: float, y: float) -> Zone:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return Zone(self.zones[int(y) // CELL, int(x) // CELL]) if inside else Zone.OPEN
