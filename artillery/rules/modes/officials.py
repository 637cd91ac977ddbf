"""The referee and the director of one game, and the news of how the contest stands."""

import copy
from collections.abc import Sequence

from artillery.rules import events
from artillery.rules.modes.carrying import CaptureTheFlag, KeepAway
from artillery.rules.modes.contest import CO_OP, DEATHMATCH, MISSION, Contest
from artillery.rules.modes.director import Director
from artillery.rules.modes.field import Field
from artillery.rules.modes.holding import CoOp, Strongholds
from artillery.rules.modes.missions import Mission
from artillery.rules.modes.referee import Referee

REFEREES: dict[str, type[Referee]] = {
    DEATHMATCH: Referee,
    "capture-the-flag": CaptureTheFlag,
    "strongholds": Strongholds,
    "keep-away": KeepAway,
    CO_OP: CoOp,
    MISSION: Mission,
}


class Officials:
    def __init__(self, field: Field) -> None:
        self._field, contest = field, field.contest
        self.referee = REFEREES[contest.mode](field)
        self._director = Director(field, contest.waves) if contest.waves else None
        self._told = Contest()

    def watch(self, happened: Sequence[events.Event]) -> None:
        if self._director:
            self._director.watch(happened)
        self.referee.watch(happened)

    def end_round(self) -> None:
        self.referee.end_round()
        if self._director:
            self._director.end_round()

    def report(self) -> None:
        if self._field.contest != self._told:
            self._told = copy.deepcopy(self._field.contest)
            self._field.tell(events.Standing(self._told))
