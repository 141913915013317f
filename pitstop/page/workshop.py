"""The slow work of all the pages, kept off the server's own thread so that each page stays alive."""

import asyncio
import contextvars
import itertools
import os
import pickle
import subprocess
import sys
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

from pitstop.page.questions import StudyCall
from simulator.errors import PitstopError

MOST_STUDIES, MOST_MINUTES = 8, 10  # at once, and for each
Made = TypeVar("Made")


class Workshop:
    """Studies run in a process of their own. Charts and PDFs take turns on one thread, as matplotlib must."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._numbers, self._drawer = folder, itertools.count(), ThreadPoolExecutor(1)
        self._start()

    def _start(self) -> None:
        self._listeners: dict[int, Callable[[tuple[str, Any]], object]] = {}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "pitstop.page.worker", self.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            process_group=0,  # Ctrl-C is the server's to hear
        )
        Thread(target=self._listen, args=(self._process, self._listeners), daemon=True).start()

    @staticmethod
    def _listen(process: Any, listeners: dict[int, Callable[[tuple[str, Any]], object]]) -> None:
        with suppress(EOFError, pickle.UnpicklingError), process.stdout:
            while True:
                number, kind, news = pickle.load(process.stdout)
                if listener := listeners.get(number):
                    listener((kind, news))
        for listener in list(listeners.values()):
            listener(("error", PitstopError("The process that plays the races has ended. Reload the page.")))

    async def run(self, question: StudyCall) -> AsyncGenerator[tuple[str, Any]]:
        """News of a study: "compiling", "progress", "look", and at last "done". To close it cancels it."""
        if self._process.poll() is not None:
            self._start()
        process, listeners = self._process, self._listeners
        if len(listeners) >= MOST_STUDIES:
            raise PitstopError(f"{MOST_STUDIES} studies are running. Wait or close a tab, and then reload.")
        if question.study == "fit":
            (self.folder / question.options["sheet"]).write_bytes(question.scores.encode())
        loop, number, queue = asyncio.get_running_loop(), next(self._numbers), asyncio.Queue[Any]()
        listeners[number] = lambda news: loop.call_soon_threadsafe(queue.put_nowait, news)
        too_long = PitstopError(
            f"The page gives a study {MOST_MINUTES} minutes. Take experiments.yaml to the command line."
        )
        alarm = loop.call_later(60 * MOST_MINUTES, queue.put_nowait, ("error", too_long))
        try:
            _order(process, number, (question.study, question.keywords()))
            kind = ""
            while kind != "done":
                kind, news = await queue.get()
                if kind == "error":
                    raise news
                yield kind, news
        finally:
            alarm.cancel()
            del listeners[number]
            _order(process, number, None)

    async def make(self, work: Callable[[], Made]) -> Made:
        return await asyncio.wrap_future(self._drawer.submit(contextvars.copy_context().run, work))

    def close(self) -> None:
        self._drawer.shutdown(cancel_futures=True)
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
        self._process.wait()


def _order(process: Any, number: int, order: object) -> None:
    with suppress(OSError):  # its listeners hear that it has ended
        process.stdin.write(pickle.dumps((number, order)))
        process.stdin.flush()
