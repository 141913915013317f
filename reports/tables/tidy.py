"""A table in plain Python, so that a result can be printed without waiting for pandas."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reports.findings.common import Glossary, Value, Values
from reports.words.phrases import typed
from simulator.stats.estimates import Estimate


class Measured(NamedTuple):
    """A cell that holds an estimate. In a DataFrame it takes three columns."""

    estimate: Estimate | None
    unit: str = ""
    signed: bool = False


Cell = str | int | float | bool | Measured | None
Row = dict[str, Cell]
# A variant's setting may be called anything. Its column keeps this prefix if the name is one of ours.
SETTING = "setting."


@dataclass(frozen=True)
class TidyTable:
    name: str
    rows: Sequence[Row]
    blank: Row | None = None  # a row that gives the columns of a table that may be empty

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(name for row in self.rows or [self.blank or {}] for name in row))


def setting_cells(settings: Values) -> Row:
    return {SETTING + name: _sortable(value) for name, value in settings.items()}


def _sortable(value: Value) -> Cell:
    if value == "any":
        return math.inf
    return typed(value) if isinstance(value, tuple) else value


def glossary_table(glossary: Glossary) -> TidyTable:
    rows: list[Row] = [
        {"metric_id": name, "label": it.label, "unit": it.unit, "matters": it.matters, "meaning": it.meaning}
        for name, it in glossary.items()
    ]
    return TidyTable("glossary", rows)
