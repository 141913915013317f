"""How a study is followed while it runs: by a program, or by a person who waits for it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from threading import Event
from typing import Any

from babel.dates import format_timedelta

from pitstop.result import Result
from reports.words.language import locale, say
from simulator.errors import PitstopError
from simulator.execution.watcher import Watcher, end_if_cancelled

OnLook = Callable[[Result[Any]], object]
KEYWORDS = ("on_look", "cancel")
_SECONDS_FOR_A_PACE = 1.0  # of work, before any time is promised
_TRAINING_TO_COME = 0.25  # at least, of what has been done: its stages double until the players settle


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


@dataclass(frozen=True)
class Progress:
    """What a study is doing, and how far it has come."""

    is_training: bool = False
    share: float = 0.0
    seconds_left: float | None = None  # None until the pace is known, and 0 once the estimate is used up

    def __str__(self) -> str:
        doing = say("progress.training" if self.is_training else "progress.racing")
        if self.seconds_left is None:
            return say("progress", doing=doing)
        if not self.seconds_left:
            return say("progress.overdue", doing=doing)
        return say("progress.left", doing=doing, time=roughly(self.seconds_left))


def roughly(seconds: float) -> str:
    """Word a time no more finely than it can be foreseen: `20 seconds`, or `3 minutes`."""
    step = 5 if seconds < 20 else 10
    return format_timedelta(timedelta(seconds=max(round(seconds / step), 1) * step), locale=locale())


class Timekeeper(Watcher):
    """Foresees the end of a study from the work that is left, and the pace of the work so far."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._start(0)

    def _start(self, races: int) -> None:
        self._left = float(races)
        self._done = 0
        self._seconds = 0.0  # that the work done has taken
        self._last_step: float | None = None  # None while code is loaded or compiled, which sets no pace
        self._is_training = False
        self._fewest_left: Callable[[], float] = float

    def changed(self) -> None:
        """Called whenever there is new `progress` to show."""

    @property
    def progress(self) -> Progress:
        share = self._done / (self._done + self._left) if self._done else 0.0
        if self._seconds < _SECONDS_FOR_A_PACE:
            return Progress(self._is_training, share)
        return Progress(self._is_training, share, self._left * self._seconds / self._done)

    def begin(self, title: str, races: int) -> None:
        self._start(races)

    def foresee(self, races: int) -> None:
        self._left = races
        self.changed()

    @contextmanager
    def training(self, races: int | None = None) -> Iterator[None]:
        """A training that ends early or late leaves the estimate of the work after it as it was."""
        after = max(self._left - (races or 0), 0)
        done_before = self._done
        if races:
            self._left = after + races
            self._fewest_left = lambda: after + _TRAINING_TO_COME * (self._done - done_before)
        self._is_training = races != 0
        self.changed()
        yield
        self._left = after if races else self._left
        self._fewest_left = float
        self._is_training = False

    def advance(self, races: int) -> None:
        now = self._clock()
        if self._last_step is not None and races:
            self._done += races
            self._seconds += now - self._last_step
        self._last_step = now
        self.skip(races)

    def skip(self, races: int) -> None:
        self._left = max(self._left - races, self._fewest_left())
        self.changed()

    def compiling(self, what: str, seconds: float) -> None:
        self._last_step = None
