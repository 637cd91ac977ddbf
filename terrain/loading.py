"""Keeping track of kernels being compiled or read from the cache."""

import sys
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


class _FirstCompile(event.Listener):  # type: ignore[misc]
    _said = False

    def on_start(self, _: object) -> None:
        if not self._said and sys.stderr and sys.stderr.isatty():
            print("Compiling the physics. This happens once, and takes about a minute...", file=sys.stderr)
        self._said = True

    def on_end(self, _: object) -> None:
        pass


event.register("numba:compile", _FirstCompile())
_loading = _Loading()
event.register("numba:compiler_lock", _loading)


def working_seconds() -> float:
    """This thread's CPU time, less what went on kernels being loaded."""
    return time.thread_time() - _loading.seconds
