"""The window's end of the line to its worker."""

import multiprocessing
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection

from artillery.rules.controller import Cast
from artillery.ui.live.messages import Failed, Reply, Request, Step

PARTING_SECONDS = 2
"""How long a worker has to write out its turn. One that has never answered has none to write."""


def _work(window: Connection, cast: Cast) -> None:
    # Imported only here, in the worker, so that the window never loads Numba.
    from artillery.ui.live.worker import serve

    serve(window, cast)


class Link:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._ticket = 0
        """Counts matches, so that late news of the last one is never taken for this one's."""
        self._spawn()

    def _spawn(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._line, far_end = context.Pipe()
        self.process = context.Process(target=_work, args=(far_end, self._cast), daemon=True)
        self.process.start()
        far_end.close()
        self._heard = False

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
                self._heard = True
                if ticket == self._ticket:
                    patience = 0
                    yield reply
        except (EOFError, ConnectionError):
            self._spawn()
            yield Failed("The match stopped unexpectedly. Its replay holds every finished turn.")

    def close(self) -> None:
        self._line.close()
        self.process.join(PARTING_SECONDS if self._heard else 0)
        self.process.terminate()
