"""NumPy records declared as classes, so that kernels read `body.vx` and mypy checks the name."""

from collections.abc import Iterator
from itertools import accumulate
from operator import itemgetter
from typing import Annotated, Any, ClassVar, Protocol, Self, TypeVar, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

_WORD = 8
_SCALARS: dict[type, type] = {float: np.float64, int: np.int64, bool: np.bool_}


class Rows(Protocol[T]):
    """A fixed array inside a record, declared as `Annotated[Rows[Body], 256]`. A NumPy type may follow."""

    def __getitem__(self, index: int) -> T: ...
    def __setitem__(self, index: int, value: T) -> None: ...
    def __iter__(self) -> Iterator[T]: ...
    def __len__(self) -> int: ...


class Record(np.void):
    """One row of a structured array. `numpy.record` would do, but takes ten times as long over a field."""

    layout: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        formats = [dtype_of(hint) for hint in cls.__annotations__.values()]
        # Every field starts on a word. NumPy's own `align` would not see to that for a nested record.
        *offsets, size = accumulate((-(-each.itemsize // _WORD) * _WORD for each in formats), initial=0)
        names = [*cls.__annotations__]
        fields: Any = {
            "names": names,
            "formats": formats,
            "offsets": offsets,
            "itemsize": size,
            "aligned": True,
        }
        cls.layout = np.dtype((cls, fields))
        for name in names:
            setattr(cls, name, _field(name))

    @classmethod
    def zeros(cls, count: int) -> NDArray[Any]:
        return np.zeros(count, cls.layout)

    @classmethod
    def zeroed(cls) -> Self:
        record: Self = cls.zeros(1)[0]
        return record


def table(rows: Rows[Any]) -> NDArray[Any]:
    """The rows as the NumPy array that they are, for slicing and for reading whole columns."""
    return np.asarray(rows)


def _field(name: str) -> property:
    return property(itemgetter(name), lambda record, value: record.__setitem__(name, value))


def dtype_of(hint: Any) -> np.dtype[Any]:
    if get_origin(hint) is Annotated:
        rows, length, *stored_as = get_args(hint)
        return np.dtype((dtype_of(*stored_as or get_args(rows)), (length,)))
    return hint.layout if issubclass(hint, Record) else np.dtype(_SCALARS.get(hint, hint))
