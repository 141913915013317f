"""The variants that there are, and their knobs."""

from reports.sections.document import Presentation, Section, TableView
from reports.studies.variants.findings import TABLE_NAMES, VariantList, make_tables
from reports.tables.tidy import Tables
from reports.words.answer import Answer

_SETTINGS = {"setting": "Setting", "typed": "In brackets", "range": "Range", "meaning": "Meaning"}


def section(found: VariantList, tables: Tables) -> Section:
    return Section(
        question="Which variants are there?",
        answer=Answer(
            "",
            "Play one with --variant NAME, and set its knobs in brackets. `pitstop balance` sweeps any of "
            "their settings. Name your own as cards.yaml:NAME or file.py:name.",
        ),
        views=[
            TableView("Variants", tables["variants"], {"variant": "Name", "rule": "Rule"}),
            TableView("Their cards and knobs", tables["settings"], _SETTINGS),
        ],
    )


PRESENTATION = Presentation(VariantList, make_tables, TABLE_NAMES, section)
