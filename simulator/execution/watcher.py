"""Who is told how the work goes."""

import math
import time
import warnings
from collections.abc import Mapping
from concurrent.futures import CancelledError, Future, wait
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from threading import Event
from typing import Any

_WAIT_SECONDS = 0.02  # at a time, since a wait hears no `cancel`, nor on Windows a Ctrl-C


def end_if_cancelled(cancel: Event | None) -> None:
    if cancel and cancel.is_set():
        raise CancelledError


def wait_for(future: Future[Any], cancel: Event | None, seconds: float = math.inf) -> bool:
    """False if it is not done by then."""
    deadline = time.monotonic() + seconds
    while not future.done() and time.monotonic() < deadline:
        wait([future], _WAIT_SECONDS)
        end_if_cancelled(cancel)
    return future.done()


class Watcher:
    """This one keeps quiet. All work is counted in races, or in the races that would take as long."""

    cancel: Event | None = None  # stops the work, once it is set
    files_used: Mapping[Path, str] = {}  # the role of each of the call's files, for a provisional result

    def wants_look(self) -> bool:
        """Whether to sum up what has been found so far, which takes time, and hand it to `look`."""
        return False

    def look(self, findings: Any) -> None: ...

    def begin(self, title: str, races: int) -> None: ...

    def foresee(self, races: int) -> None:
        """Hear a new estimate of the work that is left."""

    def training(self, races: int | None = None) -> AbstractContextManager[None]:
        """The work inside is training. If nobody knows when that will end, `races` is its usual size."""
        return nullcontext()

    def advance(self, races: int) -> None: ...

    def skip(self, races: int) -> None:
        """This work was found in a store, and so took no time."""
        self.advance(races)

    def compiling(self, what: str, seconds: float) -> None: ...

    def end(self) -> None: ...

    def warn(self, message: str) -> None:
        warnings.warn(message, stacklevel=2)
