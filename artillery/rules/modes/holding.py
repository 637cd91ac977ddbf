"""The modes in which ground is held: strongholds, and co-op."""

from collections import Counter

from artillery.rules import events
from artillery.rules.frames import NOBODY
from artillery.rules.modes.contest import HOLD
from artillery.rules.modes.referee import Scorekeeper


def holder(teams: list[int]) -> int:
    """Given the team of each unit in a stronghold: the one with more worms there than any other."""
    leaders = Counter(team for team in teams if team != NOBODY).most_common(2)
    tied = len(leaders) == 2 and leaders[0][1] == leaders[1][1]
    return leaders[0][0] if leaders and not tied else NOBODY


class Strongholds(Scorekeeper):
    def tidy(self) -> None:
        super().tidy()
        for site in self.contest.sites:
            before, site.team = site.team, holder(self.field.teams_within(site.at, HOLD))
            if site.team not in (before, NOBODY):
                self.field.tell(events.SiteChanged(site.kind, "took", site.team))
            elif site.team != before:
                self.field.tell(events.SiteChanged(site.kind, "lost", before))

    def before_turn(self, team: int) -> None:
        self.score(team, sum(site.team == team for site in self.contest.sites))


class CoOp(Scorekeeper):
    """A post changes hands when a round ends with only the other side in it."""

    def end_round(self) -> None:
        for site in self.contest.sites:
            inside = self.field.teams_within(site.at, HOLD)
            if inside and site.team == NOBODY and NOBODY not in inside:
                site.team = max(inside, key=inside.count)
                self.field.tell(events.SiteChanged(site.kind, "took", site.team))
                self.score(site.team, 1)
            elif site.team != NOBODY and set(inside) == {NOBODY}:
                self.field.tell(events.SiteChanged(site.kind, "lost", site.team))
                site.team = NOBODY
        super().end_round()

    def decided(self, teams_alive: list[int]) -> bool:
        return not teams_alive or self._all_taken()

    def winner(self, teams_alive: list[int]) -> int | None:
        """All win together. The result names the team that took the most posts."""
        scores = self.contest.scores
        return scores.index(max(scores)) if self._all_taken() else None

    def _all_taken(self) -> bool:
        return all(site.team != NOBODY for site in self.contest.sites)
