"""One source, compiled in two forms: with and without the branches under a flag."""

import ast
import functools
import inspect
from collections.abc import Callable
from types import CodeType, FunctionType
from typing import Any, cast

from numba import types
from numba.extending import overload

from simulator.compiler.jit import KERNEL, Function


def _members(argument: Any) -> Any:
    """The names in the record that a value or a compiled type stands for, if it stands for one."""
    for layer in ("_inner", "record", "wrapped"):
        if hasattr(argument, layer):
            return _members(getattr(argument, layer))
    if isinstance(argument, types.Array):
        return _members(argument.dtype)
    if isinstance(argument, list):
        return _members(argument[0]) if argument else ()
    return argument.fields if isinstance(argument, types.Record) else _names(argument)


def _names(value: Any) -> Any:
    fields = None if isinstance(value, types.Type) else getattr(getattr(value, "dtype", None), "fields", None)
    return fields or ()


def _with_constant(function: FunctionType, name: str, value: bool) -> FunctionType:
    class Replace(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return ast.copy_location(ast.Constant(value), node) if node.id == name else node

    lines, first = inspect.getsourcelines(function)
    tree = ast.increment_lineno(Replace().visit(ast.parse("".join(lines))), first - 1)
    constants = compile(tree, function.__code__.co_filename, "exec").co_consts
    [code] = (each for each in constants if isinstance(each, CodeType) and each.co_name == function.__name__)
    return FunctionType(code, function.__globals__)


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
