"""The window's end of the line to its worker."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection

from artillery.rules.controller import Cast
from artillery.ui.live.messages import Compiling, Lost, Reply, Request, Step, Unsaved

PARTING_SECONDS = 2
"""How long a worker has to write out its turn. One that has never answered has none to write."""


def _work(window: Connection, cast: Cast) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_the_window, daemon=True).start()
    # Imported only here, in the worker, so that the window never loads Numba.
    from artillery.ui.live.worker import serve

    serve(window, cast)


def _follow_the_window() -> None:
    """A worker that is compiling, or whose bot never answers, would not notice that its window was killed."""
    if window := multiprocessing.parent_process():
        window.join()
        time.sleep(PARTING_SECONDS)
        os._exit(1)


class Link:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._ticket = 0
        """Counts matches, so that late news of the last one is never taken for this one's."""
        self.warnings: list[str] = []
        """For the window to show, and remove, whichever match they are about."""
        self._spawn()

    def _spawn(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._line, far_end = context.Pipe()
        self.process = context.Process(target=_work, args=(far_end, self._cast), daemon=True)
        self.process.start()
        far_end.close()
        self._heard = False
        self.compiled = 1.0
        """The share of the kernels that is ready."""

    def send(self, request: Request) -> None:
        if not isinstance(request, Step):
            self._ticket += 1
        # A worker that has died is reported by `replies`.
        with suppress(ConnectionError):
            self._line.send((self._ticket, request))

    def replies(self, patience: float = 0) -> Iterator[Reply]:
        """What has arrived, after waiting up to `patience` seconds for the first."""
        try:
            while self._line.poll(patience):
                ticket, reply = self._line.recv()
                if isinstance(reply, Compiling):
                    self.compiled = reply.done
                    continue
                self._heard = True
                if isinstance(reply, Unsaved):
                    self.warnings.append(reply.reason)
                elif ticket == self._ticket:
                    patience = 0
                    yield reply
        except (EOFError, OSError):  # the second, if it died halfway through a reply
            self.close()
            self._spawn()
            yield Lost()

    def close(self) -> None:
        self._line.close()
        self.process.join(PARTING_SECONDS if self._heard else 0)
        self.process.kill()
        self.process.join()
