"""Reviewing a replay: each turn against what the strongest bot does from the same position."""

from itertools import groupby
from operator import attrgetter
from pathlib import Path

from ai.review.chances import position_in, win_chances
from ai.review.meant import outcomes_meant
from artillery.replay.reader import Replay
from artillery.replay.rerun import match_after
from artillery.rules import events
from artillery.rules.analysis import GRADES, Chances, Move, Verdict
from artillery.rules.controller import Cast
from artillery.rules.deeds import deeds_in
from artillery.rules.frames import Frame
from artillery.rules.options import HUMAN
from levels.files import BadInput

REFERENCE = "perfect"
_STAND_IN = "idle"


class Reviewer:
    def __init__(self, path: Path, cast: Cast) -> None:
        self._replay, self._cast = Replay.open(path), cast
        self._teams = len(self._replay.briefing.teams)

    def chances(self) -> Chances:
        if not self._replay.is_deathmatch:
            return []
        turns, order = self._replay.turns, self._replay.header.start.order
        chances = [self._chances_in(turn.frame(0), order.team - 1) for turn in turns[:1]]
        for turn in turns:
            chances.append(self._chances_in(turn.frame(turn.ticks - 1), turn.began.team))
        if (winner := self._replay.winner) is not None:
            chances[-1] = [float(team == winner) for team in range(self._teams)]
        return chances

    def review(self, turn: int) -> Verdict:
        played = self._replay.turn(turn)
        if played.at_rest is None:
            raise BadInput(f"{self._replay.path}: turn {turn} was broken off, so it cannot be judged")
        team, best = played.began.team, self.ask(turn, REFERENCE)
        if best.chance is None:
            return Verdict(turn, team, None, 0, None, None, best)
        position = position_in(played.frame(played.at_rest), self._teams, team)
        chance = win_chances(position)[team]
        lost = round(100 * max(best.chance - chance, 0), 1)
        grade = next((name for name, points in GRADES.items() if lost >= points), None)
        fault = None
        if grade:
            meant = (position._replace(worms=worms) for worms in outcomes_meant(self._replay, played))
            hoped = max((win_chances(each)[team] for each in meant), default=chance)
            fault = "aim" if hoped - chance > best.chance - hoped else "choice"
        return Verdict(turn, team, chance, lost, grade, fault, best)

    def ask(self, turn: int, player: str) -> Move:
        team, player = self._replay.turn(turn).began.team, self._cast.check(player)
        if player == HUMAN:
            raise BadInput("only a bot can be asked what it would do")
        # The others never move. Bots stand in for bots so that this one is dealt the seed it has in a branch.
        players = [HUMAN if each.player == HUMAN else _STAND_IN for each in self._replay.briefing.teams]
        players[team] = player
        match, happened = match_after(self._replay, turn - 1, self._cast, players), list[events.Event]()
        ended = False
        while not (ended or match.over):
            happened += (news := match.tick())
            ended = any(isinstance(event, events.TurnEnded) for event in news)
        deeds = deeds_in(happened, match.setting.units, allied=match.game.order.contest.allied)
        traces = [event.trace for event in happened if isinstance(event, events.Decided)]
        plans = (chosen for trace in traces for chosen in trace.candidates[:1])
        steps = (next(alike).summary for _, alike in groupby(plans, attrgetter("intent", "weapon")))
        chance = self._chances_in(match.frame(), team)[team] if self._replay.is_deathmatch else None
        return Move(player, "; then ".join(steps), deeds.damage, deeds.own_damage, chance, traces)

    def _chances_in(self, frame: Frame, last_team: int) -> list[float]:
        return win_chances(position_in(frame, self._teams, last_team))
