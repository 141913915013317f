"""The strategies and their knobs."""

from reports.sections.context import rules_line
from reports.sections.document import Presentation, Section, TableView
from reports.studies.strategies.findings import TABLE_NAMES, StrategyList, make_tables
from reports.tables.tidy import Tables
from reports.words.answer import Answer

_STRATEGIES = {"strategy": "Name", "about": "Plays", "knobs": "Knobs set"}
_KNOBS = {"strategy": "Of", "knob": "Knob", "default": "Default", "range": "Range", "meaning": "Meaning"}


def section(found: StrategyList, tables: Tables) -> Section:
    return Section(
        question="Which strategies are there?",
        answer=Answer(
            "", "Set any knob in brackets, as in planner(horizon=4). Name your own as file.py:name."
        ),
        setting=[f"Knobs are shown for: {rules_line(found.setup)}"],
        views=[
            TableView("Strategies", tables["strategies"], _STRATEGIES),
            TableView("Knobs", tables["knobs"], _KNOBS),
        ],
    )


PRESENTATION = Presentation(StrategyList, make_tables, TABLE_NAMES, section)
