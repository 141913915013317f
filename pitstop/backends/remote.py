"""What runs on a cluster's workers, and how it travels there."""

import io
import pickle
import sys
import threading
from collections.abc import Mapping
from typing import Any

import cloudpickle

from pitstop.version import __version__
from simulator.compiler.cache import silent
from simulator.compiler.freeze import Frozen
from simulator.compiler.sources import source_digest
from simulator.errors import PitstopError
from simulator.execution.compiling import compile_task
from simulator.execution.tasks import Stoppable, Task

_BULKY_BYTES = 100_000


def edition() -> str:
    python = f"{sys.version_info[0]}.{sys.version_info[1]}"
    return f"pitstop {__version__} ({source_digest()[:8]}) on Python {python}"


def mismatch(address: str, theirs: str, ours: str) -> PitstopError:
    return PitstopError(
        f"The Dask worker {address} runs {theirs}, and this is {ours}. Install the same on every worker."
    )


def pack(task: Task[Any]) -> tuple[bytes, dict[str, Frozen]]:
    """A task with its plug-ins by value, and apart from it those whose arrays should travel only once."""
    bulky = {}
    file = io.BytesIO()

    class Pickler(cloudpickle.Pickler):
        def persistent_id(self, value: object) -> str | None:
            if not isinstance(value, Frozen) or sum(array.nbytes for array in value.arrays) < _BULKY_BYTES:
                return None
            name = f"{value.name} {value.digest} {value.code_digest}"
            bulky[name] = value
            return name

    try:
        Pickler(file).dump(task)
    except (pickle.PicklingError, TypeError, ValueError) as error:  # such as for a C function
        raise PitstopError(
            f"A plug-in cannot be sent to the cluster: {error}. Leave out --scheduler."
        ) from None
    return file.getvalue(), bulky


def _unpack(packed: bytes, bulky: Mapping[str, bytes]) -> Task[Any]:
    plug_ins = {name: pickle.loads(pickled) for name, pickled in bulky.items()}

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, name: str) -> Frozen:
            return plug_ins[name]

    return Unpickler(io.BytesIO(packed)).load()


def run(packed: bytes, bulky: Mapping[str, bytes], wanted_edition: str) -> tuple[Any, Exception | None]:
    """A task's result, or what it raised: all that Dask itself raises is then a failure of the cluster."""
    from distributed import Reschedule, get_worker, warn  # the last warns in the client

    try:
        if wanted_edition != edition():  # it joined after the first check
            raise mismatch(get_worker().address, edition(), wanted_edition)
        task = _unpack(packed, bulky)
        compile_task(task, silent)
        return _run_while_wanted(Stoppable(task, warn)), None
    except Reschedule:
        raise
    except Exception as error:
        return None, error


def _run_while_wanted(task: Stoppable[Any]) -> Any:
    """Dask only marks a running task as cancelled, when its client drops it or dies. This stops it."""
    from distributed import Reschedule, get_worker

    worker, finished = get_worker(), threading.Event()
    known_as = worker.state.tasks[worker.get_current_task()]

    def watch() -> None:
        while not finished.wait(0.2):
            if known_as.state == "cancelled":
                task.stop()
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        return task.run()
    finally:
        finished.set()
        if task.stopped.is_set():  # Dask may want it again by now, and must not take half a result
            raise Reschedule
