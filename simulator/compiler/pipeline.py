"""Spares our helpers the work that only a whole program needs.

numba optimises every function and makes machine code of it, and then does both again in each of its
callers. A helper that only compiled code calls is here just linked, and optimised once, at the top.
"""

from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _LinkedOnly(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalize_dynamic_globals()
        self._finalized = True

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
