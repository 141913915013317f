"""Sets up where a study is played: threads or a cluster, a store, and someone to tell of progress."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from simulator.errors import PitstopError
from simulator.execution.watcher import Watcher

if TYPE_CHECKING:
    from simulator.execution.runner import Runner
    from simulator.execution.workers import Workers


@contextmanager
def open_runner(
    watcher: Watcher,
    threads: int | None = None,
    scheduler: Any = None,
    store: Path | None = None,
    debug: bool = False,
) -> Iterator["Runner"]:
    from pitstop.backends.store import FolderStore
    from simulator.execution.runner import Runner
    from simulator.execution.workers import Threads

    if scheduler is not None and (debug or threads):
        raise PitstopError("A cluster has its own threads, and no debugger: leave out --threads and --debug.")
    kept = FolderStore(store, watcher.warn) if store and not debug else None
    if scheduler is None:
        workers: Workers = Threads(1 if debug else threads, watcher.compiling)
    else:
        from pitstop.backends.cluster import Cluster

        workers = Cluster(scheduler)
    try:
        yield Runner(workers, watcher, kept)
    finally:
        watcher.end()
        workers.close()
