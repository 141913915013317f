"""Tells LLVM which paths are seldom taken, so that it keeps them, and their registers, out of the way."""

from contextlib import AbstractContextManager
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.callconv import CPUCallConv
from numba.extending import lower_builtin, type_callable

from simulator.compiler.patching import replaced

_NO_ARGUMENTS = ir.FunctionType(ir.VoidType(), [])


def seldom() -> None:
    """Marks the branch that it stands in."""


type_callable(seldom)(lambda context: lambda: types.none)


@lower_builtin(seldom)
def _compiled_seldom(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    _call_cold(builder)
    return context.get_dummy_value()


def raising_is_rare() -> AbstractContextManager[None]:
    """Meanwhile, every branch that raises is compiled as if it were marked."""
    plain_raise = CPUCallConv.return_user_exc

    def rare_raise(convention: Any, builder: Any, *arguments: Any, **options: Any) -> None:
        _call_cold(builder)
        plain_raise(convention, builder, *arguments, **options)

    return replaced(CPUCallConv, "return_user_exc", rare_raise)


def _call_cold(builder: Any) -> None:
    """A call of an empty function: unlike a branch's weights, it lasts through inlining."""
    cold = cgutils.get_or_insert_function(builder.module, _NO_ARGUMENTS, "pitstop_seldom")
    if cold.is_declaration:
        cold.linkage = "linkonce_odr"
        cold.attributes.add("cold")
        cold.attributes.add("noinline")
        body = ir.IRBuilder(cold.append_basic_block())
        body.call(cgutils.get_or_insert_function(builder.module, _NO_ARGUMENTS, "llvm.sideeffect"), [])
        body.ret_void()
    builder.call(cold, [])
