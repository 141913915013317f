"""What workers are given to do."""

import copy
import threading
import warnings
from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from simulator.compiler import loops
from simulator.compiler.cache import Announce
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk, Outcome

Result = TypeVar("Result", covariant=True)
Kept = TypeVar("Kept")


class Task(Protocol[Result]):
    """Work that needs no other work, and is done once. It pickles until `compile`, and so does its result."""

    @property
    def races(self) -> int:
        """How far it moves a progress bar: the races that it plays, or that would take as long."""

    @property
    def interpreted(self) -> bool:
        """Whether it runs users' code as ordinary Python, where a debugger needs the main thread."""

    def compile(self, announce: Announce) -> None:
        """Fetch its compiled code, in the process that will run it.

        A first call may only list what is missing: so do not run the code here, or memoise it.
        """

    def run(self) -> Result:
        """Do the work, and let other threads run meanwhile."""

    def stop(self) -> None:
        """From another thread, at any time after `compile`: have `run` end soon, with any result."""


class KeptTask(Task[Kept], Protocol[Kept]):
    """A task whose result a store can keep."""

    @property
    def name(self) -> str:
        """The name of the result's file. It must change with anything that could change the result."""

    def to_bytes(self, result: Kept) -> bytes: ...

    def from_bytes(self, content: bytes) -> Kept: ...


class Stoppable(Generic[Result]):
    """A compiled task, which can be stopped even while a user's code loops."""

    def __init__(self, task: Task[Result], warn: Callable[[str], None] = warnings.warn) -> None:
        self._task, self._warn, self.stopped = task, warn, threading.Event()

    def run(self) -> Result:
        with loops.ended_by(self.stopped, self._warn):
            return self._task.run()

    def stop(self) -> None:
        self.stopped.set()
        self._task.stop()


class BatchTask:
    """Plays a batch in one call of the kernel."""

    def __init__(self, batch: Batch, rows: bool = False, journal: bool = False) -> None:
        self._batch, self._rows, self._journal = batch, rows, journal
        self.races = batch.games
        plug_ins: list[Any] = [*batch.entrants, *batch.rules.variants, *batch.metrics]
        self.interpreted = any(each.interpreted for each in plug_ins)

    def compile(self, announce: Announce) -> None:
        self._chunk = Chunk(self._batch, rows=self._rows, journal=self._journal)
        self._chunk.compile(announce)

    def run(self) -> Outcome:
        return self._chunk.play()

    def stop(self) -> None:
        self._chunk.stop()


class Bundle(Generic[Result]):
    """Short tasks that travel as one, and are run in turn."""

    def __init__(self, tasks: Sequence[Task[Result]]) -> None:
        self._tasks = tasks
        self.races = sum(task.races for task in tasks)
        self.interpreted = any(task.interpreted for task in tasks)

    def compile(self, announce: Announce) -> None:
        self._tasks = list(map(copy.copy, self._tasks))  # so that an earlier copy of the bundle still pickles
        for task in self._tasks:
            task.compile(announce)

    def run(self) -> list[Result]:
        return [task.run() for task in self._tasks]

    def stop(self) -> None:
        for task in self._tasks:
            task.stop()
