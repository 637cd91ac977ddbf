"""Numba's types for a function's annotations, so that a kernel can be compiled before anybody calls it."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, get_args, get_origin

import numpy as np
from numba import from_dtype, types

from terrain.jit.unboxing import record_type
from terrain.records import Record, Rows, dtype_of

SCALARS = {int: types.int64, float: types.float64, bool: types.boolean, None: types.none}


@cache
def signature_of(function: Callable[..., Any]) -> Any:
    *arguments, result = map(_type_of, function.__annotations__.values())
    return result(*arguments)


@cache
def _type_of(hint: Any, layout: str = "A") -> Any:
    """`Rows` has one dimension, as has an array annotated with its dtype. Any other array has two."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint in SCALARS:
        return SCALARS[hint]
    if origin is Rows:
        return types.Array(from_dtype(dtype_of(parts[0])), 1, layout)
    if origin is Annotated:
        return types.Array(from_dtype(parts[1]), 1, layout)
    if origin is tuple:
        return types.BaseTuple.from_types([*map(_type_of, parts)])
    if origin:
        return types.Array(from_dtype(np.dtype(*get_args(parts[-1]) or parts)), 2, layout)
    if issubclass(hint, Record):
        return record_type(hint.layout)
    # A named tuple. Numba converts nothing inside one, so its arrays must be contiguous.
    return types.BaseTuple.from_types([_type_of(each, "C") for each in hint.__annotations__.values()], hint)
