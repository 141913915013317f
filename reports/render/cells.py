"""What the terminal, the notebook and the PDF share in setting a table: its ticks, and cutting it to fit."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from reports.findings.targets import Status
from reports.sections.document import Grid
from reports.words.language import say

TICKS = {Status.HOLDS: "✓", Status.MISSED: "✗", Status.UNCLEAR: "?"}
_FIGURE = re.compile(r"[-+]?\d[\d.,]*\s?[%x]?( ±\S+| \(.*\))?")


def figure_columns(grid: Grid) -> list[bool]:
    """Say of each column whether it holds figures, which are aligned on the right."""
    columns = ([cell.text for cell in column if cell.text] for column in zip(*grid.cells, strict=True))
    return [
        place >= grid.labels and all(_FIGURE.fullmatch(text) or text == say("no-figure") for text in texts)
        for place, texts in enumerate(columns)
    ]


def key_of_ticks(grid: Grid) -> dict[Status, str]:
    """Return the meaning of each tick that the table has."""
    used = {cell.status for row in grid.cells for cell in row}
    return {status: say(f"tick.{status.name.lower()}") for status in TICKS if status in used}


def cut_to_fit(grid: Grid, fits: Callable[[Grid], bool]) -> Iterator[Grid]:
    """Yield a table whole, or if it is too wide in parts, each with the labels of its rows."""
    if fits(grid):
        yield grid
        return
    for group in _by_group(grid):
        columns = range(grid.labels, len(group.headings))
        for count in range(1, len(columns) + 1):
            size = -(-len(columns) // count)
            parts = [_only(group, columns[first : first + size]) for first in range(0, len(columns), size)]
            if all(map(fits, parts)):
                break
        yield parts[0]
        yield from (replace(part, title=say("continued", title=part.title)) for part in parts[1:])


def _by_group(grid: Grid) -> list[Grid]:
    parts = []
    first = grid.labels
    for name, span in grid.groups:
        parts.append(replace(_only(grid, range(first, first + span)), title=f"{grid.title}: {name.lower()}"))
        first += span
    return parts or [grid]


def _only(grid: Grid, columns: Sequence[int]) -> Grid:
    kept = [*range(grid.labels), *columns]
    rows = [[row[place] for place in kept] for row in grid.rows]
    return replace(grid, headings=[grid.headings[place] for place in kept], rows=rows, groups=())
