"""A file that only grows, and that one copy of the game at a time writes to."""

import os
import sys
from pathlib import Path
from typing import Self

from levels.files import BadInput, cause, write_atomic

_IN_USE = "another copy of the game is recording in it"


class Journal:
    def __init__(self, path: Path) -> None:
        """Claim a file that exists. The system lifts the claim when the process ends, however it does."""
        self.path = path
        try:
            self._file = path.open("r+b")
        except OSError as error:
            raise BadInput(f"{path}: cannot write: {cause(error)}") from None
        self._length = self._file.seek(0, os.SEEK_END)
        if sys.platform != "win32":  # there a rival is only noticed by `append`
            import fcntl

            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                self.close()
                raise BadInput(f"{path}: {_IN_USE}") from None

    @classmethod
    def create(cls, path: Path, beginning: bytes) -> Self:
        """What was there is replaced in one step, unless it is claimed."""
        if os.path.isfile(path):  # noqa: PTH113
            cls(path).close()
        write_atomic(path, beginning)
        journal = cls(path)
        if path.read_bytes() != beginning:
            journal.close()
            raise BadInput(f"{path}: {_IN_USE}")
        return journal

    def cut_to(self, length: int) -> None:
        self._length = self._file.truncate(length)

    def append(self, data: bytes) -> None:
        """Raises OSError. Part of the data may then have been written, as after a crash."""
        now = self.path.stat()
        if now.st_size != self._length or not os.path.samestat(now, os.fstat(self._file.fileno())):
            raise OSError("another program has changed it")
        with self.path.open("ab") as end:
            self._length += end.write(data)

    def close(self) -> None:
        self._file.close()
