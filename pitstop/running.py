"""From options as a user gives them to a result. The commands and the Python API both come here."""

import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pitstop.backends.store import FolderStore
from pitstop.options.paths import Paths
from pitstop.options.request import Request, read_options
from pitstop.options.shared import WORK
from pitstop.plugins.resolver import Resolver
from pitstop.result import Result
from pitstop.studies import study_named
from reports.words.language import listed
from simulator.errors import PitstopError, did_you_mean
from simulator.execution.runner import Runner
from simulator.execution.watcher import Watcher
from simulator.execution.workers import Threads, Workers


def read_work(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that say where to play. A Dask Client passes as it is."""
    if unknown := sorted(options.keys() - WORK.keys()):
        raise PitstopError(f"There is no option '{unknown[0]}' here. {did_you_mean(unknown[0], WORK)}")
    given = {name: raw for name, raw in options.items() if raw is not None}
    work = {name: raw if hasattr(raw, "submit") else WORK[name].read(raw) for name, raw in given.items()}
    # No error, since --debug is added to a command that is otherwise to stay as it is.
    if work.get("debug") and (idle := [WORK[name].flag for name in ("threads", "store") if name in work]):
        warnings.warn(
            f"--debug plays on one thread and keeps nothing, so it overrides {listed(idle)}.", stacklevel=2
        )
    return work


def prepare_paths(paths: Paths, files_read: set[Path], work: Mapping[str, Any]) -> None:
    """Add the last of a call's files to `paths`, once its studies are planned, and make the folders."""
    for file in sorted(files_read):
        paths.reads(f"the input {file}", file)
    if "store" in work and not work.get("debug"):
        paths.needs_folder("the store", work["store"])
    paths.prepare()


def run_study(name: str, options: Mapping[str, Any], watcher: Watcher | None = None) -> Result[Any]:
    """Run a study, and publish the files that its options ask for."""
    with Paths() as paths:
        result = draft_study(name, options, watcher or Watcher(), paths)
        paths.publish()
    return result


def draft_study(name: str, options: Mapping[str, Any], watcher: Watcher, paths: Paths) -> Result[Any]:
    """Run a study, and leave its files in `paths` for the caller to publish with its own."""
    study = study_named(name)
    work = read_work({key: options.get(key) for key in WORK})
    given = read_options(study, {key: value for key, value in options.items() if key not in WORK})
    resolver = Resolver(debug=work.get("debug", False))
    plan = study.prepare(Request(study, given, resolver, paths))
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
