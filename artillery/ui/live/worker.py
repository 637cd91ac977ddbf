"""The worker process, which alone imports the compiled rules."""

import signal
from contextlib import suppress
from multiprocessing.connection import Connection

from artillery.replay.reader import Replay
from artillery.replay.recorder import Recorder
from artillery.replay.rerun import resume
from artillery.rules.analysis import Analyst
from artillery.rules.controller import Cast
from artillery.rules.events import Event
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.ui.live.messages import (
    Ask,
    Failed,
    Forecast,
    Judge,
    Odds,
    Opened,
    Question,
    Reply,
    Request,
    Resume,
    Start,
    Step,
    Ticked,
)
from artillery.ui.scene.setting import Setting
from artillery.ui.seeds import USUAL_BOT
from levels.files import BadInput
from levels.level import TerrainSpec

REHEARSAL_SIZE = (960, 480)


class Host:
    """Runs one match at a time, or answers questions about one replay."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._rehearsed = False
        self._match: Match | None = None
        self._recorder: Recorder | None = None
        self._analyst: Analyst | None = None

    def answer(self, request: Request) -> Reply | None:
        try:
            if isinstance(request, Step):
                return self._step(request)
            if isinstance(request, Question):
                return self._consult(request)
            self.stop()
            return self._open(request) if isinstance(request, Start | Resume) else None
        except BadInput as error:
            self._match = self._recorder = None
            return Failed(str(error))

    def stop(self) -> None:
        if self._recorder:
            self._recorder.close()
        self._match = self._recorder = self._analyst = None

    def _consult(self, question: Question) -> Reply:
        self._analyst = analyst = self._analyst or self._cast.analyst(question.replay)
        match question:
            case Forecast():
                return Odds(analyst.chances())
            case Judge(_, turn):
                return analyst.review(turn)
            case Ask(_, turn, player):
                return analyst.ask(turn, player)

    def _open(self, request: Start | Resume) -> Opened:
        past: list[Event] = []
        if isinstance(request, Resume):
            past = [event for turn in Replay.open(request.replay).turns for _, event in turn.events]
            self._recorder = resume(request.replay, self._cast)
            self._match = match = self._recorder.match
        else:
            self._match = match = Match(request.options, self._cast)
            self._recorder = Recorder(request.replay, match) if request.replay else None
        if not self._rehearsed:
            self._rehearsed = True
            _rehearse(self._cast)
        return Opened(Setting.painted(match.briefing), match.options, past, match.frame())

    def _step(self, step: Step) -> Ticked | None:
        if self._match is None:
            return None
        if self._recorder:
            frame, events = self._recorder.tick(step.commands)
        else:
            events, frame = self._match.tick(step.commands), self._match.frame()
        return Ticked(frame, events, self._match.human_unit)


def _rehearse(cast: Cast) -> None:
    """Plays a round on a small map, so that kernels are compiled or loaded now and not in mid-turn."""
    teams = [USUAL_BOT] * 2
    match = Match(MatchOptions(teams=teams, worms=1, terrain=TerrainSpec(size=REHEARSAL_SIZE)), cast)
    while not match.over and match.game.order.turn <= len(teams):
        match.tick()
    match.frame()


def serve(window: Connection, cast: Cast) -> None:
    """Answers until the window hangs up, however it does so, and then writes out the turn in hand."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    host = Host(cast)
    with suppress(EOFError, ConnectionError):
        while True:
            ticket, request = window.recv()
            if reply := host.answer(request):
                window.send((ticket, reply))
    host.stop()
