"""Compiles the kernel once, and each strategy once, together with the referee of its turn.

The kernel calls a turn through a pointer, so any line-up and any rules run without compiling, while
inside a turn the strategy and the referee's checks are optimised as one.
"""

from collections.abc import Callable
from typing import Any

import numba

from simulator.compiler import cache
from simulator.compiler.freeze import Frozen
from simulator.compiler.functions import Announce, EntryPoint, address_for, compile_now
from simulator.compiler.jit import KERNEL
from simulator.kernel.seasons import play_seasons
from simulator.kernel.state import AGENT, RACE, Agent, Race
from simulator.strategy.turn import take_turn

# Where the engine cannot use what a decision gave back, its own line says which decision it was.
_RESULTS = {
    "keep": ("self.keep(", "Cards"),
    "take": ("player.take(", "True or False"),
    "race": ("self.race(", "Cards, such as view.run(view.hand), or Cards() for none"),
    "pit": ("self.pit(", "True or False"),
    "discard": ("self.discard(", "Cards, a card, or a list or tuple of those"),
}
TURN_SIGNATURE = numba.none(numba.from_dtype(RACE), numba.from_dtype(AGENT))


def kernel(arguments: tuple[Any, ...], announce: Announce) -> Callable[..., None]:
    """`play_seasons`, for arguments like these. It lets other threads run."""

    def build() -> Any:
        signature = tuple(numba.typeof(argument) for argument in arguments)
        return compile_now(play_seasons, signature, **KERNEL, nogil=True)

    return cache.compiled("kernel", build, announce).entry_point


def turn_address(strategy: Frozen, announce: Announce) -> int:
    return address_for(strategy, _TURN, announce)


def _turn_of(as_player: Callable[[Agent], Any]) -> Callable[[Race, Agent], None]:
    def turn(race: Race, agent: Agent) -> None:
        take_turn(as_player(agent), race)

    return turn


_TURN = EntryPoint("turn", "Strategy", AGENT, TURN_SIGNATURE, _turn_of, _RESULTS)
