"""NumPy records declared as classes, so that kernels read `body.vx` and mypy checks the name."""

from collections.abc import Hashable, Iterator
from functools import cache
from typing import Annotated, Any, Protocol, Self, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

_SCALARS: dict[type, type] = {float: np.float64, int: np.int64, bool: np.bool_}


class Rows(Protocol[T]):
    """A fixed array inside a record, declared as `Annotated[Rows[Body], 256]`. A NumPy type may follow."""

    def __getitem__(self, index: int) -> T: ...
    def __setitem__(self, index: int, value: T) -> None: ...
    def __iter__(self) -> Iterator[T]: ...
    def __len__(self) -> int: ...


class Record:
    """Subclasses only describe a layout: what `zeroed` returns is a `numpy.record`."""

    @classmethod
    def zeroed(cls) -> Self:
        return cast(Self, np.zeros(1, _layout(cast(Hashable, cls)))[0])

    def copy(self) -> Self:
        """Declared for mypy; the one that runs is NumPy's."""
        raise NotImplementedError


def table(rows: Rows[Any]) -> NDArray[Any]:
    """The rows as the NumPy array that they are, for slicing and for reading whole columns."""
    return np.asarray(rows)


@cache
def _layout(record: Hashable) -> np.dtype[Any]:
    return np.dtype((np.record, dtype_of(record)))


def dtype_of(hint: Any) -> np.dtype[Any]:
    if get_origin(hint) is Annotated:
        rows, length, *stored_as = get_args(hint)
        return np.dtype((dtype_of(*stored_as or get_args(rows)), (length,)))
    if issubclass(hint, Record):
        fields = [
            (name, dtype_of(field)) for name, field in get_type_hints(hint, include_extras=True).items()
        ]
        return np.dtype(fields, align=True)
    return np.dtype(_SCALARS.get(hint, hint))
