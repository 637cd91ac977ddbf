"""How much of the compiling is done, by the size of the code that has been through each of its two stages."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from terrain.jit.compiler import Function, symbol

_OPTIMISING = 0.3
"""What it takes to optimise a function, as a share of what it takes to translate it."""

watchers: list[Callable[[float], None]] = []
"""Each is given the share that is done. With none, a terminal shows a bar."""


class Progress:
    def __init__(self, kernels: dict[Function, list[Function]], show: list[Callable[[float], None]]) -> None:
        """`kernels` gives the functions that make up each."""
        self._kernels, self._show, self._lock = kernels, show, threading.Lock()
        self._untranslated = {symbol(each): _size(each) for parts in kernels.values() for each in parts}
        self._total = sum(self._untranslated.values()) + _OPTIMISING * sum(map(self.size, kernels))
        self._done = 0.0
        self._advance(0)

    def size(self, kernel: Function) -> int:
        return sum(map(_size, self._kernels[kernel]))

    def translated(self, name: str) -> None:
        self._advance(self._untranslated.pop(name, 0))

    def optimised(self, kernel: Function) -> None:
        self._advance(_OPTIMISING * self.size(kernel))

    def finish(self) -> None:
        self._advance(self._total - self._done)

    def _advance(self, work: float) -> None:
        with self._lock:
            self._done += work
            for show in self._show:
                show(round(self._done / self._total, 3))


def _size(function: Function) -> int:
    return len(function.__code__.co_code)


@contextmanager
def showing_progress(kernels: dict[Function, list[Function]]) -> Iterator[Progress]:
    with ExitStack() as stack:
        progress = Progress(kernels, watchers or [stack.enter_context(_terminal_bar())])
        yield progress
        progress.finish()


@contextmanager
def _terminal_bar() -> Iterator[Callable[[float], None]]:
    from rich import console, progress

    screen = console.Console(stderr=True)
    with progress.Progress(console=screen, transient=True, disable=not screen.is_terminal) as bar:
        task = bar.add_task("Compiling the physics, which happens once", total=1)
        yield lambda done: bar.update(task, completed=done)
