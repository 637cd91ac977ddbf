"""The worker process, which alone imports the compiled rules."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from artillery.replay.reader import Replay, Turn
from artillery.replay.recorder import Recorder
from artillery.replay.rerun import resume
from artillery.rules.analysis import Analyst
from artillery.rules.controller import Cast
from artillery.rules.match import Match
from artillery.ui.live.messages import (
    Ask,
    Compiling,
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
    Unsaved,
)
from artillery.ui.live.story import Story
from artillery.ui.scene.history import History
from artillery.ui.scene.setting import Setting
from levels.files import BadInput
from terrain.jit import load_kernels, progress

UNRECORDED = "The match goes on, but it is not being saved."


class Host:
    """Runs one match at a time, or answers questions about one replay."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._match: Match | None = None
        self._recorder: Recorder | None = None
        self._analyst: Analyst | None = None
        self.unsaved: list[Unsaved] = []

    def answer(self, request: Request) -> Reply | None:
        try:
            if isinstance(request, Step):
                return self._step(request)
            if isinstance(request, Question):
                return self._consult(request)
            self.stop()
            return self._open(request) if isinstance(request, Start | Resume) else None
        except BadInput as error:
            self._match = None
            return Failed(str(error))

    def stop(self) -> None:
        with self._saving("The last turn was not saved."):
            if self._recorder:
                self._recorder.close()
        self._match = self._recorder = self._analyst = None
        # A match is a few huge arrays in cycles, which Python would leave for a long time. What is left
        # after it is libraries and kernels, and later collections need not walk those again.
        gc.collect()
        gc.freeze()

    @contextmanager
    def _saving(self, upshot: str) -> Iterator[None]:
        """A match is worth more than its replay."""
        try:
            yield
        except BadInput as error:
            self._recorder = None
            self.unsaved.append(Unsaved(f"{upshot} {error}"))

    def _consult(self, question: Question) -> Reply:
        gc.collect()  # the match that the last question was played out on
        self._analyst = analyst = self._analyst or self._cast.analyst(question.replay)
        match question:
            case Forecast():
                return Odds(analyst.chances())
            case Judge(_, turn):
                return analyst.review(turn)
            case Ask(_, turn, player):
                return analyst.ask(turn, player)

    def _open(self, request: Start | Resume) -> Opened:
        turns: list[Turn] = []
        if isinstance(request, Resume):
            self._recorder = resume(request.replay, self._cast)
            self._match = match = self._recorder.match
            turns = Replay.open(request.replay).turns
        else:
            self._match = match = Match(request.options, self._cast)
            with self._saving(UNRECORDED):
                self._recorder = Recorder(request.replay, match) if request.replay else None
        story = Story(match.briefing)
        for turn in turns:
            story.see(turn.frame(0), (event for _, event in turn.events))
        past = History(turns).after(len(turns))
        return Opened(Setting.painted(match.briefing), match.options, past, story, match.frame())

    def _step(self, step: Step) -> Ticked | None:
        if (match := self._match) is None:
            return None
        happened = []
        if not match.over:
            happened = match.tick(step.commands)
            with self._saving(UNRECORDED):
                if self._recorder:
                    self._recorder.note(happened)
        return Ticked(match.frame(), happened, match.human_unit)


def _load_kernels(window: Connection, cast: Cast) -> None:
    """Before any request, so that a first launch compiles them while the player is still in the menus."""
    progress.watchers.append(lambda done: window.send((0, Compiling(done))))
    cast.import_minds()
    load_kernels()
    progress.watchers.clear()


def _requests(window: Connection) -> Iterator[tuple[int, Request]]:
    with suppress(EOFError, OSError):
        while True:
            yield window.recv()


def serve(window: Connection, cast: Cast) -> None:
    """Answers until the window hangs up, however it does so, and then writes out the turn in hand."""
    try:
        _load_kernels(window, cast)
    except ConnectionError:
        return
    host = Host(cast)
    for ticket, request in _requests(window):
        reply = host.answer(request)
        with suppress(ConnectionError):
            while host.unsaved:
                window.send((ticket, host.unsaved[0]))
                del host.unsaved[0]
            if reply:
                window.send((ticket, reply))
    host.stop()
    for (reason,) in host.unsaved:
        print(reason, file=sys.stderr)
