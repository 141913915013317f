"""The strategies and their knobs."""

from reports.findings.strategies import StrategyList
from reports.sections.context import rules_line
from reports.sections.document import Exhibit, Presentation, Section
from reports.tables.strategies import NAMES, make_tables
from reports.tables.table import Tables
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
        exhibits=[
            Exhibit("Strategies", tables["strategies"], _STRATEGIES),
            Exhibit("Knobs", tables["knobs"], _KNOBS),
        ],
    )


PRESENTATION = Presentation(StrategyList, make_tables, NAMES, section)
