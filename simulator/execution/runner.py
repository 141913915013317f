"""Keeps the workers busy: with batches, cut into chunks and added up in order, or with any tasks."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, islice, tee
from typing import Any, Protocol

from simulator.execution.batch import Batch
from simulator.execution.sharing import SharedRaces
from simulator.execution.tasks import BatchTask, Bundle, Kept, KeptTask, Result, Task
from simulator.execution.watcher import Watcher
from simulator.execution.workers import Workers
from simulator.stats.tally import Tally

# The kernel's 64-bit sums are safe for this many races, of the longest seasons and turns.
_MOST_RACES_IN_A_CHUNK = 2_000_000
_MOST_ROWS_IN_A_CHUNK = 100_000
_MOST_TURNS_IN_A_JOURNAL = 500_000  # should every race run to max_turns
_SAVE_EVERY_SECONDS = 1.0
_TASKS_A_WORKER = 8  # waiting, so that one long task leaves no other worker idle
_CHUNKS_A_WORKER = 3  # fewer, as each is cut by the pace of those that are done

RowSink = Callable[[int, Any], None]  # takes the number of the first race, and the rows
TurnSink = Callable[[int, Any, Any], None]  # takes those, and the races' turns end to end


class Store(Protocol):
    """Keeps the tally of a batch's first races, or of all of them."""

    def load(self, batch: Batch) -> Tally | None: ...

    def save(self, batch: Batch, tally: Tally) -> None: ...

    def read(self, name: str, parse: Callable[[bytes], Result]) -> Result | None:
        """It keeps other results too, as files whose names say all that decides them."""

    def write(self, name: str, content: bytes) -> None: ...

    def remove(self, name: str) -> None: ...


@dataclass
class _Job:
    batch: Batch
    tally: Tally | None
    saved: Tally | None

    @property
    def done(self) -> int:
        return self.tally["races"] if self.tally else 0

    @property
    def line_up(self) -> tuple[str, ...]:
        return tuple(entrant.strategy.digest for entrant in self.batch.entrants)


