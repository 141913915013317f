"""Where everything stands on the page."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path

from babel import Locale
from nicegui import ui

from pitstop.page.address import TABS, PageState, address_of
from pitstop.page.answer import AnswerPane
from pitstop.page.card_form import card_tab
from pitstop.page.page import Page
from pitstop.page.rules import rules_tab
from pitstop.page.table import table_tab
from pitstop.page.targets import targets_tab
from pitstop.page.widgets import button, heading, named
from reports import CATALOGS
from reports.words.language import capital, say, speaking
from reports.words.rules import topic
from simulator.rules import Scope

_STYLE = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
_TAB_OF = {"balance": "ask", "replay": "ask", "rate": "card", "fit": "table"}


def lay_out(page: Page) -> None:
    ui.add_css(_STYLE)
    ui.colors(primary="#0067a3")
    # The address holds all the state, so going back is opening that address.
    script = f"document.documentElement.lang = {json.dumps(page.state.language)}"
    ui.add_head_html(f"<script>{script}; onpopstate = () => location.reload()</script>")
    with speaking(page.state.language):
        _header(page)
        with ui.element().classes("columns"):
            with ui.element().classes("controls"):
                _tabs(page)
                asked = AnswerPane(page, lambda: page.choices.asked(), is_main=False)
                page.show_if(asked.box, lambda: _TAB_OF.get(page.state.ask) == page.state.tab)
            named(AnswerPane(page, lambda: page.choices.main(), is_main=True).box, say("web.answer"))


def _header(page: Page) -> None:
    fresh = PageState()
    printed = {
        part: getattr(fresh, part) for part in ("rule", "variant", "card", "target", "audience", "casual")
    }
    with ui.element("header").classes("line"):
        heading(say("web.title"), 1)
        reset = button(say("web.reset-all"), lambda: page.change(**printed)).props("color=white")
        page.show_if(reset, lambda: page.state != replace(page.state, **printed))
        for language, folder in CATALOGS.items():
            if language != page.state.language:
                link = ui.link(capital(Locale.parse(folder.name).language_name or language))
                link.props["lang"] = language
                page.watch(link, partial(_point, link, page, language))


def _point(link: ui.link, page: Page, language: str) -> None:
    link.props["href"] = address_of(replace(page.state, language=language))


def _tabs(page: Page) -> None:
    with ui.tabs().props("dense no-caps align=justify active-color=primary") as tabs:
        for name in TABS:
            ui.tab(name, say(f"web-tab.{name}"))
    page.bind(tabs, lambda: page.state.tab, lambda name: page.change(tab=name))
    for name, fill in zip(TABS, (rules_tab, card_tab, targets_tab, _ask_tab, table_tab), strict=True):
        with ui.element().classes("stack panel").props("role=tabpanel") as panel:
            fill(page)
        page.show_if(panel, partial(lambda it: page.state.tab == it, name))


def _ask_tab(page: Page) -> None:
    def counts() -> dict[str, str]:
        names = (name for name, each in page.choices.settings.items() if each.scope is Scope.BOX)
        return {name: capital(topic(name, page.choices.setup, "noun")) for name in names}

    def how_many() -> None:
        with ui.element().classes("line"):
            for name, label in counts().items():
                button(label, partial(page.change, ask="balance", about=name))

    def next_race() -> None:
        shown = page.state.about if page.state.ask == "replay" and page.state.about.isdecimal() else "0"
        page.change(ask="replay", about=str(int(shown[:13]) + 1))

    heading(say("web.how-many"))
    page.rebuilt(counts, how_many)
    heading(say("web.race"))
    with ui.element().classes("line"):
        button(say("web.watch"), next_race)
        seed = ui.input(say("web.seed")).props("dense outlined")
        page.bind(seed, lambda: page.state.seed, lambda it: page.change(seed=it), typed=True)
