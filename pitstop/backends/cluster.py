"""Runs tasks on a dask.distributed cluster."""

import logging
import platform
import threading
import time
import warnings
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any

import cloudpickle

from pitstop.backends import remote
from simulator.errors import PitstopError
from simulator.execution.tasks import Task
from simulator.execution.watcher import wait_for
from simulator.values import command_line

CONNECT_SECONDS = 5
BUSY_WORKER_SECONDS = 15
NO_WORKER_SECONDS = 30
_IMPORT_SECONDS = 120
_WHAT_NEXT = "Check it, and run again; with --store, what is done is kept."


class _Silence(Exception):
    """No answer came in time."""


def _asked(question: Callable[[], Any]) -> Future[Any]:
    """Dask's handshake and most of its calls can wait for ever, so they do it on a thread of their own."""
    answer: Future[Any] = Future()

    def ask() -> None:
        try:
            answer.set_result(question())
        except BaseException as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    return answer


def _within(seconds: float, question: Callable[[], Any]) -> Any:
    if not wait([answer := _asked(question)], seconds).done:
        raise _Silence(f"no answer in {seconds:g} s")
    return answer.result()


def _reason(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__


def _failure(error: Exception) -> PitstopError:
    return PitstopError(f"The cluster failed: {_reason(error)}. {_WHAT_NEXT}")


class Cluster:
    chunk_seconds = 0.4

    def __init__(self, scheduler: Any, cancel: threading.Event | None = None) -> None:
        """`scheduler` is an address, or a Client, which is then left open."""
        self._owns_client = isinstance(scheduler, str)
        self._cancel = cancel
        self._client = _connect(scheduler) if self._owns_client else scheduler
        self._sent: dict[str, Any] = {}  # by name: a bulky plug-in, as the cluster holds it
        try:
            self._await_workers(CONNECT_SECONDS)
            self._check_pythons(CONNECT_SECONDS)
            self._check_editions()
        except BaseException:
            self.close()
            raise

    def _ask(self, question: Callable[[], Any]) -> Any:
        try:
            return _within(CONNECT_SECONDS, question)
        except _Silence as silence:
            raise PitstopError(f"The Dask scheduler gave {silence}. {_WHAT_NEXT}") from None
        except Exception as error:  # distributed has many ways to say that the line is dead
            raise _failure(error) from None

    def _ask_workers(self, question: Callable[[], Any], seconds: float) -> dict[str, Any]:
        """Each living worker's answer, or what it raised: the scheduler hands a dead one's tasks to another.

        The question must be a function of a module, which travels by name. A lambda travels as bytecode,
        and that crashes a worker on another Python.
        """
        asked = self._ask(self._client.nthreads).keys()
        try:
            answers = _within(seconds, lambda: self._client.run(question, on_error="return"))
        except _Silence as silence:
            workers = self._ask(lambda: self._client.scheduler_info(n_workers=-1))["workers"]
            if asked - workers.keys():  # the silent one may have died just then
                return self._ask_workers(question, seconds)
            quietest = min(workers, key=lambda address: workers[address]["last_seen"])
            raise PitstopError(f"The Dask worker {quietest} gave {silence}. {_WHAT_NEXT}") from None
        except Exception as error:
            raise _failure(error) from None
        return {address: answer for address, answer in answers.items() if not isinstance(answer, OSError)}

    def _await_workers(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not (threads := sum(self._ask(self._client.nthreads).values())):
            if time.monotonic() > deadline:
                raise PitstopError("The scheduler has no workers. Start one with: dask worker ADDRESS")
            time.sleep(0.2)
        self.count = threads
        self._counted = time.monotonic()

    def _check_pythons(self, seconds: float) -> None:
        """Any worker can answer this at once, so it also shows that none has frozen."""
        ours = platform.python_version()
        for address, theirs in self._ask_workers(platform.python_version, seconds).items():
            if isinstance(theirs, str) and theirs.split(".")[:2] != ours.split(".")[:2]:
                raise remote.mismatch(address, f"Python {theirs}", f"Python {ours}")

    def _check_editions(self) -> None:
        for address, answer in self._ask_workers(remote.edition, _IMPORT_SECONDS).items():
            if isinstance(answer, Exception):
                raise PitstopError(
                    f"The Dask worker {address} cannot load pitstop: {_reason(answer)}. "
                    f"Install {remote.edition()} on every worker."
                )
            if answer != remote.edition():
                raise remote.mismatch(address, answer, remote.edition())

    def expect(self, tasks: Iterable[Task[Any]]) -> None:
        """Each worker compiles what it is given."""

    def submit(self, task: Task[Any]) -> Any:
        packed, bulky = remote.pack(task)  # here, so that only a matching worker unpacks it
        for name in bulky.keys() - self._sent.keys():
            # As a task and not scattered, so that the scheduler can make it again if a worker dies.
            self._sent[name] = self._submit(bytes, cloudpickle.dumps(bulky[name]))
        return self._submit(remote.run, packed, {name: self._sent[name] for name in bulky}, remote.edition())

    def _submit(self, function: Callable[..., Any], *arguments: Any) -> Any:
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Sending large graph")
                return self._client.submit(function, *arguments, pure=False)
        except Exception as error:
            raise _failure(error) from None

    def collect(self, ticket: Any) -> Any:
        answer = _asked(ticket.result)
        while not wait_for(answer, self._cancel, seconds=1):
            self._await_workers(NO_WORKER_SECONDS)
            self._check_pythons(BUSY_WORKER_SECONDS)
        if time.monotonic() > self._counted + 5:  # workers may have joined
            self._await_workers(NO_WORKER_SECONDS)
        try:
            result, error = answer.result()
        except Exception as failure:
            raise _failure(failure) from None
        if error:
            raise error
        return result

    def abandon(self, ticket: Any) -> None:
        ticket.release()

    def close(self) -> None:
        self._sent.clear()
        if self._owns_client:
            with suppress(_Silence, OSError):
                _within(2, self._client.close)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        install = command_line(["pip", "install", ".[dask]"])
        raise PitstopError(f"A cluster needs Dask. In the project's folder, run: {install}") from None
    for name in ("distributed", "distributed.client"):  # their tracebacks would bury our message
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        return _within(
            CONNECT_SECONDS, lambda: Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        )
    except Exception as error:
        raise PitstopError(
            f"Cannot reach a Dask scheduler at {address}: {_reason(error)}. "
            "Check that `dask scheduler` is running, and that this is its address (such as "
            "tcp://127.0.0.1:8786) and not its dashboard's."
        ) from None
