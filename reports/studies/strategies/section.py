"""The strategies and their knobs."""

from reports.sections.context import rules_line
from reports.sections.document import Presentation, Section, TableView, headed
from reports.studies.strategies.findings import StrategyList, make_tables
from reports.tables.tidy import Tables
from reports.words.answer import Answer
from reports.words.language import say


def section(found: StrategyList, tables: Tables) -> Section:
    knobs = headed(strategy="of") | headed("knob", "default", "range", "meaning")
    return Section(
        question=say("strategies"),
        answer=Answer("", say("strategies.how")),
        setting=[say("strategies.for"), rules_line(found.setup)],
        views=[
            TableView(
                say("method.strategies"),
                tables["strategies"],
                headed(strategy="name", about="about", knobs="knobs-set"),
            ),
            TableView(say("column.knobs"), tables["knobs"], knobs),
        ],
    )


PRESENTATION = Presentation(StrategyList, make_tables, section)
