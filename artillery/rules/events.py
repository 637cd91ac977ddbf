"""What happened on one tick. Replays store these by class name and field name."""

from typing import Literal

from msgspec import Struct

from artillery.rules.modes.contest import Contest, SiteKind
from artillery.rules.trace import Chart, Point, Trace
from terrain.materials import Tree

Deed = Literal["took", "passed", "dropped", "recovered", "captured", "lost"]


class _Event(Struct, frozen=True, tag=True):
    pass


class TurnBegan(_Event, frozen=True):
    number: int
    round: int
    team: int
    unit: int


class TurnEnded(_Event, frozen=True):
    """All that the worm set off has come to rest. Soldiers, the sea and crates may follow."""


class Stocked(_Event, frozen=True):
    """A team's ammunition, at the start of its turn and whenever it changes, in the arsenal's order."""

    team: int
    ammo: list[int]
    """-1 is unlimited."""
    delays: list[int]
    """Rounds until each weapon may be used."""


class Decided(_Event, frozen=True):
    trace: Trace


class BotFailed(_Event, frozen=True):
    """A bot raised an exception, and its turn was passed."""

    unit: int
    error: str


class Jumped(_Event, frozen=True):
    unit: int


class Fired(_Event, frozen=True):
    unit: int
    weapon: int
    x: float
    y: float


class Bullet(_Event, frozen=True):
    """A bullet went from (x, y) to (to_x, to_y)."""

    weapon: int
    x: float
    y: float
    to_x: float
    to_y: float


class Teleported(_Event, frozen=True):
    unit: int
    x: float
    y: float
    to_x: float
    to_y: float


class Bounced(_Event, frozen=True):
    """A body bounced or landed. `kind` is a `Kind`."""

    kind: int
    x: float
    y: float
    speed: float


class Exploded(_Event, frozen=True):
    x: float
    y: float
    radius: float


class Splashed(_Event, frozen=True):
    """A body of this `Kind` fell into the sea or a river."""

    kind: int
    x: float
    y: float


class Tripped(_Event, frozen=True):
    """A mine started counting."""

    x: float
    y: float


class Hurt(_Event, frozen=True):
    unit: int
    damage: int


class Healed(_Event, frozen=True):
    unit: int
    health: int


class Died(_Event, frozen=True):
    unit: int
    drowned: bool


class Collected(_Event, frozen=True):
    unit: int
    weapon: int
    """-1 for a health crate."""


class Planted(_Event, frozen=True):
    """A sapling took root. Its trees are there when the turn ends."""

    x: float
    y: float


class CrateDropped(_Event, frozen=True):
    x: float
    y: float


class Reshaped(_Event, frozen=True):
    """The materials of a rectangle of the map are now these, row by row."""

    left: int
    top: int
    width: int
    materials: bytes


class Surveyed(_Event, frozen=True):
    """The zones or the trees have changed."""

    zones: bytes
    """The whole zone raster, row by row, through zlib."""
    trees: list[Tree]


class SoldierChanged(_Event, frozen=True):
    unit: int
    zone: str
    state: str
    cause: str
    machine: Chart | None = None


class Sensed(_Event, frozen=True):
    """A soldier's triggers have changed."""

    unit: int
    sight: float
    cone: float
    """In degrees, above and below straight ahead."""
    middle: float
    health: int
    """In percent."""
    intruders: list[str]
    quiet_rounds: int
    last_seen: Point | None


class Shouted(_Event, frozen=True):
    """A soldier says what it is about."""

    unit: int
    words: str


class Deflected(_Event, frozen=True):
    """A soldier's shield turned a blow."""

    unit: int


class Standing(_Event, frozen=True):
    """How the contest stands, whenever that changes."""

    contest: Contest


class SiteChanged(_Event, frozen=True):
    kind: SiteKind
    deed: Deed
    team: int


class Scored(_Event, frozen=True):
    team: int
    points: int


class Arrived(_Event, frozen=True):
    """A fallen worm is back, or a soldier has been sent in."""

    unit: int
    x: float
    y: float


class WaveCame(_Event, frozen=True):
    number: int
    size: int
    peak: bool


class GoalMet(_Event, frozen=True):
    number: int


class SuddenDeath(_Event, frozen=True):
    pass


class MatchEnded(_Event, frozen=True):
    winner: int | None


Announcement = Decided | BotFailed | SoldierChanged | Sensed | Shouted
"""What minds put on record."""

Event = (
    TurnBegan
    | TurnEnded
    | Stocked
    | Decided
    | BotFailed
    | Jumped
    | Fired
    | Bullet
    | Teleported
    | Bounced
    | Exploded
    | Splashed
    | Tripped
    | Hurt
    | Healed
    | Died
    | Collected
    | Planted
    | CrateDropped
    | Reshaped
    | Surveyed
    | SoldierChanged
    | Sensed
    | Shouted
    | Deflected
    | Standing
    | SiteChanged
    | Scored
    | Arrived
    | WaveCame
    | GoalMet
    | SuddenDeath
    | MatchEnded
)
