"""Crossing between ordinary Python and compiled code, in both directions."""

import ctypes
import functools
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any, cast

import numba
import numpy as np
from numba.extending import overload

from simulator.compiler import cache
from simulator.compiler.functions import compile_now
from simulator.compiler.jit import KERNEL, WITH_LISTS, Function
from simulator.compiler.records import RecordView, record_type

_FAILED = -1  # numba's status for "an exception is on its way"
_raised = threading.local()


def natively(function: Function, allocates: bool = False) -> Function:
    """Let Python call a kernel function, which is then compiled. Compiled code calls it as before."""
    options = WITH_LISTS if allocates else KERNEL

    def forward(*arguments: Any) -> Any:
        return function(*arguments)

    @functools.cache
    def compiled(*kinds: Any) -> Any:
        signature = tuple(record_type(kind) if isinstance(kind, np.dtype) else kind for kind in kinds)
        name = f"{function.__name__}_{sha256(repr((function.__module__, kinds)).encode()).hexdigest()[:12]}"

        def build() -> Any:
            entry = _entry_for(function, len(kinds))
            entry.__qualname__ = name
            return compile_now(entry, signature, **options, nogil=True)

        return cache.compiled(name, build, cache.silent).entry_point

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        values = [each.record if isinstance(each, RecordView) else each for each in arguments]
        kinds = (each.dtype if isinstance(each, np.void) else _type_of(each) for each in values)
        with passing_errors_on():
            return compiled(*kinds)(*values)

    overload(call, jit_options=options, strict=False)(lambda *arguments: forward)
    return cast(Function, call)


def _type_of(value: Any) -> Any:
    return numba.int64 if isinstance(value, int | np.integer) else numba.typeof(value)


def _entry_for(function: Callable[..., Any], arguments: int) -> Callable[..., Any]:
    entries: list[Callable[..., Any]] = [
        lambda a: function(a),
        lambda a, b: function(a, b),
        lambda a, b, c: function(a, b, c),
        lambda a, b, c, d: function(a, b, c, d),
        lambda a, b, c, d, e: function(a, b, c, d, e),
    ]
    return entries[arguments - 1]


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
