"""An exhibit's cells as text, for the terminal, the notebook and the PDF alike."""

from typing import NamedTuple

from reports.sections.document import Exhibit, Section
from reports.tables.table import Cell, Measured
from reports.words.digits import printable, with_interval
from simulator.values import show


class Cells(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]
    measured: list[bool]  # for each column, whether it holds estimates


def exhibits_of(section: Section) -> list[Cells]:
    """Those that have anything to show."""
    return [_cells(exhibit) for exhibit in section.exhibits if exhibit.table.rows]


def _cells(exhibit: Exhibit) -> Cells:
    rows, columns = exhibit.table.rows, exhibit.headings
    return Cells(
        printable(exhibit.title),
        [printable(heading) for heading in columns.values()],
        [[_text(row[name]) for name in columns] for row in rows],
        [any(isinstance(row[name], Measured) for row in rows) for name in columns],
    )


def _text(cell: Cell) -> str:
    if not isinstance(cell, Measured):
        return "" if cell is None else printable(show(cell))
    if cell.remark and cell.estimate is None:
        return cell.remark
    return f"{with_interval(cell.estimate, cell.unit, cell.signed)} {cell.remark}".strip()
