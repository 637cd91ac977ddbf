"""What a match has come to: each team's health turn by turn, and the awards."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from artillery.rules import events as e
from artillery.rules.deeds import deeds_in
from artillery.rules.frames import Frame, Kind
from artillery.rules.options import Briefing


class Award(NamedTuple):
    title: str
    unit: int
    deed: str


class Story:
    """It is kept as the match is played, so it does not depend on the replay having been saved."""

    def __init__(self, briefing: Briefing) -> None:
        self._briefing = briefing
        self._allied = False
        self._healths: list[list[int]] = []
        self._turns: list[list[e.Event]] = []

    def see(self, frame: Frame, happened: Iterable[e.Event]) -> None:
        """Take in one tick, or a whole turn with its first frame."""
        for event in happened:
            if isinstance(event, e.TurnBegan):
                self._healths.append(self._healths_in(frame))
                self._turns.append([event])
            elif isinstance(event, e.Hurt | e.Died | e.TurnEnded):
                self._turns[-1].append(event)
            elif isinstance(event, e.Standing):
                self._allied = event.contest.allied
            elif isinstance(event, e.MatchEnded):
                self._healths.append(self._healths_in(frame))

    def health_by_turn(self) -> list[tuple[int, ...]]:
        """For each team, its health at the start of each turn, and at the end."""
        return list(zip(*self._healths, strict=True))

    def awards(self) -> list[Award]:
        """Only those that somebody earned."""
        best, dealt, kills, own = Counter[int](), Counter[int](), Counter[int](), Counter[int]()
        for deeds in (deeds_in(turn, self._briefing.units, allied=self._allied) for turn in self._turns):
            best[deeds.unit] = max(best[deeds.unit], deeds.damage)
            dealt[deeds.unit] += deeds.damage
            kills[deeds.unit] += deeds.kills
            own[deeds.unit] += deeds.own_damage
        contests = (
            ("Shot of the match", best, "{} damage in one turn"),
            ("Heavy hitter", dealt, "{} damage in all"),
            ("Undertaker", kills, "{} sent to the compost"),
            ("Loose cannon", own, "{} damage to its own side"),
        )
        return [
            Award(title, unit, deed.format(score))
            for title, scores, deed in contests
            for unit, score in (+scores).most_common(1)
        ]

    def _healths_in(self, frame: Frame) -> list[int]:
        worms = frame.sprites[frame.sprites["kind"] == Kind.WORM]
        teams = range(len(self._briefing.teams))
        return [int(worms["health"][worms["team"] == team].clip(0).sum()) for team in teams]
