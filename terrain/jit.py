"""How kernels are compiled and cached.

Kernels never allocate, so Numba's reference counting is off: it would cost more than the physics does.
"""

import hashlib
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable
from platformdirs import user_cache_path

from terrain.handover import hand_records_over_quickly

F = TypeVar("F", bound=Callable[..., Any])

_ROOT = Path(__file__).parent.parent
_IMPORT = re.compile(
    r"^(?:from|import) ((?:terrain|levels|artillery|ai)\b[\w.]*)(?: import (\([^)]*|.*))?", re.M
)
_OPTIONS = {"_nrt": False, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}

hand_records_over_quickly()


@cache
def _source_hash(path: Path) -> str:
    """Hash a module together with every module of ours that it imports, however indirectly."""
    source = path.read_text("utf-8")
    imported = filter(Path.exists, _imports(source))
    return hashlib.sha256("".join([source, *map(_source_hash, imported)]).encode()).hexdigest()[:16]


def _imports(source: str) -> Iterator[Path]:
    """The files that a module's imports could mean."""
    for module, names in _IMPORT.findall(source):
        path = _ROOT.joinpath(*module.split("."))
        if path.is_dir():
            yield from (path / f"{name}.py" for name in ["__init__", *re.findall(r"\w+", names)])
        else:
            yield path.with_suffix(".py")


def kernel(function: F) -> F:
    """Compile a function that Python calls.

    Numba's cache does not notice an edit to a callee in another file, so the folder is named for them all.
    """
    sources = _source_hash(Path(function.__code__.co_filename))
    numba.config.CACHE_DIR = str(user_cache_path("artillery-game") / "kernels" / sources)
    return cast(F, numba.njit(cache=True, **_OPTIONS)(function))


def inner(function: F) -> F:
    """Let kernels call a function. Called from Python, it runs uncompiled."""
    return cast(F, register_jitable(**_OPTIONS)(function))


def inlined(function: F) -> F:
    """Like `inner`, for the few whose work costs less than passing their arguments does."""
    return cast(F, register_jitable(forceinline=True, **_OPTIONS)(function))
