"""Where chunks are played: by default, on this machine's threads."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Protocol

from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk, Outcome


class Workers(Protocol):
    @property
    def count(self) -> int:
        """How many chunks can be played at once."""

    @property
    def chunk_seconds(self) -> float:
        """How long a chunk should take, for handing it out to cost next to nothing."""

    def submit(self, batch: Batch, rows: bool) -> Any:
        """Begin a chunk, and return a ticket for it."""

    def collect(self, ticket: Any) -> Outcome:
        """Wait for a chunk."""

    def abandon(self, ticket: Any) -> None: ...

    def close(self) -> None: ...


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Threads:
    chunk_seconds = 0.1

    def __init__(self, count: int | None, announce: Callable[[], None]) -> None:
        self.count, self._announce = count or cores(), announce
        self._pool = ThreadPoolExecutor(self.count)

    def submit(self, batch: Batch, rows: bool) -> tuple[Chunk, Future[Outcome] | None]:
        chunk = Chunk(batch, rows=rows)
        chunk.compile(self._announce)
        if any(entrant.interpreted for entrant in batch.entrants):
            return chunk, None  # a debugger needs the main thread
        return chunk, self._pool.submit(chunk.play)

    def collect(self, ticket: tuple[Chunk, Future[Outcome] | None]) -> Outcome:
        chunk, future = ticket
        while future:
            try:
                return future.result(timeout=0.2)  # on Windows, Ctrl-C cannot end a wait
            except TimeoutError:
                continue
        return chunk.play()

    def abandon(self, ticket: tuple[Chunk, Future[Outcome] | None]) -> None:
        ticket[0].stop()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
