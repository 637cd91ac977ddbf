"""Compiling with Numba. This folder alone uses its internals; docs/architecture.md says why."""

from terrain.jit.compiler import inlined, inner
from terrain.jit.kernels import kernel, load_kernels, working_seconds

__all__ = ["inlined", "inner", "kernel", "load_kernels", "working_seconds"]
