"""Runs tasks on a dask.distributed cluster."""

import logging
import sys
import threading
import time
from typing import Any

from pitstop.version import __version__
from simulator.compiler.sources import engine_digest
from simulator.errors import PitstopError
from simulator.execution.tasks import Task

CONNECT_SECONDS = 5
NO_WORKER_SECONDS = 30


def _edition() -> str:
    return (
        f"pitstop {__version__} ({engine_digest()[:8]}) on Python {sys.version_info[0]}.{sys.version_info[1]}"
    )


def _mismatch(theirs: str, ours: str) -> PitstopError:
    return PitstopError(f"A worker runs {theirs}, and this is {ours}. Install the same on every worker.")


def _reason(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__


def _run(pickled_task: bytes, edition: str) -> tuple[Any, PitstopError | None]:
    """On a worker: a task's result, or the user's mistake."""
    import cloudpickle

    try:
        if edition != _edition():  # it joined after the first check
            raise _mismatch(_edition(), edition)
        task = cloudpickle.loads(pickled_task)
        task.compile(lambda: None)
        return _run_while_wanted(task), None
    except PitstopError as error:
        return None, error


def _run_while_wanted(task: Task[Any]) -> Any:
    """Dask only marks a running task as cancelled, when its client drops it or dies. This stops it."""
    from distributed import Reschedule, get_worker

    worker, finished, stopped = get_worker(), threading.Event(), threading.Event()
    known_as = worker.state.tasks[worker.get_current_task()]

    def watch() -> None:
        while not finished.wait(0.2):
            if known_as.state == "cancelled":
                stopped.set()
                task.stop()
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        return task.run()
    finally:
        finished.set()
        if stopped.is_set():  # Dask may want it again by now, and must not take half a result
            raise Reschedule


class Cluster:
    chunk_seconds = 0.4

    def __init__(self, scheduler: Any) -> None:
        """`scheduler` is an address, or a Client, which is then left open."""
        self._owns_client = isinstance(scheduler, str)
        self._client = _connect(scheduler) if self._owns_client else scheduler
        try:
            self._await_workers(CONNECT_SECONDS)
            self._check_workers()
        except BaseException:
            self.close()
            raise

    def _await_workers(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not (threads := sum(self._ask(self._client.nthreads).values())):
            if time.monotonic() > deadline:
                raise PitstopError("The scheduler has no workers. Start one with: dask worker ADDRESS")
            time.sleep(0.2)
        self.count, self._counted = threads, time.monotonic()

    def _check_workers(self) -> None:
        def edition() -> str:  # nested, so that it travels by value to a worker without pitstop
            try:
                from pitstop.backends.cluster import _edition
            except ImportError:
                return "no pitstop, or another version"
            return _edition()

        for theirs in self._ask(self._client.run, edition).values():
            if theirs != _edition():
                raise _mismatch(theirs, _edition())

    def _ask(self, question: Any, *arguments: Any, **options: Any) -> Any:
        try:
            return question(*arguments, **options)
        except Exception as error:  # distributed has many ways to say that the line is dead
            if isinstance(error, TimeoutError) and "timeout" in options:
                return None
            raise PitstopError(
                f"The cluster failed: {_reason(error)}. "
                "Check it, and run again; with --store, what is done is kept."
            ) from None

    def submit(self, task: Task[Any]) -> Any:
        import cloudpickle

        # Pickled here, so that a plug-in goes by value and only a matching worker unpacks it.
        return self._ask(self._client.submit, _run, cloudpickle.dumps(task), _edition(), pure=False)

    def collect(self, ticket: Any) -> Any:
        while (outcome := self._ask(ticket.result, timeout=1)) is None or self._count_is_old():
            self._await_workers(NO_WORKER_SECONDS)
        result, mistake = outcome
        if mistake:
            raise mistake
        return result

    def _count_is_old(self) -> bool:
        return time.monotonic() > self._counted + 5  # workers may have joined

    def abandon(self, ticket: Any) -> None:
        ticket.release()

    def close(self) -> None:
        if self._owns_client:
            self._client.close(timeout=2)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise PitstopError(
            "A cluster needs Dask. In the project's folder, run: pip install '.[dask]'"
        ) from None
    for name in ("distributed", "distributed.client"):  # their tracebacks would bury our message
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise PitstopError(
            f"Cannot reach a Dask scheduler at {address}: {_reason(error)}. "
            "Check the address, such as tcp://127.0.0.1:8786, and that `dask scheduler` is running."
        ) from None
