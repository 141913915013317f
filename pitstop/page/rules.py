"""A control for each declared setting, and a switch for each variant."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from nicegui import ui

from pitstop.page.page import Page
from pitstop.page.widgets import heading, mark, named, remark, small_button, undo_button
from reports.findings.declared import rule_of
from reports.words import cards, rules
from reports.words.language import capital, say
from reports.words.phrases import card_name
from simulator.errors import PitstopError
from simulator.rules import SETTINGS, Scope, Setting, settings_of
from simulator.values import Choice, Integer, Switch, show
from simulator.variants import LARGEST_HAND, Variant

_SLIDER_REACH, _SHORTEST_SLIDER = 3, 12  # times the printed value; the field beside it takes any


def rules_tab(page: Page) -> None:
    page.rebuilt(lambda: page.state.card, lambda: _own_cards(page))
    for group in ("box", "table", "house"):
        heading(say(f"web.{group}"))
        _controls(page, (each for each in SETTINGS.values() if _group_of(each) == group))
    heading(say("web.variants"))
    for variant in page.offered.values():
        _variant(page, variant)


def _group_of(setting: Setting) -> str:
    return "box" if setting.scope is Scope.BOX else "table" if setting.left_to_the_table else "house"


def without(page: Page, variant: Variant) -> dict[str, Any]:
    """The parts of the state, less a variant and its settings."""
    gone = {"rule": list(variant.settings()), "variant": [variant.name], "card": [variant.name]}
    return {
        part: {key: each for key, each in getattr(page.state, part).items() if key not in keys}
        for part, keys in gone.items()
    }


def _take_out(page: Page, variant: Variant) -> None:
    page.change(**without(page, variant))


def _own_cards(page: Page) -> None:
    for card in page.choices.cards:
        draft = {"name": card.name, **page.state.card.get(card.name, {})}
        with ui.element().classes("line"):
            heading(card.name)
            small_button(
                "edit", say("web.edit", name=card.name), partial(page.change, draft=draft, tab="card")
            )
            small_button("delete", say("web.remove", name=card.name), partial(_take_out, page, card))
        remark(cards.rule(rule_of(card)))
        _controls(page, settings_of([card]).values())


def _variant(page: Page, variant: Variant) -> None:
    def is_on() -> bool:
        return variant.name in page.state.variant

    def turn(on: bool) -> None:
        if on:
            page.put("variant", variant.name, "on")
        else:
            _take_out(page, variant)

    page.bind(ui.switch(capital(card_name(variant.name).replace("_", " "))).props("dense"), is_on, turn)
    remark(cards.rule(rule_of(variant)))
    page.rebuilt(is_on, lambda: _controls(page, settings_of([variant] if is_on() else []).values()))


def _controls(page: Page, settings: Iterable[Setting]) -> None:
    for setting in settings:
        with ui.element().classes("setting") as row:
            _control(page, setting, row)


def _control(page: Page, setting: Setting, row: ui.element) -> None:
    kind, key, setup = setting.kind, setting.name, page.choices.setup
    name = capital(rules.topic(key, setup, "noun"))

    def printed() -> str:
        return show(page.choices.printed(setting))

    def text() -> str:
        return page.state.rule.get(key, printed())

    def write(value: Any) -> None:
        typed = show(value).strip()
        with suppress(PitstopError):  # the mistake stays in its field, to be mended
            typed = show(setting.read(typed))
        page.put("rule", key, None if typed in ("", printed()) else typed)

    if isinstance(kind, Switch):
        name = capital(rules.phrase(key, True, setup)) if key in SETTINGS else name
        page.bind(ui.switch(name).props("dense").classes("whole"), lambda: setting.read(text()), write)
    elif isinstance(kind, Choice) or (isinstance(kind, Integer) and kind.words):
        ui.label(name)
        if isinstance(kind, Choice):
            options = {word: capital(rules.phrase(key, word, setup)) for word in kind.words}
        else:
            values = [*kind.words, *range(kind.low, min(kind.high, LARGEST_HAND) + 1)]
            options = {show(each): rules.short(each) for each in values}
        page.bind(named(ui.select(options), name).props("dense outlined").classes("wide"), text, write)
    else:
        ui.label(name)
        field = ui.input().props("dense outlined")
        if isinstance(kind, Integer):
            reach = max(_SLIDER_REACH * abs(int(printed())), _SHORTEST_SLIDER)
            slider = named(ui.slider(min=max(kind.low, -reach), max=min(kind.high, reach)), name)
            page.bind(slider.props("dense"), lambda: Integer(kind.low, kind.high).read(text()), write)
            field.move(row)
        else:
            field.classes("wide").props["placeholder"] = say("web.for-each-seat") * (setting.default == ())
        page.bind(named(field, name), text, write, typed=True)
    with ui.element().classes("line"):
        if setting.scope is Scope.BOX:
            ask = partial(page.change, ask="balance", about=key, tab="ask")
            small_button("help_outline", say("web.how-many-of", name=name), ask)
        undo_button(page, "rule", key, name)
    mark(page, row, "rule", key, lambda: page.choices.rules)
