"""To a real table and back: the kit, and the score sheet that was kept there."""

import csv
import io
import tempfile
from pathlib import Path

from nicegui import events, ui

from pitstop.lab.playtests.cells import rows_in
from pitstop.lab.playtests.sheet import read_sheet
from pitstop.page.answer import download_pdf
from pitstop.page.page import Page
from pitstop.page.widgets import button, fault, heading, remark, small_button
from pitstop.running import run_study
from reports.words.language import say
from simulator.errors import PitstopError
from simulator.rules import Rules

MOST_UPLOAD_BYTES = 1_000_000
_SUFFIXES = (".csv", ".xlsx")


def table_tab(page: Page) -> None:
    heading(say("web.kit"))
    remark(say("web.kit-holds"))
    with ui.element().classes("line"):
        paper = ui.radio({"a4": "A4", "letter": say("web.letter")}, value="a4").props("inline dense")
        whole = ui.checkbox(say("web.whole-box")).props("dense")

    def kit() -> object:
        return run_study("kit", page.choices.kit(paper=paper.value, all=whole.value).keywords())

    button(say("web.get-kit"), lambda: download_pdf(page, kit, "kit.pdf"), main=True)
    heading(say("web.scores"))
    remark(say("web.scores-help"))
    message = fault()
    too_large = say("web.rejected", n=MOST_UPLOAD_BYTES // 10**6)

    async def take(upload: events.UploadEventArguments) -> None:
        name, content = upload.file.name, await upload.file.read()
        chooser.reset()
        try:
            rules = page.choices.rules
            sheet = await page.workshop.make(lambda: _as_csv(name, content, rules))
        except PitstopError as error:
            message.set_text(str(error))
        else:
            message.set_text("")
            page.change(sheet=sheet, ask="fit")

    chooser = ui.upload(max_file_size=MOST_UPLOAD_BYTES, auto_upload=True, on_upload=take).classes("hidden")
    chooser.props(f"accept={','.join(_SUFFIXES)}").on_rejected(lambda: message.set_text(too_large))
    with ui.element().classes("line"):
        # A browser opens its file dialog only on the user's own click, so the server is not asked.
        pick = f"() => runMethod({chooser.id}, 'pickFiles', [])"
        ui.button(say("web.upload")).props("no-caps unelevated").on("click", js_handler=pick)
        page.show_if(button(say("web.fit"), lambda: page.change(ask="fit")), lambda: page.state.sheet)
    with ui.element().classes("line changed") as fitted:
        ui.label(say("web.fitted"))
        small_button(
            "undo", say("web.reset", name=say("players-casual")), lambda: page.change(casual="casual")
        )
    page.show_if(fitted, lambda: page.state.casual != "casual")


def _as_csv(name: str, content: bytes, rules: Rules) -> str:
    """A sheet that the rules could give, with every row in its place. Its name is never used as a path."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sheet" + _SUFFIXES[name.lower().endswith(_SUFFIXES[1])])
        path.write_bytes(content)
        try:
            read_sheet(path, rules)
        except PitstopError as error:
            raise PitstopError(str(error).replace(str(path), name)) from None
        rows = rows_in(path)
    csv.writer(text := io.StringIO(), delimiter=";").writerows(
        rows.get(it + 1, ()) for it in range(max(rows))
    )
    return text.getvalue()
