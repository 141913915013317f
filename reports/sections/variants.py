"""The variants that there are, and their knobs."""

from reports.findings.variants import VariantList
from reports.sections.document import Exhibit, Presentation, Section
from reports.tables.table import Tables
from reports.tables.variants import NAMES, make_tables
from reports.words.answer import Answer

_SETTINGS = {"setting": "Setting", "typed": "In brackets", "range": "Range", "meaning": "Meaning"}


def section(found: VariantList, tables: Tables) -> Section:
    return Section(
        question="Which variants are there?",
        answer=Answer(
            "",
            "Play one with --variant NAME, and set its knobs in brackets. `pitstop balance` sweeps any of "
            "their settings. Name your own as file.py:name.",
        ),
        exhibits=[
            Exhibit("Variants", tables["variants"], {"variant": "Name", "rule": "Rule"}),
            Exhibit("Their cards and knobs", tables["settings"], _SETTINGS),
        ],
    )


PRESENTATION = Presentation(VariantList, make_tables, NAMES, section)
