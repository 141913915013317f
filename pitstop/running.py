"""From options as a user gives them to a result. The commands and the Python API both come here."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pitstop.backends.store import FolderStore
from pitstop.options.paths import Paths
from pitstop.options.request import Layer, Request, read_options, read_work
from pitstop.options.studies import STUDIES
from pitstop.plugins.resolver import Resolver
from pitstop.result import Result
from pitstop.studies import planner_of
from simulator.errors import PitstopError
from simulator.execution.runner import Runner
from simulator.execution.watcher import Watcher
from simulator.execution.workers import Threads, Workers


def prepare_paths(paths: Paths, files_read: set[Path], work: Mapping[str, Any]) -> None:
    """Add the last of a call's files to `paths`, once its studies are planned, and make the folders."""
    for file in sorted(files_read):
        paths.reads(f"the input {file}", file)
    if "store" in work and not work.get("debug"):
        paths.needs_folder("the store", work["store"])
    paths.prepare()


def run_study(name: str, options: Mapping[str, Any], watcher: Watcher | None = None) -> Result[Any]:
    """Run a study, and publish the files that its options ask for."""
    given = read_options(STUDIES[name], options)
    with Paths() as paths:
        result = draft_study(name, given, read_work(options), watcher or Watcher(), paths)
        paths.publish()
    return result


def draft_study(
    name: str, given: Layer, work: Mapping[str, Any], watcher: Watcher, paths: Paths
) -> Result[Any]:
    """Run a study, and leave its files in `paths` for the caller to publish with its own."""
    resolver = Resolver(debug=work.get("debug", False))
    plan = planner_of(name)(Request(STUDIES[name], given, resolver, paths))
    prepare_paths(paths, resolver.files_read, work)
    watcher.files_used = paths.files_used()
    with open_runner(watcher, **work) as runner:
        watcher.begin(name, plan.races)
        return Result(plan.carry_out(runner), watcher.files_used)


@contextmanager
def open_runner(
    watcher: Watcher,
    threads: int | None = None,
    scheduler: Any = None,
    store: Path | None = None,
    debug: bool = False,
) -> Iterator[Runner]:
    if scheduler is not None and (debug or threads):
        raise PitstopError("A cluster has its own threads, and no debugger: leave out --threads and --debug.")
    kept = FolderStore(store, watcher.warn) if store and not debug else None
    if scheduler is None:
        workers: Workers = Threads(1 if debug else threads, watcher.compiling, watcher.cancel)
    else:
        from pitstop.backends.cluster import Cluster

        workers = Cluster(scheduler, watcher.cancel)
    try:
        yield Runner(workers, watcher, kept)
    finally:
        watcher.end()
        workers.close()
