"""The referee of a deathmatch, and what every objective mode adds to it."""

from collections.abc import Sequence

from artillery.rules import events
from artillery.rules.frames import NOBODY
from artillery.rules.modes.contest import Site
from artillery.rules.modes.field import Field

AWAY_ROUNDS = 2
"""The whole rounds that a fallen worm misses."""


class Referee:
    """The game calls each of these at its moment."""

    def __init__(self, field: Field) -> None:
        self.field, self.contest = field, field.contest

    def watch(self, happened: Sequence[events.Event]) -> None:
        """On every tick."""

    def tidy(self) -> None:
        """Each time that the world comes to rest."""

    def end_round(self) -> None:
        """After the soldiers' phase, with the next round's number showing."""

    def before_turn(self, team: int) -> None:
        pass

    def decided(self, teams_alive: list[int]) -> bool:
        return len(teams_alive) < 2

    def winner(self, teams_alive: list[int]) -> int | None:
        return teams_alive[0] if len(teams_alive) == 1 else None


class Scorekeeper(Referee):
    """Points decide, and fallen worms return."""

    def tidy(self) -> None:
        for site in self.contest.sites:
            self._settle(site)
        field, camps = self.field, self.contest.camps
        worms = [unit for unit in field.units() if unit.team not in (NOBODY, *self.contest.surrendered)]
        for worm in worms:
            if worm.health == 0 and not camps[worm.id].due:
                camps[worm.id].due = field.round + AWAY_ROUNDS + 1
        for worm in sorted(worms, key=lambda worm: camps[worm.id].due):
            # A team with nobody left would miss its turns, so it does not have to wait.
            wiped_out = not any(mate.health for mate in worms if mate.team == worm.team)
            if worm.health == 0 and (wiped_out or camps[worm.id].due <= field.round):
                self._bring_back(int(worm.id))

    def end_round(self) -> None:
        self.tidy()

    def decided(self, teams_alive: list[int]) -> bool:
        return super().decided(teams_alive) or max(self.contest.scores) >= self.contest.target

    def winner(self, teams_alive: list[int]) -> int | None:
        scores = self.contest.scores
        leaders = [team for team in teams_alive if scores[team] == max(scores[each] for each in teams_alive)]
        return leaders[0] if len(leaders) == 1 else None

    def score(self, team: int, points: int) -> None:
        if points:
            self.contest.scores[team] += points
            self.field.tell(events.Scored(team, points))

    def _bring_back(self, worm: int) -> None:
        contest = self.contest
        if contest.lives != 0 and self.field.bring_in(self.field.world.bodies[worm], contest.camps[worm].at):
            contest.camps[worm].due = 0
            contest.lives = contest.lives and contest.lives - 1

    def _settle(self, site: Site) -> None:
        """A site follows the ground down, and leaves ground that has gone altogether."""
        field, at_home = self.field, site.at == site.home
        site.home = field.ground_under(site.home) or field.room_near(site.home) or site.home
        site.at = site.home if at_home else field.ground_under(site.at) or site.home
