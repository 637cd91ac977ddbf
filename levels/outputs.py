"""The one rule for writing over a file.

The game replaces only what it wrote itself, as the same kind of output, and nobody has changed since.
A player can force it to replace anything else, except for a file that the same command reads.
"""

import itertools
import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path

from levels.files import BadInput, check_writable, read_bytes, same_file, write_together
from levels.stamps import read_stamp, stamped

MAX_OUTPUT_BYTES = 400 * 1024**2


class Output(StrEnum):
    """Stamps hold these words, so they never change."""

    PREVIEW = "map's preview"
    LEVEL = "map's level file"
    LAND = "map's land picture"
    SHEET = "contact sheet"
    EXPORT = "picture of a turn"
    FINDINGS = "soak's drawing"
    WEIGHTS = "table of weights"
    SCHEME = "scheme"


@dataclass(frozen=True)
class Guard:
    """It is asked before slow work starts, and asks itself again when it writes."""

    force: bool = False
    inputs: Collection[Path] = ()

    def check(self, outputs: Mapping[Path, Output]) -> None:
        self.check_inputs(outputs)
        for path, kind in outputs.items():
            self.check_file(path, partial(objection, kind=kind))

    def check_inputs(self, paths: Collection[Path]) -> None:
        for path in paths:
            if any(same_file(path, each) for each in self.inputs):
                raise BadInput(
                    f"{path}: this command reads it, so not even --force replaces it; choose another name"
                )

    def check_file(self, path: Path, objection: Callable[[Path], str]) -> None:
        """`objection` says why a file that exists should be kept, or nothing if it need not be."""
        self.check_inputs([path])
        check_writable(path)
        if not self.force and os.path.isfile(path) and path.stat().st_size and (reason := objection(path)):  # noqa: PTH113
            raise BadInput(f"{path}: {reason}. Choose another name, or replace it with --force")

    def write(self, outputs: Mapping[Path, tuple[Output, bytes]]) -> None:
        """All of them, or none."""
        self.check({path: kind for path, (kind, _) in outputs.items()})
        write_together({path: stamped(data, kind) for path, (kind, data) in outputs.items()})


def objection(path: Path, kind: Output) -> str:
    """Why a file should not give way to a new output of this kind, or nothing if it may."""
    stamp = read_stamp(read_bytes(path, MAX_OUTPUT_BYTES)) if path.stat().st_size < MAX_OUTPUT_BYTES else None
    if stamp is None:
        return "it exists, and may be your own work"
    if not stamp.intact:
        return "it has been changed since the game wrote it"
    return "" if stamp.kind == kind else f"it is a {stamp.kind}, not a {kind}"


def unused_name(folder: Path, name: str) -> str:
    """That name, or that with a number, so that no file in the folder has it in any letter case."""
    taken = {path.name.partition(".")[0].casefold() for path in folder.glob("*")}
    names = (f"{name} {number}" if number > 1 else name for number in itertools.count(1))
    return next(each for each in names if each.casefold() not in taken)
