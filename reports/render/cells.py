"""A table's cells as text, for the terminal, the notebook and the PDF alike."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from reports.findings.targets import Status
from reports.sections.document import Grid, Score, TableView, View
from reports.tables.tidy import Cell, Measured
from reports.words.digits import printable, with_interval
from reports.words.language import say
from simulator.values import show

TICKS = {Status.HOLDS: "✓", Status.MISSED: "✗", Status.UNCLEAR: "?"}


def meaning_of_tick(status: Status) -> str:
    return say(f"tick.{status.name.lower()}")


@dataclass(frozen=True)
class Cells:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Score]]
    labels: int  # the first columns, which say what a row is
    groups: Sequence[tuple[str, int]]
    foot: str = ""

    @property
    def statuses(self) -> list[Status]:
        """Those that need explaining."""
        return [status for status in TICKS if any(cell.status is status for row in self.rows for cell in row)]

    def in_full(self) -> "Cells":
        rows = [[cell._replace(text=cell.in_full or cell.text) for cell in row] for row in self.rows]
        return replace(self, rows=rows)

    def by_group(self) -> list["Cells"]:
        parts, first = [], self.labels
        for name, span in self.groups:
            title = f"{self.title}: {name.lower()}"
            parts.append(replace(self._only(range(first, first + span)), title=title))
            first += span
        return parts or [self]

    def cut_to(self, fits: Callable[["Cells"], bool]) -> Iterator["Cells"]:
        """A table that is too wide comes in parts, each with the labels of its rows."""
        if fits(self):
            yield self
            return
        for group in self.by_group():
            columns = range(self.labels, len(group.headings))
            for count in range(1, len(columns) + 1):
                size = -(-len(columns) // count)
                parts = [group._only(columns[first : first + size]) for first in range(0, len(columns), size)]
                if all(map(fits, parts)):
                    break
            yield parts[0]
            yield from (replace(part, title=say("continued", title=part.title)) for part in parts[1:])

    def _only(self, columns: Sequence[int]) -> "Cells":
        kept = [*range(self.labels), *columns]
        rows = [[row[place] for place in kept] for row in self.rows]
        return replace(self, headings=[self.headings[place] for place in kept], rows=rows, groups=())


def cells_in(views: Iterable[View]) -> list[Cells]:
    """Those that have anything to show."""
    return [cells for cells in map(cells_of, views) if cells.rows]


def cells_of(view: View) -> Cells:
    if isinstance(view, TableView):
        texts = [[_text(row[name]) for name in view.headings] for row in view.table.rows]
        view = Grid(view.title, list(view.headings.values()), texts)
    return Cells(
        printable(view.title),
        list(map(printable, view.headings)),
        [[it if isinstance(it, Score) else Score(printable(it)) for it in row] for row in view.rows],
        view.labels,
        view.groups,
        printable(view.foot),
    )


def _text(cell: Cell) -> str:
    if not isinstance(cell, Measured):
        return "" if cell is None else show(cell)
    if cell.remark and cell.estimate is None:
        return cell.remark
    return f"{with_interval(cell.estimate, cell.unit, cell.signed)} {cell.remark}".strip()
