"""Results on standard output; progress on standard error, and only on a terminal."""

import io
import sys
import textwrap
import time
from typing import Any

import click
from rich.console import Console, Group
from rich.text import Text

from pitstop.result import Report, Result
from reports.render.text import print_section
from reports.words.digits import printable
from reports.words.language import say, speaking
from simulator.execution.watcher import Watcher

_SECONDS_BETWEEN_LOOKS = 1.0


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
        for line in "\n".join(filter(None, (result.title, result.author, result.summary))).splitlines():
            print(textwrap.fill(printable(line), 80))
        for experiment in result.values():
            print()
            show(experiment, form)
    elif sys.stdout.isatty():
        with speaking(result._language):
            print_section(result._section, Console(highlight=False), how)
    else:
        print(result._text(how))


class TerminalWatcher(Watcher):
    def __init__(self, bar: bool = True) -> None:
        self._draws = bar and sys.stderr.isatty()
        self._progress: Any = None
        self._leaning, self._asked, self._next_look = Text(style="dim"), 0.0, 0.0

    def begin(self, title: str, races: int) -> None:
        self.end()
        if self._draws and races:
            from rich import progress

            leaning = self._leaning = Text(style="dim")

            class BarAndLeaning(progress.Progress):
                def get_renderable(self) -> Group:
                    return Group(*self.get_renderables(), leaning)

            self._progress = BarAndLeaning(
                progress.TextColumn("{task.description}", markup=False),
                progress.BarColumn(),
                progress.TaskProgressColumn(),
                progress.TimeRemainingColumn(),
                progress.TextColumn("left"),
                console=Console(stderr=True),
                transient=True,
                redirect_stdout=False,
                refresh_per_second=4,
            )
            self._task = self._progress.add_task(printable(title)[:40], total=races)
            self._races, self._done = races, 0
            self._progress.start()

    def wants_look(self) -> bool:
        self._asked = time.monotonic()
        return self._progress is not None and self._asked >= self._next_look

    def look(self, findings: Any) -> None:
        with speaking(findings.origin.language):
            self._leaning.plain = printable(say("so-far", answer=Result(findings)._section.answer.headline))
        # No race is played while the findings are summed up, so that gets a tenth of the time at most.
        self._next_look = self._asked + max(_SECONDS_BETWEEN_LOOKS, 10 * (time.monotonic() - self._asked))

    def advance(self, races: int) -> None:
        if self._progress:
            self._done += races
            # A study's size is an estimate: the bar must not fill before the work is done.
            self._progress.update(self._task, completed=self._done, total=max(self._races, self._done * 1.02))

    def compiling(self, what: str, seconds: float) -> None:
        self._say(f"Compiling {printable(what)}: about {seconds:.0f} seconds, and only this once.")

    def end(self) -> None:
        if self._progress:
            self._progress.stop()
            self._progress = None

    def warn(self, message: str) -> None:
        self._say(f"Warning: {printable(message)}")

    def _say(self, message: str) -> None:
        if self._progress:
            self._progress.console.print(message, markup=False, highlight=False)
        else:
            click.echo(message, err=True)
