"""Who is told how the work goes."""

import warnings
from concurrent.futures import CancelledError
from threading import Event
from typing import Any


def end_if_cancelled(cancel: Event | None) -> None:
    if cancel and cancel.is_set():
        raise CancelledError


class Watcher:
    """This one keeps quiet; the commands have one that draws a bar."""

    cancel: Event | None = None  # stops the work, once it is set

    def wants_look(self) -> bool:
        """Whether to sum up what has been found so far, which takes time, and hand it to `look`."""
        return False

    def look(self, findings: Any) -> None: ...

    def begin(self, title: str, races: int) -> None: ...

    def advance(self, races: int) -> None: ...

    def compiling(self, what: str, seconds: float) -> None: ...

    def end(self) -> None: ...

    def warn(self, message: str) -> None:
        warnings.warn(message, stacklevel=2)
