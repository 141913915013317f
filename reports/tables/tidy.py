"""A table in plain Python, so that a result can be printed without waiting for pandas."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reports.findings.common import CardUse, Glossary, Seat, Value, Values
from reports.words.phrases import typed
from simulator.stats.estimates import Estimate


class Measured(NamedTuple):
    """A cell that holds an estimate. In a DataFrame it takes three columns."""

    estimate: Estimate | None
    unit: str = ""
    signed: bool = False
    remark: str = ""  # shown after it, and left out of DataFrames


Cell = str | int | float | bool | Measured | None
Row = dict[str, Cell]
# A variant's setting may be called anything. Its column keeps this prefix if the name is one of ours.
SETTING = "setting."


@dataclass(frozen=True)
class TidyTable:
    name: str
    rows: Sequence[Mapping[str, Cell]]
    blank: Mapping[str, Cell] | None = None  # a row that gives the columns of a table that may be empty

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(name for row in self.rows or [self.blank or {}] for name in row))


Tables = Mapping[str, TidyTable]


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


def seat_rows(seats: Sequence[Seat]) -> list[Row]:
    return [
        {
            "seat": place,
            "win_rate": Measured(seat.win_rate, "%"),
            "over_fair_share": Measured(seat.over_fair_share, "x"),
        }
        for place, seat in enumerate(seats, 1)
    ]


def length_rows(lengths: Mapping[int, int]) -> list[Row]:
    return [{"turns": turns, "races": races} for turns, races in lengths.items()]


def luck_rows(cards: Mapping[str, CardUse]) -> list[Row]:
    return [
        {"card": card, "dealt": dealt, "win_rate": Measured(rate, "%"), "card_id": card}
        for card, use in cards.items()
        for dealt, rate in enumerate(use.win_rate_by_dealt)
    ]


def card_rows(cards: Mapping[str, CardUse]) -> list[Row]:
    return [{"card_id": card, "laid": Measured(use.laid)} for card, use in cards.items()]
