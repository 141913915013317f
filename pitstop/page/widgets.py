"""The small parts that every tab is made of."""

from collections.abc import Callable
from typing import Any

from nicegui import ui

from pitstop.page.page import Page
from reports.words.language import say
from simulator.errors import PitstopError


def named(element: Any, name: str) -> Any:
    """For screen readers. A name may be a user's, so it is never put into a string of props."""
    element.props["aria-label"] = name
    return element


def heading(text: str, level: int = 2) -> None:
    ui.label(text).classes(f"h{level}").props(f"role=heading aria-level={level}")


def remark(text: str = "") -> ui.label:
    return ui.label(text).classes("remark")


def fault() -> ui.label:
    return ui.label().classes("fault").props("role=alert")


def button(text: str, act: Callable[[], object], main: bool = False) -> ui.button:
    return ui.button(text, on_click=act).props(f"no-caps {'unelevated' if main else 'outline'}")


def small_button(icon: str, name: str, act: Callable[[], object]) -> ui.button:
    made = ui.button(icon=icon, on_click=act).props("flat round dense size=sm")
    made.props["title"] = name
    return named(made, name)


def undo_button(page: Page, part: str, key: str, name: str) -> None:
    small_button("undo", say("web.reset", name=name), lambda: page.put(part, key, None)).classes("undo")


def mark(page: Page, row: ui.element, part: str, key: str, read: Callable[[], object]) -> None:
    """Show on a control's row whether it is changed, and what `read` finds wrong with it."""
    message = fault()

    def show() -> None:
        row.classes(**{"add" if key in getattr(page.state, part) else "remove": "changed"})
        try:
            read()
            message.set_text("")
        except PitstopError as error:
            # A mistake that is in no one control is told beside the one that was just moved, and is in sight.
            moved, is_own = (
                page.last_changed.removeprefix(f"{part}."),
                error.option in getattr(page.state, part),
            )
            at = moved if moved != page.last_changed and not is_own else error.option
            message.set_text(str(error) if at == key else "")

    page.watch(row, show)
