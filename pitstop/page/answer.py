"""A study's answer, which sharpens in place. An answer to an earlier question is blurred until it goes."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from functools import partial
from typing import Any

from nicegui import background_tasks, ui

from pitstop.page.page import Page
from pitstop.page.questions import StudyCall
from pitstop.page.race import race_viewer
from pitstop.page.widgets import button, fault
from pitstop.result import Result
from reports.render import notebook
from reports.sections.document import Chart, Grid, Section
from reports.studies.fit import Fit
from reports.studies.replay.findings import Race
from reports.words.answer import Paragraph
from reports.words.language import say, speaking
from simulator.errors import PitstopError


async def download_pdf(page: Page, result: Callable[[], Any], name: str) -> None:
    def make() -> bytes:
        result().to_pdf(path := page.workshop.folder / name)
        return path.read_bytes()

    try:
        with speaking(page.state.language):
            ui.download.content(await page.workshop.make(make), name)
    except PitstopError as error:
        page.complain(error)


def _html() -> ui.html:
    """For what `notebook` writes, which escapes every text."""
    return ui.html(sanitize=False)


class AnswerPane:
    def __init__(self, page: Page, ask: Callable[[], StudyCall | None], is_main: bool) -> None:
        self._page, self._ask, self._is_main = page, ask, is_main
        self._question: StudyCall | None = None
        self._tasks: dict[str, asyncio.Task[None]] = {}
        with ui.element("section").classes("answer main" if is_main else "answer asked") as self.box:
            with ui.element().classes("top"):
                with ui.element().classes("line"):
                    self._title = ui.label().classes("question fades")
                    self._status = ui.label().classes("status").props("role=status")
                self._bar = ui.linear_progress(show_value=False, size="3px").props("aria-hidden=true")
                self._fault, self._headline = fault(), _html().classes("headline fades")
            with ui.element().classes("stack fades") as self._body:
                self._extra, self._tables = ui.element().classes("stack"), _html().classes("tables")
                self._charts, self._more = _html().classes("charts"), _html().classes("more")
            self._files = ui.element().classes("line")
        page.watch(self.box, self._follow_the_state)
        # Nothing is played for a request alone: only for a page that is open.
        self.box.client.on_connect(page.show)
        self.box.client.on_disconnect(self._stop)

    def _stop(self) -> None:
        self._question = None
        for task in self._tasks.values():
            task.cancel()

    def _begin(self, job: str, work: Any) -> None:
        if job in self._tasks:
            self._tasks[job].cancel()
        self._tasks[job] = background_tasks.create(work)

    def _enter(self, stage: str, status: str = "", problem: str = "") -> None:
        """The style sheet shows, blurs or hides each part by the stage."""
        self.box.props["data-stage"] = stage
        self._body.props(**{"remove" if stage in ("provisional", "final") else "add": "inert"})
        self._status.set_text(status)
        self._fault.set_text(problem)

    def _follow_the_state(self) -> None:
        try:
            question = self._ask() if self.box.client.has_socket_connection else None
        except PitstopError as error:
            self._stop()
            self._files.clear()
            self._enter("error", say("web.no-answer"), str(error))
            return
        if question is None:
            self._stop()
            self._enter("none")
        elif question != self._question:
            self._stop()
            self._question = question
            self._enter(
                "waiting" if self._is_main and self._headline.content else "first", say("web.playing")
            )
            self._bar.set_value(0)
            self._charts.classes("stale")
            self._files.clear()
            self._begin("study", self._hear(question))

    async def _hear(self, question: StudyCall) -> None:
        try:
            async with aclosing(self._page.workshop.run(question)) as news:
                async for kind, value in news:
                    self._bar.props(**{"add" if kind == "compiling" else "remove": "indeterminate"})
                    if kind == "compiling":
                        self._status.set_text(say("web.compiling", n=max(round(value), 2)))
                    elif kind == "progress":
                        self._bar.set_value(value)
                        is_shown = self.box.props["data-stage"] == "provisional"
                        self._status.set_text(say("web.provisional" if is_shown else "web.playing"))
                    else:
                        self._show(question, Result(value))
        except PitstopError as error:
            self._enter("error", say("web.no-answer"), str(error))
            self._offer(question, None)

    def _show(self, question: StudyCall, result: Result[Any]) -> None:
        section = result._section
        first, *rest = section.answer.paragraphs
        warnings = [Paragraph(say("page.warning"), it) for it in section.warnings if it != say("provisional")]
        views, charts = self._shown_of(section, result.findings)
        self._headline.set_content(notebook.paragraphs_html([first]))
        self._tables.set_content(
            notebook.paragraphs_html(warnings) + notebook.tables_html(views, with_margins=False)
        )
        self._more.set_content(notebook.paragraphs_html(rest) + notebook.small([section.scene, section.seed]))
        stage = "provisional" if result.provisional else "final"
        self._title.set_text(section.question)
        self._enter(stage, say("web.provisional") if result.provisional else "")
        self._begin("charts", self._draw(charts, stage))
        with self._extra.clear():
            if isinstance(found := result.findings, Race) and found.turns:
                race_viewer(found)
            elif isinstance(found, Fit) and found.playtests.casual not in (None, "casual"):
                button(say("web.use-fit"), partial(self._page.change, casual=found.playtests.casual), True)
        if not result.provisional:
            self._offer(question, result)

    def _shown_of(self, section: Section, found: object) -> tuple[list[Grid], list[Chart]]:
        if not self._is_main:
            figures = [] if isinstance(found, Race) else section.figures[:1]
            return list(section.brief or ()), [chart for figure in figures for chart in figure.charts]
        [portrait] = (each for each in section.figures if each.name == "portrait")
        return list(section.views[:2]), list(portrait.charts)

    async def _draw(self, charts: list[Chart], stage: str) -> None:
        pictures = [await self._page.workshop.make(partial(notebook.chart_html, each)) for each in charts]
        self._charts.set_content("".join(pictures))
        self._charts.classes(remove="stale").props["data-stage"] = stage

    def _offer(self, question: StudyCall, result: Result[Any] | None) -> None:
        with self._files.clear():
            if result:
                button(say("web.pdf"), lambda: download_pdf(self._page, lambda: result, "report.pdf"))
            if question.study != "replay":
                name = "experiments.yaml"
                button(name, lambda: ui.download.content(question.experiments_file(), name))
            if question.scores:
                sheet = question.options["sheet"]
                button(sheet, lambda: ui.download.content(question.scores, sheet))
