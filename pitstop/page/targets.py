"""The targets, and whose table they must suit."""

from functools import partial

from nicegui import ui

from pitstop.options.studies import AUDIENCES
from pitstop.options.targets import DEFAULTS
from pitstop.page.page import Page
from pitstop.page.widgets import heading, mark, named, remark, undo_button
from reports.findings.declared import glossary_of
from reports.words.language import capital, say
from reports.words.metrics import meaning_of, name_of
from simulator.stats.metrics import METRICS

_SHOWN = glossary_of(METRICS[name] for name in (*(each.metric for each in DEFAULTS), "minutes"))


def targets_tab(page: Page) -> None:
    heading(say("web.audience"))
    audiences = ui.radio({name: capital(say(f"players-{name}")) for name in AUDIENCES.words}).props("dense")
    page.bind(audiences.classes("stack"), lambda: page.state.audience, lambda it: page.change(audience=it))
    heading(say("web-tab.targets"))
    remark(say("web.targets"))
    for metric in _SHOWN:
        with ui.element().classes("setting target") as row:
            _target(page, metric, row)


def _target(page: Page, metric: str, row: ui.element) -> None:
    about = _SHOWN[metric]
    name, (scale, unit) = name_of(metric, about), (100, "%") if about.unit == "%" else (1, "")

    def bound(end: str) -> float | None:
        value = next((getattr(it, end) for it in page.choices.targets if it.metric == metric), None)
        return None if value is None else round(value * scale, 6)

    def write(_: object) -> None:
        typed = "..".join("" if it.value is None else f"{it.value:g}{unit}" for it in fields)
        page.put("target", metric, "off" if typed == ".." else typed)

    with ui.element():
        ui.label(name)
        remark(meaning_of(metric, about))
    fields = []
    for end in ("low", "high"):
        field = ui.number(say(f"web.{end}"), suffix=unit).props("dense outlined stack-label step=any")
        page.bind(named(field, f"{name}: {field.label}"), partial(bound, end), write, typed=True)
        fields.append(field)
    undo_button(page, "target", metric, name)
    mark(page, row, "target", metric, lambda: page.choices.targets)
