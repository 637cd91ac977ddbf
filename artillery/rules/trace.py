"""Why a bot did what it did, as the very numbers that made the choice."""

from msgspec import Struct

Point = tuple[int, int]


class Ray(Struct, frozen=True):
    distance: int
    hit: str
    """`land`, `rock`, `tree`, `unit` or `nothing`."""
    end: Point


class Rays(Struct, frozen=True):
    left: Ray
    right: Ray
    aim: Ray


class Ambition(Struct, frozen=True):
    name: str
    score: float
    viable: bool
    why_not: str = ""


class Candidate(Struct, frozen=True):
    """One thing that the bot considered. Its `score` is the sum of its `terms`, held between 0 and 1."""

    intent: str
    summary: str
    score: float
    terms: dict[str, float]
    place: Point
    """Where it would act from, or go to."""
    weapon: str | None = None
    route: list[Point] = []
    flight: list[Point] = []
    retreat: list[Point] = []
    rejected: str = ""


class Visit(Struct, frozen=True):
    """One node of the behaviour tree, in the order visited."""

    name: str
    depth: int
    succeeded: bool


class Trace(Struct, frozen=True):
    """One decision. A turn has several if the bot had to think again."""

    unit: int
    at: Point
    intent: str
    sentence: str
    zone: str
    rays: Rays
    ambitions: list[Ambition] = []
    candidates: list[Candidate] = []
    """The chosen one first, then the rest from best to worst."""
    path: list[Visit] = []
    places: list[tuple[int, int, float]] = []
    """Reachable places, each with its safety from 0 to 1."""
    confidence: float = 0.5
    trials: int = 0
    strategy: str = ""
    """The commander's name, if any."""
    tactics: list[str] = []
    alerts: list[str] = []
    expected: list[tuple[int, float, float]] = []
    """For an attack made without error: each unit's health and place when all has come to rest."""
