"""Scenarios drawn as text, one character for each 20 px square.

    #  soil      :  sand      X  rock      ~  river water      T  a tree
    a b c  worms of the first team      A B C  of the second      1 2 3  of the third
    s  soldier      +  health crate      ?  ammunition crate      *  mine      o  barrel

The sea lies just below the picture. Worms take turns in the order of their letters.
"""

from textwrap import dedent

import numpy as np
from msgspec.structs import replace

from ai.cast import Bots
from artillery.rules import events
from artillery.rules.commands import Command, Verb
from artillery.rules.frames import Kind
from artillery.rules.game import Phase
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.schemes import Crates, Supply, load_scheme
from artillery.rules.staging import stage_level
from artillery.rules.weapons import weapon_index, weapon_names
from levels.level import BarrelSpec, CrateSpec, Level, MineSpec, SoldierSpec, TeamSpec, TerrainSpec, WormSpec
from levels.maps import Map
from levels.themes import load_theme
from terrain.landscape import Landscape
from terrain.materials import Material, Zone
from terrain.records import table
from terrain.trees import sprout

SQUARE = 20
MATERIALS = {"#": Material.SOIL, ":": Material.SAND, "X": Material.ROCK}
TEAMS = ("abcdefgh", "ABCDEFGH", "123")
EVERYTHING = {name: Supply("unlimited") for name in weapon_names()}


class Scenario:
    """`ammo` is the first team's; `zones` gives the columns of each, as in {"beach": (0, 10)}."""

    def __init__(
        self,
        picture,
        players=(),
        *,
        ammo=None,
        health=None,
        wind=0.0,
        seed=1,
        zones=None,
        edit=None,
        amend=None,
        **scheme,
    ):
        rows = dedent(picture).strip("\n").split("\n")
        grid = np.array([list(row.ljust(max(map(len, rows)))) for row in rows])
        materials = np.zeros(grid.shape, np.uint8)
        for character, material in MATERIALS.items():
            materials[grid == character] = material
        materials = materials.repeat(SQUARE, 0).repeat(SQUARE, 1)

        def centres(character):
            return [(int(x) * SQUARE + 10, int(y) * SQUARE + 10) for y, x in np.argwhere(grid == character)]

        for x, y in centres("~"):
            materials[y - 4 : y + 10, x - 10 : x + 10] = Material.WATER
        trees = []
        for x, y in centres("T"):
            trees.append(sprout(materials, x, y + 10, trees))
        if edit:
            edit(materials)
        bottom = len(materials)
        outlines = [
            (
                Zone[kind.upper()],
                [(a * SQUARE, 0), (b * SQUARE, 0), (b * SQUARE, bottom), (a * SQUARE, bottom)],
            )
            for kind, (a, b) in (zones or {}).items()
        ]
        teams = [[letter for letter in team if letter in grid] for team in TEAMS]
        teams = [team for team in teams if team]
        self.ids = {letter: index for index, letter in enumerate(letter for team in teams for letter in team)}
        if "s" in grid:
            self.ids["s"] = len(self.ids)
        health, players = health or {}, [*players, "human", "human", "human"]
        level = Level(
            terrain=TerrainSpec(),
            wind=wind,
            teams=[
                TeamSpec(
                    players[number],
                    f"Team {number}",
                    ammo if number == 0 else None,
                    [WormSpec(centres(letter)[0], health.get(letter)) for letter in team],
                )
                for number, team in enumerate(teams)
            ],
            soldiers=[SoldierSpec(at, health=health.get("s", 100)) for at in centres("s")],
            crates=[CrateSpec("health", at) for at in centres("+")]
            + [CrateSpec("ammo", at) for at in centres("?")],
            mines=[*map(MineSpec, centres("*"))],
            barrels=[*map(BarrelSpec, centres("o"))],
        )
        level = amend(level) if amend else level
        rules = replace(
            load_scheme("classic"), **{"crates": Crates(chance=0), "weapons": EVERYTHING} | scheme
        )
        built = Map(Landscape(materials, bottom, trees, outlines), load_theme("temperate"), seed)
        self._take_up(Match(MatchOptions(seed=seed), Bots(), stage_level(level, built, rules, seed)))

    @classmethod
    def of(cls, **options):
        """A match from its options, whose first worm is `a`."""
        scene = cls.__new__(cls)
        scene.ids = {"a": 0}
        scene._take_up(Match(MatchOptions(**options), Bots()))
        return scene

    def _take_up(self, match):
        self.match = match
        self.game, self.world = self.match.game, self.match.game.world
        self.materials, self.landscape = self.game.land.materials, self.game.landscape
        self.events = []

    def __getitem__(self, letter):
        return self.world.bodies[self.ids[letter]]

    def bodies(self, kind: Kind):
        bodies = table(self.world.bodies)[: self.world.state.count]
        return bodies[bodies["kind"] == kind].view(np.recarray)

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def traces(self):
        return [event.trace for event in self.seen(events.Decided)]

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.events += self.match.tick()
        return self

    def send(self, verb, a=0, b=0):
        """One command from whoever's turn it is, starting the turn if need be."""
        if self.match.between_turns:
            self.wait()
        self.events += self.match.tick([Command(int(self.world.state.active), verb, int(a), int(b))])
        return self

    def walk(self, side, ticks):
        return self.send(Verb.WALK, side).wait(ticks - 1).send(Verb.WALK, 0)

    def fire(self, weapon, *, aim=0, facing=1, power=1.0, fuse=3, target=None):
        """`aim` is in degrees, and `power` a share of full."""
        self.send(Verb.SELECT, weapon_index(weapon)).send(Verb.FACE, facing).send(Verb.AIM, aim * 10)
        self.send(Verb.FUSE, fuse)
        if target:
            self.send(Verb.TARGET, *target)
        self.send(Verb.CHARGE)
        if self.world.bodies[self.world.state.active].charge:
            self.wait(max(round(power * 90) - 2, 0)).send(Verb.FIRE)
        return self

    def until(self, done, limit=20_000):
        for _ in range(limit):
            if done():
                return self
            self.wait()
        raise AssertionError(f"still going after {limit} ticks")

    def finish_turn(self):
        """Skip what is left of a human's turn, and play on until the next is about to begin."""
        if self.match.between_turns:
            self.wait()
        while self.match.human_unit is not None and self.game.phase is Phase.WORM:
            self.send(Verb.SKIP)
        return self.until(lambda: self.match.between_turns)

    def play(self, turns):
        for _ in range(turns):
            if not self.match.over:
                self.finish_turn()
        return self
