"""Compiling each function once.

Left to itself, Numba copies a function into each of its callers and optimises it again there, all the way up,
so that the physics would be compiled nine times over. Here an inner function is only translated, and is
optimised as part of the kernel that uses it; and one kernel calls another by name, with no copy.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar

from llvmlite.binding import parse_assembly
from numba import types
from numba.core import cgutils
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Flags, compile_extra
from numba.core.registry import cpu_target
from numba.extending import lower_builtin, type_callable

from terrain.jit.signatures import SCALARS, signature_of

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)

_OPTIONS = {
    "nopython": True,
    "_nrt": False,  # kernels never allocate, and counting references would cost more than the physics does
    "nogil": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
}

inner_functions: dict[Function, bool] = {}
"""And whether each is always inlined."""
listeners: list[Callable[[Function], None]] = []
"""Each is told of every function that has been translated."""


def inner(function: F) -> F:
    """Let kernels call a function. Called from Python, it runs uncompiled."""
    inner_functions[function] = False
    return function


def inlined(function: F) -> F:
    """Like `inner`, for the few whose work costs less than passing their arguments does."""
    inner_functions[function] = True
    return function


def symbol(function: Function) -> str:
    """The name by which other kernels call a kernel."""
    return f"{function.__module__}.{function.__name__}"


def compile_kernel(function: Function, inners: list[Function], kernels: list[Function]) -> Any:
    """Given all that it may call. The symbols of those kernels must be defined already."""
    for callee in inners:
        _allow_inner(callee)
    for callee in kernels:
        _allow_kernel(callee)
    signature = signature_of(function)
    library = _KernelLibrary(cpu_target.target_context.codegen(), symbol(function))
    library.enable_object_caching()
    return _compile(function, signature.args, signature.return_type, library, _flags())


class _InnerLibrary(JITCodeLibrary):  # type: ignore[misc]
    """One function as it was translated, with a list of the libraries that it needs."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        return self._final_module


class _KernelLibrary(JITCodeLibrary):  # type: ignore[misc]
    def finalize(self) -> None:
        self._entries = {function.name for function in self.get_defined_functions()}
        needed = self._linking_libraries
        for library in needed:
            if isinstance(library, _InnerLibrary):
                needed += (each for each in library._linking_libraries if each not in needed)
        super().finalize()

    def _optimize_final_module(self) -> None:
        for function in self.get_defined_functions():
            if function.name not in self._entries:
                function.linkage = "internal"  # which also lets LLVM drop the arguments that it does not use
        super()._optimize_final_module()

    def _get_module_for_linking(self) -> Any:
        """This is cached too, and parsed at every load. No kernel is ever copied, so its names are enough."""
        return parse_assembly(
            "".join(f'define void @"{name}"() {{ ret void }}\n' for name in sorted(self._entries))
        )


@cache
def _allow_inner(function: Function) -> None:
    @cache
    def translated(arguments: tuple[Any, ...]) -> Any:
        flags = _flags(no_cpython_wrapper=True, forceinline=inner_functions[function])
        flags.no_compile = True
        library = _InnerLibrary(cpu_target.target_context.codegen(), symbol(function))
        return _compile(function, arguments, None, library, flags)

    def signature(*given: Any) -> Any:
        # Numbers are converted to what the annotations say, or each mixture would have its own copy.
        hints = zip(function.__annotations__.values(), given, strict=False)
        return translated(tuple(SCALARS.get(hint, types.unliteral(kind)) for hint, kind in hints)).signature

    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        result = translated(signature.args)
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, signature, arguments)

    _allow(function, signature, call)


@cache
def _allow_kernel(function: Function) -> None:
    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        convention, result = context.call_conv, signature.return_type
        kind = convention.get_function_type(result, signature.args)
        callee = cgutils.get_or_insert_function(builder.module, kind, symbol(function))
        status, value = convention.call_function(builder, callee, result, signature.args, arguments)
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return value

    _allow(function, lambda *_: signature_of(function), call)


def _allow(function: Function, signature: Function, call: Function) -> None:
    type_callable(function)(lambda _: wraps(function)(signature))
    lower_builtin(function, types.VarArg(types.Any))(call)


def _flags(**options: bool) -> Any:
    return cpu_target.options.parse_as_flags(Flags(), _OPTIONS | options)


def _compile(function: Function, arguments: Any, result: Any, library: Any, flags: Any) -> Any:
    contexts = cpu_target.typing_context, cpu_target.target_context
    compiled = compile_extra(*contexts, function, arguments, result, flags, {}, library)
    for listener in listeners:
        listener(function)
    return compiled