class Runner:
    """The clock decides only where the work is cut, which changes no result."""

    def __init__(self, workers: Workers, watcher: Watcher, store: Store | None = None) -> None:
        self._workers, self.watcher, self.store = workers, watcher, store
        self._chunk_races: dict[tuple[str, ...], int] = {}  # by line-up, from its latest chunk
        self.shared: SharedRaces | None = None  # in a report
        self.races_played = 0
        self.seconds = 0.0  # of play alone

    def with_store(self, store: Store) -> "Runner":
        """Make a runner for work on the side. It has the same workers, and counts its races apart."""
        runner = Runner(self._workers, self.watcher, store)
        runner._chunk_races = self._chunk_races
        return runner

    def expect(self, tasks: Iterable[Task[Any]]) -> None:
        """These are never run, and are looked at only if there is compiling to do."""
        self._workers.expect(tasks)

    def run(self, tasks: Sequence[Task[Result]]) -> list[Result]:
        """The tasks' results, in order. If some fail, the first of those raises and the rest are stopped."""
        return list(self.results(tasks, queued=len(tasks)))

    def results(
        self, tasks: Iterable[Task[Result]], queued: int = _TASKS_A_WORKER
    ) -> Generator[Result, None, None]:
        """Yield the same as they come, with only so many tasks `queued` for each worker."""
        waiting: deque[tuple[int, Any]] = deque()
        to_come = iter(tasks)
        try:
            while True:
                for task in islice(to_come, max(queued * self._workers.count - len(waiting), 0)):
                    waiting.append((task.races, self._workers.submit(task)))
                if not waiting:
                    return
                result = self._workers.collect(waiting[0][1])
                self.watcher.advance(waiting.popleft()[0])
                yield result
        finally:
            for _, ticket in reversed(waiting):  # or a stopped task would make room for the next
                self._workers.abandon(ticket)

    def kept_results(self, tasks: Sequence[KeptTask[Kept]]) -> Iterator[Kept]:
        """Yield each task's result from the store, or else run the task and store its result."""
        stored = [self.store.read(task.name, task.from_bytes) if self.store else None for task in tasks]
        fresh = self.results(task for task, result in zip(tasks, stored, strict=True) if result is None)
        with closing(fresh):
            for task, result in zip(tasks, stored, strict=True):
                if result is not None:
                    self.watcher.skip(task.races)
                    yield result
                    continue
                new_result = next(fresh)
                self.races_played += task.races
                if self.store:
                    self.store.write(task.name, task.to_bytes(new_result))
                yield new_result

    def play(
        self, batches: Sequence[Batch], rows: RowSink | None = None, turns: TurnSink | None = None
    ) -> list[Tally]:
        stored = [self.store.load(batch) if self.store and not (rows or turns) else None for batch in batches]
        jobs = [_Job(batch, tally, tally) for batch, tally in zip(batches, stored, strict=True)]
        self.watcher.skip(sum(job.done for job in jobs))
        try:
            self._work(jobs, rows, turns)
        finally:
            for job in jobs:
                self._save(job)
        return [job.tally for job in jobs if job.tally]

    def _work(self, jobs: list[_Job], rows: RowSink | None, turns: TurnSink | None) -> None:
        to_play, played = tee(self._bundled(self._cut(jobs, bool(rows), bool(turns)), jobs))
        wants = bool(rows or turns), bool(turns)
        tasks = (Bundle([BatchTask(chunk, *wants) for _, chunk in bundle]) for bundle in to_play)
        began = last_save = 0.0
        with closing(self.results(tasks, _CHUNKS_A_WORKER)) as results:
            outcomes = chain.from_iterable(results)
            for outcome, (job, chunk) in zip(outcomes, chain.from_iterable(played), strict=True):
                now = time.perf_counter()
                began = began or now - outcome.seconds  # which leaves out the compiling
                job.tally = job.tally + outcome.tally if job.tally else outcome.tally
                if rows:
                    rows(chunk.first, outcome.rows)
                if turns:
                    turns(chunk.first, outcome.rows, outcome.journal)
                growth = self._workers.chunk_seconds / max(outcome.seconds, 1e-6)
                self._chunk_races[job.line_up] = int(chunk.games * min(growth, 1000))
                self.races_played += chunk.games
                if job.done == job.batch.games or now - (last_save or began) > _SAVE_EVERY_SECONDS:
                    self._save(job)
                    last_save = now
        self.seconds += time.perf_counter() - began if began else 0

    def _cut(self, jobs: list[_Job], rows: bool, turns: bool) -> Iterator[tuple[_Job, Batch]]:
        most = _MOST_ROWS_IN_A_CHUNK if rows else _MOST_RACES_IN_A_CHUNK
        for job in jobs:
            batch, season, handed_out = job.batch, job.batch.rules.season_length, job.done
            if turns:
                most = min(_MOST_TURNS_IN_A_JOURNAL // batch.rules.max_turns, _MOST_ROWS_IN_A_CHUNK)
            while left := batch.games - handed_out:
                races = min(self._chunk_races.get(job.line_up, 0), most)
                if job is jobs[-1]:  # smaller towards the end, so that the workers finish together
                    races = min(races, max(left // (2 * self._workers.count - 1), races // 16))
                races = min(max(races // season, 1) * season, left)
                yield job, replace(batch, first=batch.first + handed_out, games=races)
                handed_out += races

    def _bundled(
        self, chunks: Iterable[tuple[_Job, Batch]], jobs: list[_Job]
    ) -> Iterator[list[tuple[_Job, Batch]]]:
        """Put small batches together until they are as long as a chunk, but leave some for every worker."""
        most = max(len(jobs) // (_CHUNKS_A_WORKER * self._workers.count), 1)
        bundle = []
        length = 0.0  # in chunks
        for job, chunk in chunks:
            bundle.append((job, chunk))
            length += chunk.games / max(self._chunk_races.get(job.line_up, 0), 1)
            if length >= 1 or len(bundle) >= most:
                yield bundle
                bundle = []
                length = 0
        if bundle:
            yield bundle

    def _save(self, job: _Job) -> None:
        if self.store and job.tally and job.tally is not job.saved:
            job.saved = job.tally
            self.store.save(job.batch, job.tally)
