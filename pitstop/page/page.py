"""One open page: its state, and how its controls are kept in step with that."""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from nicegui import ui

from pitstop.page.address import PageState, address_of
from pitstop.page.questions import Choices
from pitstop.page.workshop import Workshop
from reports.words.language import speaking
from simulator.errors import PitstopError
from simulator.variants import Variant

_ONE_STEP_SECONDS = 1.0  # changes to one control that come closer than this are one step for the back button


class Page:
    def __init__(self, state: PageState, offered: Mapping[str, Variant], workshop: Workshop) -> None:
        self.state, self.offered, self.workshop = state, offered, workshop
        self.choices = Choices(state, offered)
        self.last_changed, self._changed_at = "", 0.0
        self._watchers: list[tuple[ui.element, Callable[[], object]]] = []
        self._client, self._is_showing = ui.context.client, False

    def change(self, control: str = "", /, **parts: Any) -> None:
        if parts.keys() & {"rule", "variant", "card"}:
            parts.setdefault("ask", "")  # a slow question is not asked again at every step of a slider
        if (state := replace(self.state, **parts)) == self.state:
            return
        try:
            address, choices = address_of(state), Choices(state, self.offered)
        except PitstopError as error:
            self.complain(error)
            return
        goes_on = (
            control == self.last_changed != "" and time.monotonic() < self._changed_at + _ONE_STEP_SECONDS
        )
        how = "replaceState" if goes_on or parts.keys() == {"tab"} else "pushState"
        self._client.run_javascript(f"history.{how}(null, '', {json.dumps(address)})")
        self.state, self.choices = state, choices
        self.last_changed, self._changed_at = control, time.monotonic()
        self.show()

    def put(self, part: str, key: str, text: str | None) -> None:
        """Set one entry of a part of the state, or with None take it out."""
        entries = getattr(self.state, part) | {key: text}
        entries = {name: each for name, each in entries.items() if each is not None}
        if entries != getattr(self.state, part):
            self.change(f"{part}.{key}", **{part: entries})

    def complain(self, error: PitstopError) -> None:
        with self._client:
            ui.notify(str(error), type="negative", multi_line=True, close_button="✕", timeout=0)

    def show(self) -> None:
        for element, show in list(self._watchers):
            if not element.is_deleted:
                self._run(show)
        self._watchers = [each for each in self._watchers if not each[0].is_deleted]

    def _run(self, show: Callable[[], object]) -> None:
        was_showing, self._is_showing = self._is_showing, True
        # A control keeps what it has while the state makes no sense. The answer's place says why.
        with speaking(self.state.language), suppress(PitstopError):
            show()
        self._is_showing = was_showing

    def watch(self, element: ui.element, show: Callable[[], object]) -> None:
        """Call `show` now, and after each change for as long as the element is there."""
        self._watchers.append((element, show))
        self._run(show)

    def show_if(self, element: ui.element, condition: Callable[[], object]) -> None:
        self.watch(element, lambda: element.set_visibility(bool(condition())))

    def bind(
        self, control: Any, read: Callable[[], Any], write: Callable[[Any], object], typed: bool = False
    ) -> None:
        """What is `typed` counts on Enter, or when the field is left: half a number is another number."""
        self.watch(control, lambda: control.set_value(read()))
        if typed:
            control.on("change", lambda: write(control.value), args=[])
        else:
            control.on_value_change(lambda: self._is_showing or write(control.value))

    def rebuilt(self, key: Callable[[], object], build: Callable[[], object]) -> ui.element:
        """A box that is filled anew whenever its key changes."""
        box, built = ui.element().classes("stack"), list[object]()

        def show() -> None:
            if built != [now := key()]:
                built[:] = [now]
                with box.clear():
                    build()

        self.watch(box, show)
        return box
