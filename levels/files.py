"""Refusing bad input, and reading and writing files without ever leaving half of one."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_inputs: ContextVar[list[Path]] = ContextVar("inputs")


class BadInput(Exception):  # noqa: N818
    """Something that the player can put right. The message names the file, the place and the cause."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Put a file's name, or a place in it, before any refusal."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}" if place else str(error)) from None


@contextmanager
def noting_inputs() -> Iterator[list[Path]]:
    """Gives a list of every file that is read meanwhile, however a level or a map came to name it."""
    token = _inputs.set([])
    try:
        yield _inputs.get()
    finally:
        _inputs.reset(token)


def note_input(path: Path) -> None:
    _inputs.get([]).append(path)


def at_home(path: Path) -> Path:
    """`~` is the home folder, but `~cove.png` is a file's name."""
    return Path(os.path.expanduser(path)) if path.parts[:1] == ("~",) else path  # noqa: PTH111, as it never raises


def same_file(one: Path, other: Path) -> bool:
    """Through links, and whatever the letter case where the system ignores that."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def read_bytes(path: Path, limit: int) -> bytes:
    note_input(path)
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"{path}: not a file")
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > limit
            data = b"" if too_large else file.read()
    except (OSError, ValueError) as error:
        raise BadInput(f"{path}: {cause(error)}") from None
    if too_large:
        raise BadInput(f"{path}: larger than the limit of {limit // 1024:,} kB")
    return data


def choose(name: str, known: Iterable[str], what: str) -> str:
    """The known name that the player meant, whatever its letter case and spacing."""
    spellings = {_plain(each): each for each in known}
    if _plain(name) in spellings:
        return spellings[_plain(name)]
    close = get_close_matches(_plain(name)[:80], spellings, n=1)
    hint = f"did you mean '{spellings[close[0]]}'?" if close else f"try {', '.join(spellings.values())}"
    raise BadInput(f"unknown {what} {name[:80]!r}; {hint}")


def by_name(table: dict[str, T], known: Collection[str], what: str) -> dict[str, T]:
    """A table that a player typed, with its keys spelt as the known names are."""
    spelt: dict[str, T] = {}
    for typed, value in table.items():
        if (name := typed if typed in known else choose(typed, known, what)) in spelt:
            raise BadInput(f"'{name}' is given twice")
        spelt[name] = value
    return spelt


def _plain(name: str) -> str:
    return "_".join(name.casefold().replace("-", " ").split())


def write_atomic(path: Path, data: bytes) -> None:
    """Replace a file in one step, making its folder if need be."""
    write_together({path: data})


def write_together(files: dict[Path, bytes]) -> None:
    """None of the files is replaced until all are safely on the disk."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            check_writable(path)
            folder = Path(os.path.realpath(path)).parent  # a link is written through
            folder.mkdir(parents=True, exist_ok=True)
            drafts[path] = folder / f".{os.urandom(8).hex()}.part"
            with drafts[path].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(os.path.realpath(path))
    except OSError as error:
        raise BadInput(f"{path}: cannot write: {cause(error)}") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def check_writable(path: Path) -> None:
    """As far as can be told without writing. A folder or a device is never replaced."""
    try:
        folder = next(filter(Path.exists, Path(os.path.realpath(path)).parents), Path(path.anchor))
        if path.exists() and not path.is_file():
            raise OSError("it is not a file")
        if folder.is_file():
            raise OSError("there is a file where its folder should be")
        if not os.access(folder, os.W_OK):
            raise OSError(f"{folder} is not a folder that you can write in")
    except OSError as error:
        raise BadInput(f"{path}: cannot write: {cause(error)}") from None


def printable(text: str) -> str:
    """Players' text, with codes for newlines and the other characters that a terminal would hide or obey."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


def cause(error: Exception) -> str:
    """An error's reason, without the number and the file name that the system adds to it."""
    return getattr(error, "strerror", None) or str(error)
