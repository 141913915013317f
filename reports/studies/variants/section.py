"""The variants that there are, and their knobs."""

from reports.sections.document import Presentation, Section, TableView, headed
from reports.studies.variants.findings import VariantList, make_tables
from reports.tables.tidy import Tables
from reports.words.answer import Answer
from reports.words.language import say


def section(found: VariantList, tables: Tables) -> Section:
    return Section(
        question=say("variants"),
        answer=Answer("", say("variants.how")),
        views=[
            TableView(say("variants.table"), tables["variants"], headed(variant="name", rule="rule")),
            TableView(
                say("variants.settings"), tables["settings"], headed("setting", "typed", "range", "meaning")
            ),
        ],
    )


PRESENTATION = Presentation(VariantList, make_tables, section)
