"""Kernels: compiled functions that Python calls. The first call of any loads them all."""

import time
from functools import cached_property
from types import ModuleType
from typing import Any, cast

import numba
from llvmlite.binding import add_symbol
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher

from terrain.jit import cache
from terrain.jit.compiler import F, Function, compile_kernel, inner_functions, symbol

_kernels: list["Kernel"] = []


def kernel(function: F) -> F:
    """Compile a function for the types in its annotations. Python and other kernels can call it."""
    if numba.config.DISABLE_JIT:
        return function
    _kernels.append(Kernel(function, targetoptions={"nopython": True}))
    return cast(F, _kernels[-1])


class Kernel(CPUDispatcher):  # type: ignore[misc]
    loading_seconds = 0.0

    @cached_property
    def functions(self) -> list[Function]:
        """Its own function and the inner ones that it uses, however indirectly."""
        found = [self.py_func]
        for function in found:
            named = (each for each in _named_in(function) if callable(each) and each in inner_functions)
            found += (each for each in named if each not in found)
        return found

    @cached_property
    def callees(self) -> list["Kernel"]:
        named = (each for function in self.functions for each in _named_in(function))
        return [*dict.fromkeys(each for each in named if isinstance(each, Kernel))]

    def load(self) -> None:
        if self.overloads:
            return
        for callee in self.callees:
            callee.load()
        stored = cache.read(self.py_func)
        # It is missing only if there is nowhere to write, or if it has a fault, which this will raise.
        compiled = cache.rebuild(stored) if stored else self.compile_afresh()
        address = compiled.library.get_pointer_to_function(compiled.fndesc.mangled_name)
        add_symbol(symbol(self.py_func), address)
        self.add_overload(compiled)
        self.disable_compile()

    def compile_afresh(self) -> Any:
        return compile_kernel(self.py_func, self.functions[1:], [each.py_func for each in self.callees])

    def _compile_for_args(self, *_: object) -> "Kernel":
        """Numba calls this on the first call, and then calls what it returns."""
        load_kernels()
        return self

    @property
    def _numba_type_(self) -> Any:
        return self.typingctx.resolve_value_type(self.py_func)


def _named_in(function: Function) -> list[Any]:
    """The globals that it names, and what it names in any modules among them."""
    names = function.__code__.co_names
    named = [function.__globals__.get(name) for name in names]
    modules = [vars(each) for each in named if isinstance(each, ModuleType)]
    return named + [module.get(name) for module in modules for name in names]


def load_kernels() -> None:
    """All that have been imported, so that none is left to be compiled in the middle of a turn."""
    started = time.thread_time()
    with global_compiler_lock:
        if missing := [each for each in _kernels if not (each.overloads or cache.read(each.py_func))]:
            from terrain.jit.precompile import precompile

            precompile(missing)
        for each in _kernels:
            each.load()
    Kernel.loading_seconds += time.thread_time() - started


def working_seconds() -> float:
    """This thread's CPU time, less what went on kernels being loaded."""
    return time.thread_time() - Kernel.loading_seconds
