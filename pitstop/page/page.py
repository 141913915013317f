"""One open page. Each action of a control changes its state, and all that it shows is drawn from that."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from nicegui import events, ui

from pitstop.page.actions import state_after
from pitstop.page.address import PageState, address_of, state_in
from pitstop.page.answer import Answer
from pitstop.page.choices import Choices
from pitstop.page.mistakes import worded
from pitstop.page.questions import kit_question, main_question, other_question
from pitstop.page.sheets import MOST_UPLOAD_BYTES, as_csv
from pitstop.page.view import html_of
from pitstop.page.workshop import Workshop
from pitstop.running import run_study
from reports.words.language import say, speaking
from simulator.errors import PitstopError
from simulator.variants import Variant

_VIEWS = {"tab", "group", "moment"}  # to change only these is no step for the Back button


class Page:
    def __init__(self, address: str, offered: Mapping[str, Variant], workshop: Workshop) -> None:
        self._offered = offered
        self._workshop = workshop
        self._client = ui.context.client
        self._seen = 0  # the number of the browser's latest message
        self.answers = {
            "main": Answer(main_question, workshop, self.draw),
            "asked": Answer(other_question, workshop, self.draw),
        }
        self.making: set[str] = set()  # the downloads that are under way
        self._open(address)
        self._chooser = ui.upload(
            max_file_size=MOST_UPLOAD_BYTES, auto_upload=True, on_upload=self._take_sheet
        )
        self._chooser.props("accept=.csv,.xlsx").on_rejected(self._refuse_sheet)
        ui.on("act", self._act)
        self._client.on_connect(self.draw)
        self._client.on_disconnect(self.draw)

    def draw(self) -> None:
        """Nothing is played for a request alone: only for a page that is open."""
        with speaking(self.choices.state.language):
            for answer in self.answers.values():
                answer.follow(self.choices if self._client.has_socket_connection else None)
            if self._client.has_socket_connection:
                html = html_of(self.choices, self._workshop, page=self, chooser=self._chooser.id)
                self._client.run_javascript(f"draw({json.dumps(html)}, {self._seen})")

    def _open(self, address: str) -> None:
        choices = Choices(state_in(address), self._offered)
        self.choices = Choices(choices.with_numbers_in_the_cards(), self._offered)
        self.complaints: dict[str, str] = {}  # about what was last tried, by where they stand

    def _go(self, state: PageState, goes_on: bool = False) -> None:
        """Move to another state. If it `goes_on` from the last change, both are one step for Back."""
        changed = {part for part, value in vars(state).items() if value != getattr(self.choices.state, part)}
        is_saved = state.ask == "rate" and state.tab == "card"
        if changed & {"rule", "variant", "card"} and state.ask != "fit" and not is_saved:
            state = replace(state, ask="", about="", moment=0)  # a slow question waits to be asked again
        try:
            self._open(address_of(state))
        except PitstopError as error:
            self.complaints = {"address": worded(error)}
        else:
            is_a_step = bool(changed - _VIEWS) and not goes_on
            self._client.run_javascript(
                f"remember(...{json.dumps([address_of(self.choices.state), is_a_step])})"
            )

    async def _act(self, event: events.GenericEventArguments) -> None:
        self._seen, control, value, goes_on = event.args
        with speaking(self.choices.state.language):
            if control == "back":
                self._open(value)
            elif control == "again":
                self.answers[value].start()
            elif control.startswith("download."):
                await self._download(control.removeprefix("download."), value)
            else:
                self._go(state_after(self.choices, control, value), goes_on)
        self.draw()

    async def _download(self, source: str, file: str) -> None:
        answer = self.answers.get(source)
        if answer and (question := answer.question) and file in question.file_names:
            is_a_sheet = file in question.sheets
            self._client.download(
                question.sheets[file].encode() if is_a_sheet else question.experiments_file(), file
            )
        elif file not in self.making:
            await self._download_pdf(file, answer and answer.result)

    async def _download_pdf(self, file: str, result: Any) -> None:
        """Without a result, it is the kit."""

        def pdf() -> bytes:
            path = self._workshop.folder / "download.pdf"
            (result or run_study("kit", kit_question(choices).keywords())).to_pdf(path)
            return path.read_bytes()

        choices = self.choices
        self.making.add(file)
        self.draw()
        try:
            self._client.download(await self._workshop.make(pdf), file)
        except PitstopError as error:
            self.complaints[file] = worded(error)
        finally:
            self.making.remove(file)

    async def _take_sheet(self, upload: events.UploadEventArguments) -> None:
        name = upload.file.name
        content = await upload.file.read()
        self._chooser.reset()
        with speaking(self.choices.state.language):
            try:
                self._put_sheet(name, await self._workshop.make(lambda: as_csv(name, content, self.choices)))
            except PitstopError as error:
                message = worded(error)
                self._put_sheet("", "", message if name in message else f"{name}: {message}")

    def _refuse_sheet(self) -> None:
        with speaking(self.choices.state.language):
            self._put_sheet("", "", say("web-fault.upload", n=MOST_UPLOAD_BYTES // 10**6))

    def _put_sheet(self, name: str, sheet: str, complaint: str = "") -> None:
        """Even a sheet that is refused takes the last one's place, so that neither is taken for the other."""
        self._go(
            replace(self.choices.state, sheet=sheet, sheet_name=name, ask="fit", casual="casual", seated="")
        )
        self.complaints["sheet"] = complaint
        self.draw()
