"""How kernel code is compiled, and the few machine instructions that Python cannot spell.

Everything here also runs as ordinary Python, with the same results, which is what `--debug` uses.
"""

import ast
import functools
import inspect
import os
from collections.abc import Callable, Sequence
from importlib import import_module
from types import CodeType, FunctionType
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba import int64, types, uint32
from numba.extending import intrinsic, lower_builtin, overload, register_jitable, type_callable

Function = TypeVar("Function", bound=Callable[..., Any])

# `shortcuts` leans on the internals of this release of numba. With any other, `plain` does its work.
IS_PLAIN = os.environ.get("PITSTOP_PLAIN_NUMBA", "") not in ("", "0") or numba.version_info.short != (0, 68)
backend = import_module("simulator.compiler.plain" if IS_PLAIN else "simulator.compiler.shortcuts")
HelperCompiler: Any = backend.HelperCompiler

_HELPER = {"forceinline": True, "no_cfunc_wrapper": True, "pipeline_class": HelperCompiler}
# Without reference counts (_nrt) and division checks, and inlined, numba's code matches C's.
KERNEL = {**_HELPER, "_nrt": False, "error_model": "numpy"}
WITH_LISTS = {**KERNEL, "_nrt": True}
# A strategy may allocate, and its slips must raise.
GUARDED = {**_HELPER, "_nrt": True, "boundscheck": True, "error_model": "python"}

_WORD, _WIDE, _MASK = ir.IntType(64), ir.IntType(128), 2**64 - 1


def inlined(function: Function) -> Function:
    """Let compiled code call this function at no cost."""
    return register_jitable(**KERNEL)(function)


def out_of_line(function: Function) -> Function:
    """Like `inlined`, for rare or bulky work that should stay out of the hot loop."""
    return register_jitable(**{**KERNEL, "forceinline": False})(function)


def allocating(function: Function) -> Function:
    """Like `inlined`, for our own code that handles lists or arrays."""
    return register_jitable(**WITH_LISTS)(function)


def guarded(function: Function) -> Function:
    """Like `inlined`, with every index and division checked: for code that calls a user's."""
    return register_jitable(**GUARDED)(function)


def compiled_as(function: Callable[..., Any]) -> Callable[[Function], Function]:
    """Give a function compiled forms: the decorated one takes its arguments' types, and returns one."""
    return overload(function, jit_options=WITH_LISTS, strict=False)


def specialiser(flag: str, member: str, **options: Any) -> Callable[[Function], Function]:
    """A decorator. In a function under it, the global `flag` says whether a record given has `member`.

    The flag is replaced by its value, so the other branch is gone before numba looks at types.
    """

    def specialise(function: Any) -> Any:
        @functools.cache
        def form(flagged: bool) -> FunctionType:
            made = _with_constant(function, flag, flagged)
            made.__qualname__ = f"{function.__qualname__}_{flagged}"  # compiled names are global
            return made

        def form_for(*arguments: Any) -> FunctionType:
            return form(any(member in _members(argument) for argument in arguments))

        @functools.wraps(function)
        def call(*arguments: Any) -> Any:
            return form_for(*arguments)(*arguments)

        form_for.__signature__ = inspect.signature(function)  # type: ignore[attr-defined]
        overload(call, jit_options={**KERNEL, **options}, strict=False)(form_for)
        return call

    return cast(Callable[[Function], Function], specialise)


def _members(argument: Any) -> Any:
    """The names in the record that a value or a compiled type stands for, if it stands for one."""
    for layer in ("_inner", "record", "wrapped"):
        if hasattr(argument, layer):
            return _members(getattr(argument, layer))
    if isinstance(argument, types.Array):
        return _members(argument.dtype)
    if isinstance(argument, list):
        return _members(argument[0]) if argument else ()
    if isinstance(argument, types.Type):
        return argument.fields if isinstance(argument, types.Record) else ()
    return getattr(getattr(argument, "dtype", None), "fields", None) or ()


def _with_constant(function: FunctionType, name: str, value: bool) -> FunctionType:
    class Replace(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return ast.copy_location(ast.Constant(value), node) if node.id == name else node

    lines, first = inspect.getsourcelines(function)
    tree = ast.increment_lineno(Replace().visit(ast.parse("".join(lines))), first - 1)
    constants = compile(tree, function.__code__.co_filename, "exec").co_consts
    [code] = (each for each in constants if isinstance(each, CodeType) and each.co_name == function.__name__)
    return FunctionType(code, function.__globals__)


# ---- Machine instructions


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


@_instruction(lambda builder, word: word)
def wide(word: int) -> int:
    """A narrow or unsigned number as an ordinary one, so that it mixes with others."""
    return int(word)


@_instruction(lambda builder, word: builder.cttz(word, ir.IntType(1)(0)))
def trailing_zeros(word: int) -> int:
    return (word & -word).bit_length() - 1 if word else 64


@_instruction(lambda builder, word: builder.ctlz(word, ir.IntType(1)(0)))
def leading_zeros(word: int) -> int:
    return 64 - (word & _MASK).bit_length()


@_instruction(lambda builder, word: builder.ctpop(word))
def ones_in(word: int) -> int:
    return (word & _MASK).bit_count()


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


def index(number: int) -> int:
    """A number that is known not to be negative, so that indexing by it needs no test for that."""
    return number


compiled_as(index)(lambda number: lambda number: uint32(number))


def raiser(error: type[Exception], messages: Sequence[str]) -> Callable[[int], None]:
    """A compiled function that raises with the message of that number, since none can make a message."""

    def raise_it(_typing: Any, number: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            for place, message in enumerate(messages):
                with builder.if_then(builder.icmp_signed("==", values[0], _WORD(place))):
                    context.call_conv.return_user_exc(builder, error, (message,))
            builder.unreachable()
            builder.position_at_end(builder.append_basic_block())
            return context.get_dummy_value()

        return types.none(int64), emit

    return intrinsic(raise_it)
