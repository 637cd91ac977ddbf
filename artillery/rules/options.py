"""What a match is asked to be, and what it turned out to be."""

from typing import Annotated

from msgspec import Meta, Struct

from artillery.rules.modes.catalogue import modes
from levels.level import OrderSpec, TerrainSpec
from levels.themes import Theme
from levels.toml_values import PathText
from terrain.stored import LandscapeData

HUMAN = "human"
MODES = tuple(modes())
TEAM_COUNTS = range(2, 7)
WORM_COUNTS = range(1, 9)


class MatchOptions(Struct, frozen=True, kw_only=True):
    teams: list[PathText] = []
    """A player for each team. They take the place of a level's own players."""
    team_names: list[str] = []
    worm_names: list[list[str]] = []
    """For each team. A worm whose name is empty or missing gets one by chance."""
    worms: int = 4
    seed: int = 0
    """For the places, the wind, the crates and the bots. The map has its own, in `terrain`."""
    terrain: TerrainSpec = TerrainSpec()
    level: PathText | None = None
    """A file or a name. Its terrain takes the place of `terrain`."""
    scheme: PathText | None = None
    """A file or a name. If left out, the level's, or `classic`."""
    mode: str | None = None
    """If left out, the level's, or `deathmatch`."""


class Team(Struct, frozen=True):
    name: str
    player: str


class Unit(Struct, frozen=True):
    name: str
    team: int
    """NOBODY for a soldier."""
    mirrored: bool = False
    """A soldier whose state machines have left and right swapped."""
    rank: str = ""
    """A soldier's kind."""
    orders: list[OrderSpec] = []
    health: int = 100
    """At the start."""


class WeaponCard(Struct, frozen=True):
    name: str
    title: str
    help: str
    group: str
    """Empty for one that cannot be chosen."""
    behaviour: str
    charged: bool
    aimed: bool
    fused: bool
    targeted: bool
    lowest_aim: int
    highest_aim: int
    reach: float


class Briefing(Struct, frozen=True):
    """All that the window needs before the first frame, of a live match or of a replay."""

    teams: Annotated[list[Team], Meta(max_length=TEAM_COUNTS[-1])]
    units: list[Unit]
    weapons: list[WeaponCard]
    land: LandscapeData
    theme: Theme
    map_seed: int
    art: bytes | None
    """An imported map's own picture, as a PNG."""
