"""Why a bot did what it did, as the very numbers that made the choice."""

from typing import Annotated

from msgspec import Meta, Struct

Point = tuple[int, int]
Share = Annotated[float, Meta(ge=0, le=1)]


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
    score: Share
    viable: bool
    why_not: str = ""


class Candidate(Struct, frozen=True):
    """One thing that the bot considered. Its `score` is the sum of its `terms`, held between 0 and 1."""

    intent: str
    summary: str
    score: Share
    terms: dict[str, float]
    place: Point
    """Where it would act from, or go to."""
    weapon: str | None = None
    route: list[Point] = []
    flight: list[Point] = []
    retreat: list[Point] = []
    rejected: str = ""


class Spot(Struct, frozen=True, array_like=True):
    """A place that the worm could reach, as somewhere to end its turn."""

    x: int
    y: int
    score: int
    """In points, against staying put, and after the cost of getting there."""
    dangers: list[int]
    """In points, one for each of the trace's `danger_names`."""


class Visit(Struct, frozen=True):
    """One node of the behaviour tree, in the order visited."""

    name: str
    depth: Annotated[int, Meta(ge=0, le=32)]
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
    tree: list[tuple[str, int]] = []
    """The name and depth of every node of the behaviour tree, visited or not."""
    places: list[Spot] = []
    danger_names: list[str] = []
    confidence: Share = 0.5
    trials: int = 0
    strategy: str = ""
    """The commander's name, if any."""
    tactics: list[str] = []
    alerts: list[str] = []
    expected: list[tuple[int, float, float]] = []
    """For an attack made without error: each unit's health and place when all has come to rest."""


class Chart(Struct, frozen=True):
    """A soldier's state machine."""

    name: str
    conduct: list[tuple[str, str]]
    """Each state, with what the soldier does in it."""
    rules: list[tuple[str, str]]
    """Each condition, with the state that it leads to. The first that holds is followed."""
