"""Results on standard output; progress on standard error, and only on a terminal."""

import io
import sys
import textwrap
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click
from rich.console import Console, Group
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from pitstop.result import Report, Result
from pitstop.watching import Timekeeper, roughly
from reports.render.text import print_section
from reports.words.language import say, speaking
from reports.words.printable import printable

_LONG_SECONDS = 15  # a study that takes this long says so
_SHARE_FOR_LOOKS = 0.05  # of a study's time, since no race is played while the findings are summed up


def show(result: Result[Any] | Report, form: str) -> None:
    how = None if form == "full" else "--full"
    if form == "json":
        print(result.to_json())
    elif form == "csv":
        from reports.render.frames import csv_text

        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # data, whatever letters the console has
        print(csv_text(result._stacked()), end="")
    elif isinstance(result, Report):
        front = result.front
        for line in "\n".join(filter(None, (front.title, front.author, front.summary))).splitlines():
            print(textwrap.fill(printable(line), 80))
        for experiment in result.values():
            print()
            show(experiment, form)
    elif sys.stdout.isatty():
        with speaking(result._language):
            print_section(result._section, Console(highlight=False), how)
    else:
        print(result._text(how))


class TerminalWatcher(Timekeeper):
    """Draws a bar if it may, and keeps the latest look in case the study is stopped."""

    def __init__(self, bar: bool = True, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(clock)
        self._draws = bar and sys.stderr.isatty()
        self._live: Live | None = None
        self.begin("", 0)  # `play` has no study to begin, and may yet train its judge

    def begin(self, title: str, races: int) -> None:
        self.end()
        super().begin(title, races)
        self._title = printable(title)[:40]
        self._found: Result[Any] | None = None
        self._leaning = ""
        self._seconds_looking = 0.0
        self._began = self._clock()
        self._promised = 0.0  # seconds in all
        if self._draws and races:
            self._live = Live(
                console=Console(stderr=True), transient=True, redirect_stdout=False, get_renderable=self._bar
            )
            self._live.start(refresh=True)

    def _bar(self) -> Group:
        progress = self.progress
        line = Table.grid(padding=(0, 1))
        line.add_row(Text(self._title), ProgressBar(1, progress.share, width=16), Text(str(progress)))
        return Group(line, Text(self._leaning, style="dim"))

    def changed(self) -> None:
        """Say how long a long study will take, and say so again if that time passes with much to do."""
        left = self.progress.seconds_left or 0.0
        taken = self._clock() - self._began
        if self._live and left >= _LONG_SECONDS and taken >= self._promised:
            self._say(say("progress.longer" if self._promised else "progress.long", time=roughly(left)))
            self._promised = taken + left

    def wants_look(self) -> bool:
        self._asked = self._clock()
        in_all = self._asked - self._began + (self.progress.seconds_left or 0.0)
        return self._seconds_looking <= _SHARE_FOR_LOOKS * in_all

    def look(self, findings: Any) -> None:
        self._found = Result(findings, self.files_used)
        if self._live:
            self._leaning = printable(self._found._section.answer.headline)
        self._seconds_looking += self._clock() - self._asked

    @contextmanager
    def showing_if_stopped(self, form: str) -> Iterator[None]:
        """After Ctrl-C, print the latest look. A CSV is left out, since nothing in it says provisional."""
        try:
            yield
        except KeyboardInterrupt:
            if self._found and form != "csv":
                show(self._found, form)
            raise

    def compiling(self, what: str, seconds: float) -> None:
        super().compiling(what, seconds)
        self._say(f"Compiling {printable(what)}: about {seconds:.0f} seconds, and only this once.")

    def end(self) -> None:
        if self._live:
            self._live.stop()
            self._live = None

    def warn(self, message: str) -> None:
        self._say(f"Warning: {printable(message)}")

    def _say(self, message: str) -> None:
        if self._live:
            self._live.console.print(message, markup=False, highlight=False)
        else:
            click.echo(message, err=True)
