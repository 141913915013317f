"""The process that plays a server's studies, each on a thread. It ends when its input does."""

import os
import pickle
import shutil
import signal
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Any, BinaryIO

import psutil

from pitstop.running import run_study
from pitstop.watching import Progress, Timekeeper
from simulator.errors import PitstopError

_SECONDS_BETWEEN_NEWS = 0.5


class _Teller(Timekeeper):
    def __init__(self, tell: Callable[[str, Any], None], cancel: Event) -> None:
        super().__init__()
        self._tell = tell
        self.cancel = cancel
        self._told = Progress()
        self._told_at = time.monotonic()

    def wants_look(self) -> bool:
        return True

    def look(self, findings: Any) -> None:
        self._tell("look", findings)

    def changed(self) -> None:
        is_due = time.monotonic() > self._told_at + _SECONDS_BETWEEN_NEWS
        if is_due or self.progress.is_training != self._told.is_training:
            self._told = self.progress
            self._told_at = time.monotonic()
            self._tell("progress", self._told)

    def compiling(self, what: str, seconds: float) -> None:
        super().compiling(what, seconds)
        self._tell("compiling", seconds)


def _lower_priority() -> None:
    """Races fill every core, and the page must still answer at once. Anyone may lower a priority."""
    if sys.platform != "win32":
        os.nice(10)
    elif psutil.Process().nice() == psutil.NORMAL_PRIORITY_CLASS:  # a lower class is inherited
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the server's pipes off the standard streams, which a variant or a library may use.

    On Windows, loading scipy touches standard input, and hangs while another thread is reading that.
    """
    orders = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "wb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return orders, answers


def _work(folder: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    orders, answers = _take_pipes()
    lock = Lock()
    running: dict[int, Event] = {}

    def play(number: int, study: str, options: dict[str, Any], cancel: Event) -> None:
        def tell(kind: str, news: Any) -> None:
            with lock, suppress(OSError):
                answers.write(pickle.dumps((number, kind, news)))
                answers.flush()

        try:
            result = run_study(study, options | {"store": folder / "store"}, _Teller(tell, cancel))
            tell("done", result.findings)
        except CancelledError:
            pass
        except PitstopError as error:
            tell("error", error)
        except Exception as error:
            traceback.print_exc()
            tell("error", PitstopError(f"The study failed ({error!r}). The terminal has the details."))

    os.chdir(folder)  # so that an answer calls a score sheet by its name alone
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            number, order = pickle.load(orders)
            if order:
                running[number] = Event()
                Thread(target=play, args=(number, *order, running[number]), daemon=True).start()
            else:
                running.pop(number).set()
    # The server has gone, and may have had no time to clear up.
    for compiler in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            compiler.kill()
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    _work(Path(sys.argv[1]))
