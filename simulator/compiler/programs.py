"""A user's arrays are data: machine code finds them through a pointer, which is set when it is loaded.

Each set of arrays gets its own copy of the code, in an LLVM engine of its own, and so its own pointer.
"""

import ctypes
import pickle
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core.base import BaseContext
from numba.core.codegen import JITCPUCodegen
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys

from simulator.compiler.patching import replaced

_POINTER = "pitstop_arrays"
_WORD = ir.IntType(64)


def _header(array: Any) -> list[int]:
    """The pointer leads to these words, for one array after another."""
    return [array.ctypes.data, *array.shape, *array.strides]


def arrays_as_data(arrays: Sequence[Any]) -> AbstractContextManager[None]:
    """Meanwhile, code that uses one of these arrays is compiled to look it up, not to contain it."""
    from numba.np.arrayobj import populate_array  # slow to import, and needed only to compile

    as_constant, starts, start = BaseContext.make_constant_array, {}, 0
    for array in arrays:
        starts[id(array)] = start
        start += len(_header(array))

    def make_array(context: Any, builder: Any, kind: Any, array: Any) -> Any:
        if id(array) not in starts:
            return as_constant(context, builder, kind, array)
        first = starts[id(array)]
        data, *sizes = _load_words(builder, range(first, first + len(_header(array))))
        made = context.make_array(kind)(context, builder)
        data = builder.inttoptr(data, made.data.type)
        shape, strides = sizes[: array.ndim], sizes[array.ndim :]
        populate_array(made, data, shape, strides, _WORD(array.itemsize), meminfo=None)
        return made._getvalue()

    return replaced(BaseContext, "make_constant_array", make_array)


def _load_words(builder: Any, places: range) -> list[Any]:
    module = builder.module
    if _POINTER not in module.globals:
        pointer = ir.GlobalVariable(module, _WORD.as_pointer(), _POINTER)
        pointer.linkage, pointer.initializer = "common", _WORD.as_pointer()(None)
    table = builder.load(module.globals[_POINTER])
    words = [builder.load(builder.gep(table, [_WORD(place)])) for place in places]
    for load in (table, *words):
        load.set_metadata("invariant.load", module.add_metadata([]))  # so that it moves out of loops
    return words


class Program:
    """Machine code, loaded with its arrays. `address` is good while this object lives."""

    def __init__(self, pickled: bytes, arrays: Sequence[Any]) -> None:
        (name, _, (object_code, _)), function, *_, environments = pickle.loads(pickled)  # a CompileResult
        rtsys.initialize(cpu_target.target_context)
        codegen = JITCPUCodegen("program")
        # `unserialize_library` also reads the bitcode, for linking more to it, which takes far longer.
        library = codegen.create_library(name)
        library.enable_object_caching()
        library._set_compiled_object(object_code)
        library._finalize_final_module()
        for environment in environments:
            codegen.set_env(environment.env_name, environment)
        # An array that came over a network may have been put anywhere.
        arrays = [np.require(array, requirements=("C", "ALIGNED")) for array in arrays]
        table = np.array([word for array in arrays for word in _header(array)], np.int64)
        if pointer := codegen._engine.get_global_value_address(_POINTER):
            ctypes.c_void_p.from_address(pointer).value = table.ctypes.data
        self.address: int = codegen._engine.get_function_address(function.llvm_func_name)
        self._in_use = library, environments, arrays, table
