"""How a program follows a study while it runs, and stops it."""

from collections.abc import Callable
from threading import Event
from typing import Any

from pitstop.result import Result
from simulator.errors import PitstopError
from simulator.execution.watcher import Watcher, end_if_cancelled

OnLook = Callable[[Result[Any]], object]
KEYWORDS = ("on_look", "cancel")


class Caller(Watcher):
    def __init__(self, on_look: OnLook | None = None, cancel: Event | None = None) -> None:
        if not (on_look is None or callable(on_look)):
            raise PitstopError("on_look must be a function that takes a result, such as print.")
        if not (cancel is None or hasattr(cancel, "is_set")):
            raise PitstopError("cancel must be a threading.Event: set it to stop the study.")
        self._on_look, self.cancel = on_look, cancel

    def wants_look(self) -> bool:
        end_if_cancelled(self.cancel)
        return self._on_look is not None

    def look(self, findings: Any) -> None:
        result = Result(findings, self.files_used)
        if self.wants_look() and self._on_look:  # not once it is cancelled, however lately
            self._on_look(result)
