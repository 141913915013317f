"""A study that follows the page's state, and how far it has come."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from typing import Any

from nicegui import background_tasks

from pitstop.page.choices import Choices
from pitstop.page.mistakes import worded
from pitstop.page.questions import StudyCall
from pitstop.page.workshop import Workshop
from pitstop.result import Result
from pitstop.watching import Progress, roughly
from reports.words.language import joined, say
from simulator.errors import PitstopError


class Answer:
    def __init__(
        self, ask: Callable[[Choices], StudyCall | None], workshop: Workshop, changed: Callable[[], None]
    ) -> None:
        self._ask = ask
        self._workshop = workshop
        self._changed = changed
        self._task: asyncio.Task[None] | None = None
        self._compiling = 0.0  # seconds
        self.question: StudyCall | None = None
        self.number = 0  # of that question
        self.result: Result[Any] | None = None
        self.is_current = False  # or else the result is of an earlier question
        self.problem = ""
        self.progress = Progress()

    def follow(self, choices: Choices | None) -> None:
        """Ask what these choices ask, unless that is already being answered."""
        problem = ""
        try:
            question = self._ask(choices) if choices else None
        except PitstopError as error:
            question = None
            problem = worded(error)
        if question is None or question != self.question:
            self.question = question
            self.start()
            self.problem = problem

    def start(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = background_tasks.create(self._hear(self.question)) if self.question else None
        self._compiling = 0.0
        self.number += 1
        self.is_current = False
        self.problem = ""
        self.progress = Progress()

    async def _hear(self, question: StudyCall) -> None:
        try:
            async with aclosing(self._workshop.run(question)) as news:
                async for kind, value in news:
                    self._compiling = value if kind == "compiling" else 0.0
                    if kind == "progress":
                        self.progress = value
                    elif kind != "compiling":
                        self.result = Result(value)
                        self.is_current = True
                    self._changed()
        except PitstopError as error:
            self.problem = worded(error)
            self._changed()

    @property
    def stage(self) -> str:
        """The style sheet shows, blurs or hides each part by the stage."""
        if self.result and self.is_current:
            return "stopped" if self.problem else "provisional" if self.result.provisional else "final"
        return "error" if self.problem else "waiting" if self.question else "none"

    @property
    def status(self) -> str:
        doing = say("web.compiling", time=roughly(self._compiling)) if self._compiling else str(self.progress)
        return joined(
            say("web.provisional") if self.stage in ("provisional", "stopped") else "",
            doing if self.stage in ("provisional", "waiting") else "",
            say("web.no-answer") if self.stage == "error" else "",
        )
