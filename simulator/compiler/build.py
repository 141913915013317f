"""Compiles the kernel once, and each strategy once, together with the referee of its turn.

The kernel calls a turn through a pointer, so any line-up and any rules run without compiling, while
inside a turn the strategy and the referee's checks are optimised as one.
"""

import functools
import inspect
import warnings
from collections.abc import Callable
from typing import Any

import numba
from numba.extending import register_jitable

from simulator.compiler import cache
from simulator.compiler.expose import add_members, inner, new_cover
from simulator.compiler.failures import explain_compile_failure
from simulator.compiler.freeze import Frozen
from simulator.compiler.jit import KERNEL, STRATEGY
from simulator.kernel.seasons import play_seasons
from simulator.kernel.state import MIND, RACE, Mind, Race
from simulator.strategy.knobs import Knob
from simulator.strategy.turn import take_turn

Announce = Callable[[], None]
TURN_SIGNATURE = numba.none(numba.from_dtype(RACE), numba.from_dtype(MIND))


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


def kernel(arguments: tuple[Any, ...], announce: Announce) -> Callable[..., None]:
    """`play_seasons`, for arguments like these. It lets other threads run."""

    def build() -> Any:
        signature = tuple(numba.typeof(argument) for argument in arguments)
        return compile_now(play_seasons, signature, **KERNEL, nogil=True)

    return cache.compiled("kernel", build, announce).entry_point


def turn_address(strategy: Frozen, announce: Announce) -> int:
    code = cache.compiled(strategy.digest, lambda: _compile_turn(strategy), announce)
    return _address(code.library, code.fndesc.llvm_func_name)


def _compile_turn(strategy: Frozen) -> Any:
    def as_player(mind: Mind) -> Any:
        """Stands for `self` in compiled code."""

    def turn(race: Race, mind: Mind) -> None:
        take_turn(as_player(mind), race)

    # Compiled names are global to a process, and the cache brings them in from other processes.
    turn.__qualname__ = f"turn_{strategy.digest}"
    for place, helper in enumerate(strategy.helpers):
        helper.__qualname__ = f"{helper.__name__}_{strategy.digest}_{place}"
        register_jitable(**STRATEGY)(helper)
    player = new_cover(f"{strategy.name}_{strategy.digest}", numba.from_dtype(MIND), as_player)
    members = {name: _member(strategy, name, member) for name, member in strategy.all_members().items()}
    add_members(player, members, STRATEGY)
    try:
        return compile_now(turn, TURN_SIGNATURE, **STRATEGY, no_cpython_wrapper=True)
    except Exception as error:  # numba raises many kinds for code that it cannot take
        raise explain_compile_failure(strategy, error) from None


def _member(strategy: Frozen, name: str, member: Any) -> Any:
    """Knobs are read from the mind as the race runs, so a new value needs no compiling."""
    if isinstance(member, Knob):
        slot, convert = list(strategy.knobs).index(name), type(member.default)
        row = "knobs" if convert is float else "whole_knobs"
        return property(lambda self: convert(inner(self)[row][slot]))
    if isinstance(member, staticmethod):
        function = member.__func__
        return lambda self, *arguments: function(*arguments)
    return (
        member
        if inspect.isfunction(member) or isinstance(member, property)
        else property(lambda self: member)
    )
