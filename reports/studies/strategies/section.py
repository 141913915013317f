"""The strategies and their knobs, as a list."""

from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter

from reports.sections.context import rules_line
from reports.sections.document import Presentation, Section
from reports.studies.strategies.findings import StrategyList, make_tables
from reports.tables.tidy import Cell, Tables
from reports.words.answer import Answer, Paragraph
from reports.words.language import say


def section(found: StrategyList, tables: Tables) -> Section:
    entries = [
        Paragraph(f"{row['strategy']}:", str(row["about"]), [str(row["knobs"])] if row["knobs"] else [])
        for row in tables["strategies"].rows
    ]
    for family, rows in groupby(tables["knobs"].rows, itemgetter("family")):
        entries.append(Paragraph(f"{say('column.knobs')}: {family}", points=list(map(_knob, rows))))
    answer = Answer("", say("strategies.how"), entries)
    return Section(say("strategies"), answer, setting=[say("strategies.for"), rules_line(found.setup)])


def _knob(row: Mapping[str, Cell]) -> str:
    span = f" ({row['range']})" if row["range"] else ""
    return f"{row['knob']}={row['default']}{span}. {row['meaning']}"


PRESENTATION = Presentation(StrategyList, make_tables, section)
