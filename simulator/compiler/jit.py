"""How kernel code is compiled, and the few machine instructions that Python cannot spell.

Everything here also runs as ordinary Python, with the same results, which is what `--debug` uses.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from llvmlite import ir
from numba import int64, types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, overload, register_jitable, type_callable

Function = TypeVar("Function", bound=Callable[..., Any])

# Without reference counts (_nrt) and division checks, and inlined, numba's code matches C's.
KERNEL = {"_nrt": False, "error_model": "numpy", "forceinline": True, "no_cfunc_wrapper": True}
# A strategy may allocate, and its slips must raise.
STRATEGY = {
    "_nrt": True,
    "boundscheck": True,
    "error_model": "python",
    "forceinline": True,
    "no_cfunc_wrapper": True,
}
_WITH_LISTS = {**KERNEL, "_nrt": True}

_WORD, _WIDE, _MASK = ir.IntType(64), ir.IntType(128), 2**64 - 1


def inlined(function: Function) -> Function:
    """Let compiled code call this function at no cost."""
    return register_jitable(**KERNEL)(function)


def out_of_line(function: Function) -> Function:
    """Like `inlined`, for rare or bulky work that should stay out of the hot loop."""
    return register_jitable(**{**KERNEL, "forceinline": False})(function)


def allocating(function: Function) -> Function:
    """Like `inlined`, for our own code that handles lists or arrays."""
    return register_jitable(**_WITH_LISTS)(function)


def guarded(function: Function) -> Function:
    """Like `inlined`, with every index and division checked: for code that calls a user's."""
    return register_jitable(**STRATEGY)(function)


def compiled_as(function: Callable[..., Any]) -> Callable[[Function], Function]:
    """Give a function compiled forms: the decorated one takes its arguments' types, and returns one."""
    return overload(function, jit_options=_WITH_LISTS, strict=False)


def _instruction(emit: Callable[..., Any]) -> Callable[[Function], Function]:
    """In compiled code, replace a function of 64-bit words by what `emit` builds."""

    def register(function: Function) -> Function:
        unary = function.__code__.co_argcount == 1
        typer = (lambda word: int64) if unary else (lambda left, right: int64)
        type_callable(function)(lambda context: typer)

        @lower_builtin(function, types.VarArg(types.Integer))
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            typed = zip(values, signature.args, strict=True)
            return emit(builder, *(context.cast(builder, value, kind, int64) for value, kind in typed))

        return function

    return register


def signed(word: int) -> int:
    """The low 64 bits, as compiled code reads them."""
    return ((word + 2**63) & _MASK) - 2**63


@_instruction(lambda builder, word: builder.cttz(word, ir.IntType(1)(0)))
def trailing_zeros(word: int) -> int:
    return (word & -word).bit_length() - 1 if word else 64


@_instruction(lambda builder, word: builder.ctlz(word, ir.IntType(1)(0)))
def leading_zeros(word: int) -> int:
    return 64 - (word & _MASK).bit_length()


@_instruction(lambda builder, left, right: builder.add(left, right))
def wrapping_sum(left: int, right: int) -> int:
    return signed(left + right)


@_instruction(lambda builder, left, right: builder.mul(left, right))
def low_product(left: int, right: int) -> int:
    return signed(left * right)


def _emit_high_product(builder: Any, left: Any, right: Any) -> Any:
    product = builder.mul(builder.zext(left, _WIDE), builder.zext(right, _WIDE))
    return builder.trunc(builder.lshr(product, _WIDE(64)), _WORD)


@_instruction(_emit_high_product)
def high_product(left: int, right: int) -> int:
    return signed((left & _MASK) * (right & _MASK) >> 64)


@intrinsic
def call_at(_typing: Any, address: Any, first: Any, second: Any) -> Any:
    """Call the compiled two-argument function at an address, and pass on what it raises."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        convention, kinds = context.call_conv, signature.args[1:]
        function = builder.inttoptr(values[0], convention.get_function_type(types.none, kinds).as_pointer())
        status, _ = convention.call_function(builder, function, types.none, kinds, values[1:])
        with builder.if_then(status.is_error, likely=False):
            convention.return_status_propagate(builder, status)
        return context.get_dummy_value()

    return types.none(address, first, second), emit


@intrinsic
def stack_copy(_typing: Any, record: Any) -> Any:
    """A copy of a record, on the stack of the function that asks for it."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        size = signature.args[0].size
        room = builder.bitcast(cgutils.alloca_once(builder, _WORD, size // 8 + 1), values[0].type)
        cgutils.raw_memcpy(builder, room, values[0], _WORD(size), 1)
        return room

    return record(record), emit


@intrinsic
def copy_over(_typing: Any, target: Any, source: Any) -> Any:
    """Overwrite one record with another of its type."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        cgutils.raw_memcpy(builder, values[0], values[1], _WORD(signature.args[0].size), 1)
        return context.get_dummy_value()

    return types.none(target, source), emit
