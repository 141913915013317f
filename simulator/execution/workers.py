"""Where tasks are run: by default, on this machine's threads."""

import os
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import Any, NamedTuple, Protocol
from weakref import WeakSet

from simulator.compiler.cache import Announce
from simulator.execution.compiling import compile_task
from simulator.execution.tasks import Stoppable, Task
from simulator.execution.watcher import end_if_cancelled, wait_for


class Workers(Protocol):
    @property
    def count(self) -> int:
        """How many tasks can run at once."""

    @property
    def chunk_seconds(self) -> float:
        """How long a task should take at least, for handing it out to cost next to nothing."""

    def expect(self, tasks: Iterable[Task[Any]]) -> None:
        """Hear of tasks like those to come, so that their code may be compiled side by side."""

    def submit(self, task: Task[Any]) -> Any:
        """Queue a task, and return a ticket for it."""

    def collect(self, ticket: Any) -> Any:
        """Wait for a task, and return its result or raise what it raised."""

    def abandon(self, ticket: Any) -> None:
        """Drop a task from the queue, or stop it if it has begun."""

    def close(self) -> None: ...


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Ticket(NamedTuple):
    task: Stoppable[Any]
    future: Future[Any] | None  # None for a task that waits for the main thread


class Threads:
    chunk_seconds = 0.1

    def __init__(self, count: int | None, announce: Announce, cancel: Event | None = None) -> None:
        self.count, self._announce, self._cancel = count or cores(), announce, cancel
        self._pool, self._compiler = ThreadPoolExecutor(self.count), ThreadPoolExecutor(1)
        self._to_come: Iterable[Task[Any]] = ()
        self._submitted: WeakSet[Stoppable[Any]] = WeakSet()

    def expect(self, tasks: Iterable[Task[Any]]) -> None:
        self._to_come = iter(tasks)

    def submit(self, task: Task[Any]) -> _Ticket:
        order = (task, self._announce, min(self.count, cores()), self._to_come)
        if self._cancel and not task.interpreted:  # only Ctrl-C can stop numba, so it is left to finish
            self._result(self._compiler.submit(compile_task, *order))
        else:
            compile_task(*order)
        self._submitted.add(ready := Stoppable(task))
        return _Ticket(ready, None if task.interpreted else self._pool.submit(ready.run))

    def collect(self, ticket: _Ticket) -> Any:
        end_if_cancelled(self._cancel)
        return self._result(ticket.future) if ticket.future else ticket.task.run()

    def _result(self, future: Future[Any]) -> Any:
        wait_for(future, self._cancel)
        return future.result()

    def abandon(self, ticket: _Ticket) -> None:
        if ticket.future and not ticket.future.cancel():
            ticket.task.stop()

    def close(self) -> None:
        for pool in (self._pool, self._compiler):
            pool.shutdown(wait=False, cancel_futures=True)
        for task in list(self._submitted):  # Ctrl-C may have come before its ticket was handed back
            task.stop()
