"""A CPU clock that stops while kernels are being compiled or read from the cache."""

import time

from numba.core import event


class _Loading(event.Listener):  # type: ignore[misc]
    seconds = 0.0
    _depth = 0

    def on_start(self, _: object) -> None:
        self._depth += 1
        if self._depth == 1:
            self.seconds -= time.thread_time()

    def on_end(self, _: object) -> None:
        self._depth -= 1
        if self._depth == 0:
            self.seconds += time.thread_time()


_loading = _Loading()
event.register("numba:compiler_lock", _loading)


def working_seconds() -> float:
    return time.thread_time() - _loading.seconds
