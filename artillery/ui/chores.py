"""Slow jobs, done one at a time on another thread so that the window stays lively."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from levels.files import BadInput

T = TypeVar("T")
Then = Callable[[T], object]


class Chores:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._started: deque[tuple[Future[Any], Then[Any], Then[str]]] = deque()

    def start(self, job: Callable[[], T], done: Then[T], refused: Then[str]) -> None:
        """`collect` passes the result to `done`, or the words of a BadInput to `refused`."""
        self._started.append((self._thread.submit(job), done, refused))

    def collect(self, patience: float = 0) -> None:
        while self._started and wait([self._started[0][0]], patience).done:
            future, done, refused = self._started.popleft()
            try:
                done(future.result())
            except BadInput as error:
                refused(str(error))
