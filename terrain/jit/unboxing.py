"""Handing a record to a kernel.

Numba asks NumPy to describe every field on every call, which for the world takes fifteen times as long as a
tick does. It knows the fields already, so this asks for the address alone.
"""

from functools import cache
from typing import Any

from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.extending import NativeValue, models, register_model, typeof_impl, unbox

from terrain.records import Record

_ADDRESS_ONLY = 0
"""Python's PyBUF_SIMPLE."""


class HandedRecord(types.Record):  # type: ignore[misc]
    pass


@cache
def record_type(layout: Any) -> Any:
    plain = from_dtype(layout)
    return HandedRecord([(name, field._asdict()) for name, field in plain.fields.items()], plain.size, True)


def _unbox(kind: Any, record: Any, call: Any) -> Any:
    builder, buffer, flags = call.builder, call.pyapi.alloca_buffer(), ir.IntType(32)(_ADDRESS_ONLY)
    signature = ir.FunctionType(flags.type, [record.type, buffer.type, flags.type])
    get_buffer = cgutils.get_or_insert_function(builder.module, signature, "PyObject_GetBuffer")
    failed = cgutils.is_not_null(builder, builder.call(get_buffer, [record, buffer, flags]))
    # The address is a buffer's first member.
    address = builder.load(builder.bitcast(buffer, call.context.get_value_type(kind).as_pointer()))
    return NativeValue(address, failed, lambda: call.pyapi.release_buffer(buffer))


typeof_impl.register(Record)(lambda record, _: record_type(record.dtype))
register_model(HandedRecord)(models.RecordModel)
unbox(HandedRecord)(_unbox)
