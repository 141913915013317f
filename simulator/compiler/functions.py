"""Compiles a function now, finds its address, and lets compiled code use a user's class."""

import functools
import inspect
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numba
from numba.extending import register_jitable

from simulator.compiler import cache
from simulator.compiler.expose import add_members, new_proxy, unwrap
from simulator.compiler.failures import explain_compile_failure
from simulator.compiler.freeze import Frozen
from simulator.compiler.jit import STRATEGY
from simulator.knobs import Knob

Announce = Callable[[], None]


def compile_now(function: Callable[..., Any], signature: Any, **options: Any) -> Any:
    dispatcher = numba.njit(**{**options, "forceinline": False})(function)
    dispatcher.targetctx.refresh()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", numba.NumbaWarning)
        dispatcher.compile(signature)
    return next(iter(dispatcher.overloads.values()))


@functools.cache
def _address(library: Any, function: str) -> int:
    return library.get_pointer_to_function(function)


@dataclass(frozen=True)
class EntryPoint:
    """A function of ours that is compiled anew around each user's class."""

    name: str
    noun: str  # what messages call the class, such as "Strategy"
    state: Any  # the record that `self` stands for
    signature: Any
    around: Callable[[Any], Callable[..., Any]]  # makes the function, given the maker of `self`
    results: Mapping[str, tuple[str, str]]  # by method: the text of our call, and what it must return


def address_for(frozen: Frozen, entry: EntryPoint, announce: Announce) -> int:
    name = f"{entry.name}_{frozen.digest}"

    def build() -> Any:
        function = entry.around(_instance_maker(frozen, entry.state))
        function.__qualname__ = name
        try:
            return compile_now(function, entry.signature, **STRATEGY, no_cpython_wrapper=True)
        except Exception as error:  # numba raises many kinds for code that it cannot take
            raise explain_compile_failure(frozen, error, entry.results) from None

    code = cache.compiled(name, build, announce)
    return _address(code.library, code.fndesc.llvm_func_name)


def _instance_maker(frozen: Frozen, record: Any) -> Callable[[Any], Any]:
    """A function by which compiled code makes `self` of a record that has `knobs` and `whole_knobs`."""

    def instance(state: Any) -> Any:
        """Stands for `self` in compiled code."""

    # Compiled names are global to a process, and the cache brings them in from other processes.
    for place, helper in enumerate(frozen.helpers):
        helper.__qualname__ = f"{helper.__name__}_{frozen.digest}_{place}"
        register_jitable(**STRATEGY)(helper)
    kind = new_proxy(f"{frozen.name}_{frozen.digest}", numba.from_dtype(record), instance)
    members = {name: _member(frozen, name, member) for name, member in frozen.all_members().items()}
    add_members(kind, members, STRATEGY)
    return instance


def _member(frozen: Frozen, name: str, member: Any) -> Any:
    """Knobs are read from the record as the race runs, so a new value needs no compiling."""
    if isinstance(member, Knob):
        slot, convert = list(frozen.knobs).index(name), type(member.default)
        row = "knobs" if convert is float else "whole_knobs"
        return property(lambda self: convert(unwrap(self)[row][slot]))
    if isinstance(member, staticmethod):
        function = member.__func__
        return lambda self, *arguments: function(*arguments)
    return (
        member
        if inspect.isfunction(member) or isinstance(member, property)
        else property(lambda self: member)
    )
