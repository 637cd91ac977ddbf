"""Compiled kernels on disk.

Numba's own cache does not notice an edit to a callee in another file, starts afresh for each install, and
aborts the process on a damaged file. Here a file is named for all that went into it, and holds a checksum.
"""

import hashlib
import pickle
import re
import sys
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import llvmlite
import numba
from numba.core import serialize
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target
from platformdirs import user_cache_path

from terrain.jit.compiler import Function, symbol

ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(r"\n(?:from|import) ((?:terrain|levels|artillery|ai)\b[\w.]*)(?: import (\([^)]*|.*))?")
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def read(function: Function) -> bytes | None:
    """None if it is missing or damaged."""
    try:
        data = _path(function).read_bytes()
    except OSError:
        return None
    checksum, stored = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
    return stored if checksum == hashlib.sha256(stored).digest() else None


def rebuild(stored: bytes) -> Any:
    return CompileResult._rebuild(cpu_target.target_context, *pickle.loads(stored))


def write(function: Function, compiled: Any) -> None:
    path, stored = _path(function), serialize.dumps(compiled._reduce())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(hashlib.sha256(stored).digest() + stored)


def _path(function: Function) -> Path:
    processor = cpu_target.target_context.codegen().magic_tuple()
    tools = sys.implementation.cache_tag, numba.__version__, llvmlite.__version__
    key = _hash(str((_source_hash(Path(function.__code__.co_filename)), processor, tools)))
    return user_cache_path("artillery-game") / "kernels" / f"{symbol(function)}-{key}"


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@cache
def _source_hash(module: Path) -> str:
    """Hash a module together with every module of ours that it imports, however indirectly."""
    files, new = set[Path](), {module}
    while new:
        files |= new
        new = {each for file in new for each in _read_source(file).imports} - files
    return _hash("".join(sorted(_read_source(file).hash for file in files)))


class _Source(NamedTuple):
    hash: str
    imports: list[Path]


@cache
def _read_source(file: Path) -> _Source:
    text = "\n" + file.read_text("utf-8")
    return _Source(_hash(text), [each for found in _IMPORT.findall(text) for each in _files(*found)])


def _files(module: str, names: str) -> list[Path]:
    """Those that an import means."""
    path = ROOT.joinpath(*module.split("."))
    if not path.is_dir():
        return [path.with_suffix(".py")]
    files = (path / f"{name}.py" for name in ["__init__", *re.findall(r"\w+", names)])
    return [file for file in files if file.exists()]
