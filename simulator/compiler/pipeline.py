"""Spares our helpers the work that only a whole program needs.

numba optimises every function and makes machine code of it, and then does both again in each of its
callers, each of which holds a copy of all that it calls. A helper that only compiled code calls is here
linked and optimised once, at the top.
"""

from graphlib import TopologicalSorter
from types import SimpleNamespace
from typing import Any

from llvmlite.binding import Linkage
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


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
        """An environment holds Python objects for printing and the like, which no helper of ours does."""
        return SimpleNamespace(set_env=lambda name, environment: None)


class HelperCompiler(Compiler):
    def compile_extra(self, function: Any) -> Any:
        if self.state.flags.no_cpython_wrapper:
            self.state.library = _LinkedOnly(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)
