"""A mode's terms and how it stands, as plain data. It is part of every snapshot, and the window draws it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from artillery.rules.frames import NOBODY
from levels.level import Coordinate, DirectorSpec, GoalSpec

DEATHMATCH = "deathmatch"
CO_OP = "co-op"
MISSION = "mission"
"""The mode of a level that has goals."""

TOUCH = 26.0
"""How near a worm must come to take a flag or the relic."""
HOLD = 80.0
"""The radius of a stronghold or a command post."""
MARK = 34.0
"""The radius of a place that a goal asks a worm to reach."""

SiteKind = Literal["flag", "relic", "stronghold", "post"]
Spot = tuple[Coordinate, Coordinate]
Tally = Annotated[int, Meta(ge=0, le=1_000_000)]


class Site(Struct):
    kind: SiteKind
    home: Spot
    at: Spot
    """Unless it is being carried."""
    team: int = NOBODY
    """Whose flag it is, or who holds it."""
    carrier: int = NOBODY

    @property
    def at_home(self) -> bool:
        return self.carrier == NOBODY and self.at == self.home


class Camp(Struct):
    """How a unit comes back."""

    at: Spot
    health: Annotated[int, Meta(ge=1, le=9999)]
    due: Tally = 0
    """The round for which a fallen worm is back, or 0."""


class Waves(Struct):
    plan: DirectorSpec
    reserves: list[int]
    number: Tally = 0
    size: Tally = 0
    """Of the last wave, or 0 after a lull."""
    lull: Tally = 0
    """Rounds of it that are left."""
    strain: Tally = 0
    """Health that worms have lost since the last wave."""


class Contest(Struct, omit_defaults=True):
    mode: str = DEATHMATCH
    target: Tally = 0
    last_round: Tally = 0
    """0 leaves it to the scheme."""
    scores: list[Tally] = []
    sites: list[Site] = []
    camps: list[Camp] = []
    """One for each unit."""
    lives: Tally | None = None
    """Returns that are left, if they are limited."""
    surrendered: list[int] = []
    waves: Waves | None = None
    goals: list[GoalSpec] = []
    goals_met: Tally = 0
    tally: Tally = 0
    """Crates or rounds towards the present goal."""
    unseen: bool = False
    failed: bool = False

    @property
    def to_the_death(self) -> bool:
        return self.mode == DEATHMATCH

    @property
    def allied(self) -> bool:
        return self.mode == CO_OP

    @property
    def goal(self) -> GoalSpec | None:
        return self.goals[self.goals_met] if self.goals_met < len(self.goals) else None

    def carried_by(self, unit: int) -> Site | None:
        return next((site for site in self.sites if site.carrier == unit), None)

    def fits(self, teams: int, units: int) -> bool:
        """Could it belong to a match of this size?"""
        if self == Contest():
            return True
        flags = [site.team for site in self.sites if site.kind == "flag"]
        return (
            (len(self.scores), len(self.camps)) == (teams, units)
            and flags in ([], [*range(teams)])
            and all(NOBODY <= site.team < teams and NOBODY <= site.carrier < units for site in self.sites)
            and all(0 <= unit < units for unit in (self.waves.reserves if self.waves else ()))
        )
