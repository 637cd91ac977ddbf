"""A plan: somewhere to go, perhaps something to use there and a way out, with the terms of its score."""

from dataclasses import dataclass, field
from math import fsum

from ai.navigation.graph import Place
from ai.navigation.moves import Move
from ai.trials.attempt import Attempts
from artillery.rules.trace import Candidate, Point
from artillery.rules.weapons import weapon_name

SHOT_AFTERWARDS = 0.85
"""The share of its best shot that a plan is credited with, if it leaves time to shoot."""

_HALF_SCORE = 50.0
"""The points that score 0.5."""


@dataclass
class Plan:
    intent: str
    summary: str
    place: Place
    terms: dict[str, float]
    """In points."""
    attempt: Attempts | None = None
    retreat: Place | None = None
    crate: int | None = None
    rejected: str = ""
    other_retreats: list["Plan"] = field(default_factory=list)
    """The same attack with each of the other ways out that did it no harm."""
    flight: list[Point] = field(default_factory=list)

    @property
    def points(self) -> float:
        return fsum(self.terms.values())

    @property
    def score(self) -> float:
        return max(self.points, 0) * self._scale

    @property
    def _scale(self) -> float:
        return 1 / (max(self.points, 0) + _HALF_SCORE)

    @property
    def way_out(self) -> list[Move]:
        return self.retreat.route() if self.retreat else []

    @property
    def weapon(self) -> str | None:
        return None if self.attempt is None else weapon_name(self.attempt["weapon"][0])

    def as_candidate(self) -> Candidate:
        terms = {name: round(float(points * self._scale), 4) for name, points in self.terms.items()}
        return Candidate(
            self.intent,
            self.summary,
            round(float(self.score), 4),
            {name: share for name, share in terms.items() if share},
            self.place.point,
            self.weapon,
            [stop.point for stop in self.place.stops()],
            self.flight,
            [stop.point for stop in self.retreat.stops()] if self.retreat else [],
            self.rejected,
        )
