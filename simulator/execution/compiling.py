"""Gets a task's missing code compiled side by side: numba uses one core, so child processes use the others.

Every process goes through the same pieces, and passes over those that another has locked. The children
only fill the cache, so if one fails, the parent compiles that piece itself and sees why.
"""

import copy
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from typing import Any

import cloudpickle

from simulator.compiler import cache
from simulator.execution.tasks import Task

_CHILD_SECONDS = 4  # to import numba, and to compile once more what all pieces share
_MOST_CHILDREN = 7  # each takes memory, and more would not shorten the longest piece


def compile_task(
    task: Task[Any], announce: cache.Announce, cores: int = 1, to_come: Iterable[Task[Any]] = ()
) -> None:
    """If it lacks any code, what the tasks `to_come` lack is compiled in the same wait."""
    if task.interpreted:
        task.compile(announce)
        return
    lacking = cache.Missing()
    if not (orders := _noting(lacking, [task])):
        return
    orders += _noting(lacking, (each for each in to_come if not each.interpreted))
    missing = _in_order(lacking)
    spare = min(cores - 1, len(missing) - 1, _MOST_CHILDREN) if cache.is_writable() else 0
    each = [piece.seconds for piece in missing]
    seconds = max(*each, (sum(each) + spare * _CHILD_SECONDS) / (1 + spare))
    announce(", ".join(dict.fromkeys(piece.what for piece in missing)), seconds)
    with ExitStack() as children:
        with suppress(OSError, pickle.PicklingError, TypeError, ValueError):  # then we work alone
            for _ in range(spare):
                _start_child(orders, children)
        for piece in missing:
            cache.make_unless_taken(piece)
        for piece in missing:  # waits for those that the children took
            cache.fetch(piece, cache.silent)
    task.compile(cache.silent)


def _noting(missing: cache.Missing, tasks: Iterable[Task[Any]]) -> list[Task[Any]]:
    """Adds what the tasks lack to `missing`. Returns copies, which still pickle, of those that added any."""
    lacking = []
    for task in tasks:
        untouched, known = copy.copy(task), len(missing)
        task.compile(missing)
        if len(missing) > known:
            lacking.append(untouched)
    return lacking


def _in_order(missing: cache.Missing) -> list[cache.Piece]:
    """Users' code comes first, so that its author soon hears of a mistake, and then the longest."""
    return sorted(missing.values(), key=lambda piece: (not piece.is_users, -piece.seconds))


def _start_child(tasks: list[Task[Any]], children: ExitStack) -> None:
    with tempfile.TemporaryFile() as orders:
        cloudpickle.dump(tasks, orders)
        orders.seek(0)
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=orders,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        )
    children.callback(child.wait)
    children.callback(child.kill)


if __name__ == "__main__":
    _lacking = cache.Missing()
    _noting(_lacking, pickle.load(sys.stdin.buffer))
    for _piece in _in_order(_lacking):
        cache.make_unless_taken(_piece)
