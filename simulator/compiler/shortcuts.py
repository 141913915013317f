"""Does the work of `plain` in less time, by leaning on the internals of one release of numba.

- numba optimises every function and makes machine code of it, and then does both again in each of its
  callers. A helper is here linked and optimised once, at the top.
- Stored code is loaded without waking numba's compiler.
- A user's arrays are found through a pointer, which is set when the code is loaded. So new contents need
  no compiling, and large arrays do not keep the code from being stored.
"""

import ctypes
import pickle
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from graphlib import TopologicalSorter
from types import SimpleNamespace
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from llvmlite.binding import Linkage
from numba import _dynfunc
from numba.core import serialize
from numba.core.base import BaseContext
from numba.core.codegen import JITCodeLibrary, JITCPUCodegen
from numba.core.compiler import Compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys

from simulator.compiler.plain import Code, Source, replaced

_POINTER = "pitstop_arrays"
_WORD = ir.IntType(64)


@global_compiler_lock
def build(source: Source, arrays: Sequence[Any]) -> tuple[bytes, bool]:
    dispatcher = source.dispatcher("<string>", cache=False)
    with (
        _arrays_as_data(arrays),
        # Each of numba's passes spells out the arguments' types, which is slow for a large record.
        replaced(numba.types.Record, "__repr__", numba.types.Record.__str__),
    ):
        dispatcher.compile(source.types)
    [result] = dispatcher.overloads.values()
    names = result.fndesc.llvm_func_name, result.fndesc.llvm_cpython_wrapper_name
    environments = [result.environment, *result._find_referenced_environments()]
    stored = serialize.dumps((result.library._get_compiled_object(), names, environments))
    return stored, not result.library.has_dynamic_globals  # addresses that are good in this process only


@global_compiler_lock
def load(stored: bytes, source: Callable[[], Source], arrays: Sequence[Any]) -> Code:
    """Each copy of the code has an LLVM engine of its own, and so its own pointer to arrays."""
    object_code, names, environments = pickle.loads(stored)
    rtsys.initialize(cpu_target.target_context)
    codegen = JITCPUCodegen("program")
    library = codegen.create_library("program")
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
    address, wrapper = map(codegen._engine.get_function_address, names)
    in_use = library, environments, arrays, table
    call = wrapper and _dynfunc.make_function(
        sys.modules[__name__], "call", "", wrapper, environments[0], in_use
    )
    return Code(address, call, in_use)


# ---- Helpers


class _LinkedOnly(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage == Linkage.external:
                function.linkage = Linkage.linkonce_odr  # as several callers may bring it in
        self._finalize_dynamic_globals()
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """With all that it calls. LLVM takes in only what is wanted so far, so callers go first."""
        if self._shared_module is None:
            self._shared_module: Any = self._final_module.clone()
            for library in self._callees_first()[-2::-1]:
                is_helper = isinstance(library, _LinkedOnly)
                module = library._final_module if is_helper else library._get_module_for_linking()
                self._shared_module.link_in(module, preserve=True)
        return self._shared_module

    def _callees_first(self) -> list[Any]:
        calls, waiting = {}, [self]
        while waiting:
            if (library := waiting.pop()) not in calls:
                calls[library] = library._linking_libraries if isinstance(library, _LinkedOnly) else []
                waiting += calls[library]
        return list(TopologicalSorter(calls).static_order())

    def get_pointer_to_function(self, name: str) -> int:
        return 0

    @property
    def codegen(self) -> Any:
        """A helper's environment, which holds Python objects for printing and the like, is set by `load`."""
        return SimpleNamespace(set_env=lambda name, environment: None)


class HelperCompiler(Compiler):
    def compile_extra(self, function: Any) -> Any:
        if self.state.flags.no_cpython_wrapper:
            self.state.library = _LinkedOnly(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


# ---- A user's arrays


def _header(array: Any) -> list[int]:
    """The pointer leads to these words, for one array after another."""
    return [array.ctypes.data, *array.shape, *array.strides]


def _arrays_as_data(arrays: Sequence[Any]) -> AbstractContextManager[None]:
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
