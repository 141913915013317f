"""The slow work of all the pages, kept off the server's own thread so that each page stays alive."""

import asyncio
import contextvars
import itertools
import os
import pickle
import subprocess
import sys
from collections.abc import AsyncGenerator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

from pitstop.page.mistakes import refusal
from pitstop.page.questions import StudyCall
from reports.render.drawing.plots import as_png
from reports.sections.document import Chart
from reports.words.language import speaking

MOST_STUDIES = 8  # at once
MOST_MINUTES = 10  # for one study
_MOST_CHARTS = 500
Made = TypeVar("Made")


class Workshop:
    """Studies run in a process of their own. Charts and PDFs take turns on one thread, as matplotlib must."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._numbers = itertools.count()
        self._drawer = ThreadPoolExecutor(1)
        self._charts: dict[str, tuple[Chart, str]] = {}  # with their languages, the latest last
        self._drawing = asyncio.Lock()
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
            listener(("error", refusal("ended")))

    async def run(self, question: StudyCall) -> AsyncGenerator[tuple[str, Any]]:
        """News of a study: "compiling", "progress", "look", and at last "done". To close it cancels it."""
        if self._process.poll() is not None:
            self._start()
        process, listeners = self._process, self._listeners
        if len(listeners) >= MOST_STUDIES:
            raise refusal("busy", n=MOST_STUDIES)
        for name, scores in question.sheets.items():
            if not (self.folder / name).exists():  # another study may be reading it
                (self.folder / name).write_bytes(scores.encode())
        loop = asyncio.get_running_loop()
        number = next(self._numbers)
        queue = asyncio.Queue[Any]()
        listeners[number] = lambda news: loop.call_soon_threadsafe(queue.put_nowait, news)
        too_long = refusal("too-long", n=MOST_MINUTES)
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

    def address_of(self, chart: Chart, language: str) -> str:
        """Return where a browser can fetch a chart, which is drawn only then."""
        name = sha256(repr((chart, language)).encode()).hexdigest()
        self._charts[name] = self._charts.pop(name, (chart, language))
        if len(self._charts) > _MOST_CHARTS:
            del self._charts[next(iter(self._charts))]
        return f"/charts/{name}"

    async def picture(self, name: str, is_given_up: Callable[[], Awaitable[bool]]) -> bytes | None:
        """While a study plays, most charts are replaced before their turn to be drawn has come."""
        async with self._drawing:
            if name not in self._charts or await is_given_up():
                return None
            chart, language = self._charts[name]
            with speaking(language):
                return await self.make(lambda: as_png([chart], narrow=True))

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
