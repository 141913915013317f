"""Records as C has them: on the stack, at an address, copied and cleared. And a view of one for Python."""

import ctypes
import functools
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.extending import intrinsic

from simulator.compiler.jit import compiled_as

_WORD, _BYTE = ir.IntType(64), ir.IntType(8)
record_type = functools.cache(from_dtype)  # a large one takes milliseconds, and is asked for often


class RecordView:
    """A record as ordinary Python sees it, with plain numbers and lists for its members."""

    __slots__ = ("record",)

    def __init__(self, record: Any) -> None:
        object.__setattr__(self, "record", record)

    @classmethod
    def at(cls, address: int, kind: np.dtype[Any]) -> "RecordView":
        return cls(np.frombuffer(memoryview((ctypes.c_byte * kind.itemsize).from_address(address)), kind)[0])

    def __getattr__(self, name: str) -> Any:
        if name not in self.record.dtype.fields:
            raise AttributeError(name)
        value = self.record[name]
        if isinstance(value, np.void):
            return RecordView(value)
        return value if value.ndim and value.dtype.kind == "f" else value.tolist()

    __getitem__ = __getattr__

    def __setattr__(self, name: str, value: Any) -> None:
        self.record[name] = value


def snapshot(record: Any) -> Any:
    """A copy of a record that reads as a `RecordView` does, and much faster."""
    members = zip(record.dtype.names, record.item(), strict=True)
    return SimpleNamespace(**{name: _plain(record, name, value) for name, value in members})


def _plain(record: Any, name: str, value: Any) -> Any:
    if isinstance(value, tuple):
        return snapshot(record[name])
    return value.tolist() if isinstance(value, np.ndarray) else value


def address_of(array_or_record: Any) -> int:
    return np.frombuffer(array_or_record.data, np.uint8).ctypes.data


def aligned(kind: np.dtype[Any]) -> Any:
    """A cleared record that begins a line of the processor's cache."""
    room = np.zeros(kind.itemsize + 64, np.uint8)
    return room[-address_of(room) % 64 :][: kind.itemsize].view(kind)[0]


def fill(record: Any, content: bytes) -> None:
    ctypes.memmove(address_of(record), content, record.dtype.itemsize)


def on_stack(kind: np.dtype[Any]) -> Callable[[], Any]:
    """A maker of uncleared records, which last until the compiled function that asked for one returns."""
    record = record_type(kind)

    def make(_typing: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return _room(builder, kind.itemsize, alignment=64)

        return record(), emit

    return intrinsic(make)


@intrinsic
def room_like(_typing: Any, record: Any) -> Any:
    """An uncleared record of the same type, on the stack of the function that asks for it."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _room(builder, record.size, alignment=8)

    return record(record), emit


def _room(builder: Any, size: int, alignment: int) -> Any:
    """numba would clear what it puts on the stack, which costs more than the work done there."""
    with builder.goto_entry_block():
        room = builder.alloca(ir.ArrayType(_BYTE, size))
    room.align = alignment
    return room


def at_address(kind: np.dtype[Any]) -> Callable[[int, int], Any]:
    """A finder of the record at some place of an array, given the array's address."""
    record = record_type(kind)

    def find(_typing: Any, address: Any, place: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            pointer = builder.add(values[0], builder.mul(values[1], _WORD(kind.itemsize)))
            return builder.inttoptr(pointer, context.get_value_type(record))

        return record(types.int64, types.int64), emit

    return intrinsic(find)


def clearer(kind: np.dtype[Any], members: Sequence[str]) -> Callable[[Any], None]:
    """A function that sets these members, which stand together, to 0."""
    fields: Any = kind.fields
    first, (last_kind, last) = fields[members[0]][1], fields[members[-1]]

    def clear(_typing: Any, record: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            start = builder.gep(builder.bitcast(values[0], _BYTE.as_pointer()), [_WORD(first)])
            cgutils.memset(builder, start, _WORD(last + last_kind.itemsize - first), 0)
            return context.get_dummy_value()

        return types.none(record), emit

    return intrinsic(clear)


@intrinsic
def copy_over(_typing: Any, target: Any, source: Any) -> Any:
    """Overwrite one record with another of its size."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        cgutils.raw_memcpy(builder, values[0], values[1], _WORD(signature.args[0].size), 1)
        return context.get_dummy_value()

    return types.none(target, source), emit


@intrinsic
def shift(_typing: Any, array: Any, source: Any, target: Any, many: Any) -> Any:
    """Copy so many bytes from one place of an array to another. The two stretches may overlap."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(array)(context, builder, values[0]).data
        cgutils.raw_memmove(
            builder, builder.gep(data, [values[2]]), builder.gep(data, [values[1]]), values[3], 1
        )
        return context.get_dummy_value()

    return types.none(array, types.int64, types.int64, types.int64), emit


def overwrite(target: Any, source: Any) -> None:
    """`copy_over`, for code that also runs as Python."""
    fill(target.record, source.record.tobytes())


compiled_as(overwrite)(lambda target, source: lambda target, source: copy_over(target, source))


def heap_copies(record: Any, many: int) -> Any:
    """An array of copies of a record."""
    return [
        RecordView(np.frombuffer(bytearray(record.record.tobytes()), record.record.dtype)[0])
        for _ in range(many)
    ]


@compiled_as(heap_copies)
def _compiled_heap_copies(record: Any, many: Any) -> Any:
    def make(record: Any, many: int) -> Any:
        copies = np.empty(many, kind)
        for place in range(many):
            copy_over(copies[place], record)
        return copies

    kind = record
    return make


@intrinsic
def call_at(_typing: Any, address: Any, records: Any) -> Any:
    """Call the compiled function at an address with a tuple of records, and pass on what it raises."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        convention, kinds = context.call_conv, tuple(signature.args[1])
        function = builder.inttoptr(values[0], convention.get_function_type(types.none, kinds).as_pointer())
        arguments = cgutils.unpack_tuple(builder, values[1])
        status, _ = convention.call_function(builder, function, types.none, kinds, arguments)
        with builder.if_then(status.is_error, likely=False):
            convention.return_status_propagate(builder, status)
        return context.get_dummy_value()

    return types.none(address, records), emit


_FAILED = -1  # numba's status for "an exception is on its way"
_raised = threading.local()


class Callback:
    """A Python function of records, at an address where compiled code expects one of its own."""

    def __init__(self, function: Callable[..., None], *records: np.dtype[Any]) -> None:
        def call(_result: int, _exception: int, *addresses: int) -> int:
            try:
                function(*map(RecordView.at, addresses, records))
            except BaseException as error:  # nothing can be raised through compiled code
                _raised.error = error
                return _FAILED
            return 0

        self._callback = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_void_p] * (2 + len(records)))(call)
        self.address = ctypes.cast(self._callback, ctypes.c_void_p).value or 0


@contextmanager
def passing_errors_on() -> Iterator[None]:
    """Around compiled code that may reach a `Callback`: raises what that raised."""
    try:
        yield
    except SystemError:
        error, _raised.error = getattr(_raised, "error", None), None
        if error is None:
            raise
        raise error from None
