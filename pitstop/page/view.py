"""Fills the page's templates. They escape every text, and only what `notebook` writes passes as HTML."""

import json
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from babel import Locale
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pitstop.lab.figures import setup_of
from pitstop.options.targets import DEFAULTS
from pitstop.page import address, bands, draft, numerals
from pitstop.page.choices import Choices
from pitstop.page.workshop import Workshop
from reports import CATALOGS
from reports.findings import declared
from reports.render import notebook
from reports.studies.assessment import one_group
from reports.studies.assessment.charts import portrait
from reports.studies.replay.moments import moments_of
from reports.words import cards, groups, language, metrics, rules, turns
from simulator import data_cards, values, variants
from simulator.cards import MOST_LAPS
from simulator.rules import MOST_PLAYERS, SETTINGS
from simulator.stats.metrics import METRICS

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_MODULES = (
    address,
    bands,
    cards,
    data_cards,
    declared,
    groups,
    metrics,
    notebook,
    numerals,
    one_group,
    rules,
    turns,
    variants,
)
_TEMPLATES.globals |= {module.__name__.rpartition(".")[2]: module for module in _MODULES}
_TEMPLATES.globals |= {
    "say": language.say,
    "capital": language.capital,
    "listed": language.listed,
    "all_of": language.all_of,
    "show": values.show,
    "Draft": draft.Draft,
    "items_in": draft.items_in,
    "moments_of": lru_cache(4)(lambda result: moments_of(result.findings)),
    "portrait": portrait,
    "setup_of": setup_of,
    "SETTINGS": SETTINGS,
    "SIZES": range(2, MOST_PLAYERS + 1),
    "LAPS": range(1, MOST_LAPS + 1),
    "TARGETS": [*(target.metric for target in DEFAULTS), "minutes"],
    "GLOSSARY": declared.glossary_of(METRICS.values()),
}
_TEMPLATES.filters["json"] = json.dumps
_TEMPLATES.tests["a"] = lambda kind, name: isinstance(kind, getattr(values, name))


def html_of(choices: Choices, workshop: Workshop, **others: Any) -> str:
    state = choices.state
    languages = {
        name: (Locale.parse(folder.name).language_name, address.address_of(replace(state, language=name)))
        for name, folder in CATALOGS.items()
        if name != state.language
    }
    template = _TEMPLATES.get_template("page.html")
    return template.render(choices=choices, state=state, languages=languages, workshop=workshop, **others)
