"""Lets the same kernel call a strategy as ordinary Python, with print and breakpoint."""

import ctypes
from typing import Any

import numba
import numpy as np

from simulator.compiler import cache
from simulator.compiler.functions import Announce, compile_now
from simulator.compiler.jit import KERNEL
from simulator.execution.batch import Entrant
from simulator.kernel import bits, referee
from simulator.kernel.counters import Season
from simulator.kernel.state import PUBLIC, RACE, Agent, Move, Race
from simulator.strategy.view import View, as_view

# numba's calling convention: result, exception, race, agent, and a status that is 0 for success.
_Turn = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_void_p] * 4)


class _Plain(dict[str, Any]):
    """A record's stand-in, of Python numbers and lists."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"a player may not know '{name}'")
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


def _plain(value: Any) -> Any:
    if isinstance(value, np.void):
        return _Plain({name: _plain(value[name]) for name in value.dtype.names or ()})
    return value.tolist()


def _view(race: Race) -> View:
    """A view of a copy that holds no secret, since Python code can look under any cover."""
    copy = _Plain({name: _plain(race[name]) for name in PUBLIC})
    del copy.pile[copy.pile_size :]
    hands = enumerate(race["hands"].tolist())
    copy.hands = [hand if seat == copy.seat else bits.size(hand) for seat, hand in hands]
    return as_view(copy)


def _draw(race: Race, takes_discard: int) -> None:
    referee.draw(race, takes_discard != 0)


def _play(race: Race, laid: int, pits: int, discards: int) -> None:
    referee.play(race, Move(laid, pits, discards))


def referee_step(step: Any, announce: Announce) -> Any:
    signature = (numba.from_dtype(RACE), *[numba.int64] * (step.__code__.co_argcount - 1))
    return cache.compiled(step.__name__, lambda: compile_now(step, signature, **KERNEL), announce).entry_point


class PythonTurn:
    """Stands where a compiled turn would. What the strategy raises stops the table, and is kept."""

    def __init__(
        self, entrant: Entrant, race: Race, season: Season, agent: Agent, announce: Announce
    ) -> None:
        self._race, self._season, self._agent = race, season, agent
        self._draw, self._play = referee_step(_draw, announce), referee_step(_play, announce)
        members = entrant.strategy.all_members() | entrant.parameters | {"__slots__": ("_inner",)}
        self._player = type(entrant.strategy.name, (), members)()
        self._callback = _Turn(self._call)
        self.address = ctypes.cast(self._callback, ctypes.c_void_p).value
        self.error: BaseException | None = None

    def _call(self, *_pointers: int) -> int:
        try:
            self._take_turn()
        except BaseException as error:  # nothing can be raised through the kernel
            self.error = error
            self._season["stop"], self._race["last_turn"] = 1, self._race["turn"]
        return 0

    def _take_turn(self) -> None:
        race, player = self._race, self._player
        player._inner = _Plain(dice=int(self._agent["dice"]), memory=self._agent["memory"])
        self._draw(race, int(race["pile_size"] > 0 and bool(player.take(_view(race)))))
        self._play(race, *(player._move(_view(race)) if race["hands"][race["seat"]] else (0, 0, 0)))
        self._agent["dice"] = player._inner.dice
