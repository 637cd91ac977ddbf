"""Filling the cache, in two processes of their own: Numba compiles on one core, and keeps the memory."""

import gc
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from llvmlite.binding import add_symbol

from terrain.jit import cache, compiler
from terrain.jit.compiler import symbol
from terrain.jit.progress import Progress, showing_progress

if TYPE_CHECKING:
    from terrain.jit.kernels import Kernel

_PROCESSES = 2
_NEVER_CALLED = 1
"""An address for other kernels, in a process that runs none."""


def precompile(missing: list["Kernel"]) -> None:
    """The largest comes first, which is the physics. If a process fails, the caller finds its work undone."""
    with showing_progress({each.py_func: each.functions for each in missing}) as progress:
        queue = iter(sorted(missing, key=lambda each: -progress.size(each.py_func)))
        with ThreadPoolExecutor(_PROCESSES) as pool:
            for job in [pool.submit(_supervise, queue, progress) for _ in missing[:_PROCESSES]]:
                job.result()


def _supervise(queue: Iterator["Kernel"], progress: Progress) -> None:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with (
        suppress(OSError),
        subprocess.Popen([sys.executable, "-m", __name__], cwd=cache.ROOT, text=True, **pipes) as process,  # type: ignore[call-overload]
    ):
        for kernel in queue:
            print(symbol(kernel.py_func), file=process.stdin, flush=True)
            while name := process.stdout.readline().strip():
                progress.translated(name)
            progress.optimised(kernel.py_func)
        process.kill()  # which is quicker than letting it tidy up


def _serve() -> None:
    """For each kernel that is named: a line for each function that it took, and then an empty one."""
    gc.disable()
    compiler.listeners.append(lambda function: print(symbol(function), flush=True))
    for line in sys.stdin:
        module, _, name = line.strip().rpartition(".")
        kernel = getattr(import_module(module), name)
        for callee in kernel.callees:
            add_symbol(symbol(callee.py_func), _NEVER_CALLED)
        cache.write(kernel.py_func, kernel.compile_afresh())
        print(flush=True)


if __name__ == "__main__":
    _serve()
