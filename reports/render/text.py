"""A section as text. Prose is wrapped for reading, and no table breaks a word."""

import io
import os
import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from reports.findings.trials import Status
from reports.render.cells import TICK_MEANINGS, TICKS, Cells, views_of
from reports.sections.document import Score, Section
from reports.words.answer import Paragraph
from reports.words.digits import printable

WIDTH = 120  # where there is no terminal to say
_PROSE = 80
_GAP = 2
_ROOMY = 16  # letters, below which a column of sentences is hard to read
_PLAIN_TICKS = {Status.HOLDS: "+", Status.MISSED: "x", Status.UNCLEAR: "?"}
_COLOURS = {Status.HOLDS: "green", Status.MISSED: "red", Status.UNCLEAR: "yellow"}


def _ticks() -> Mapping[Status, str]:
    """An old code page would print every one as a question mark."""
    with suppress(UnicodeError, LookupError):
        "".join(TICKS.values()).encode(getattr(sys.stdout, "encoding", None) or "utf-8")
        return TICKS
    return _PLAIN_TICKS


def _cell(cell: Score) -> Text:
    """Text, so that [brackets] in a name are not markup."""
    if cell.status is None or cell.status not in TICKS:
        return Text(cell.text)
    return Text.assemble((_ticks()[cell.status], _COLOURS[cell.status]), f" {cell.text}")


def _widths(cells: Cells) -> tuple[list[int], list[int]]:
    """Of each column: the least that it can do with, and what would keep every cell on one line."""
    least, most = [], []
    for heading, *column in zip(map(Score, cells.headings), *cells.rows, strict=True):
        lengths = [_cell(each).cell_len for each in column]
        whole = [n for each, n in zip(column, lengths, strict=True) if each.status or "±" in each.text]
        words = [cell_len(word) for each in (heading, *column) for word in each.text.split()]
        least.append(max(1, min(max(lengths), _ROOMY), *whole, *words))
        most.append(max(1, cell_len(heading.text), *lengths))
    # A group's heading must fit over its columns.
    first = cells.labels
    for name, span in cells.groups:
        for widths in (least, most):
            widths[first] += max(cell_len(name) - sum(widths[first : first + span]) - _GAP * (span - 1), 0)
        first += span
    return least, most


def _fits(cells: Cells, width: int, spare: int = 0) -> bool:
    return sum(_widths(cells)[0]) + _GAP * (len(cells.headings) - 1) + spare <= width


def _shared_out(cells: Cells, width: int) -> list[int]:
    """Each spare letter goes to the column whose cells are most cramped. Headings come last."""
    widths, most = _widths(cells)
    room = width - _GAP * (len(widths) - 1)
    bodies = [max(_cell(each).cell_len for each in column) for column in zip(*cells.rows, strict=True)]
    while sum(widths) > room and max(widths) > 1:  # only a word that is longer than the line is broken
        widths[widths.index(max(widths))] -= 1
    for _ in range(min(room, sum(most)) - sum(widths)):
        cramped = (place for place in range(len(widths)) if widths[place] < most[place])
        widths[max(cramped, key=lambda it: (bodies[it] > widths[it], bodies[it] / widths[it]))] += 1
    return widths


def _print_row(
    console: Console, row: Sequence[Text], widths: Sequence[int], from_below: bool = False
) -> None:
    wrapped = [list(text.wrap(console, width)) for text, width in zip(row, widths, strict=True)]
    height = max(map(len, wrapped))
    for lines, width in zip(wrapped, widths, strict=True):
        place = 0 if from_below else len(lines)
        lines[place:place] = [Text() for _ in range(height - len(lines))]
        for line in lines:
            line.truncate(width, overflow="crop", pad=True)
    for pieces in zip(*wrapped, strict=True):
        line = Text(" " * _GAP).join(pieces)
        line.rstrip()
        console.print(line, soft_wrap=True)


def _print_table(console: Console, cells: Cells) -> None:
    widths = _shared_out(cells, console.width)
    console.print()
    console.print(Text(cells.title, "bold"))
    if cells.groups:
        spans, ends = [cells.labels, *(span for _, span in cells.groups)], iter(widths)
        over = [sum(next(ends) + _GAP for _ in range(span)) - _GAP for span in spans]
        _print_row(console, [Text(), *(Text(name, "bold") for name, _ in cells.groups)], over)
    _print_row(console, [Text(heading, "bold") for heading in cells.headings], widths, from_below=True)
    console.print("-" * (sum(widths) + _GAP * (len(widths) - 1)), soft_wrap=True)
    for row in cells.rows:
        _print_row(console, list(map(_cell, row)), widths)


def _print_tables(console: Console, tables: Sequence[Cells]) -> None:
    explained = False
    for cells in tables:
        # Intervals are shown where they leave the labels some room.
        shown = cells.in_full() if _fits(cells.in_full(), console.width, _ROOMY // 2) else cells
        for part in shown.cut_to(lambda part: _fits(part, console.width)):
            _print_table(console, part)
        if cells.statuses and not explained:
            key = ", ".join(f"{tick} {TICK_MEANINGS[status]}" for status, tick in _ticks().items())
            console.print(Text(key, "dim"))
            explained = True


def _say(console: Console, text: Text, bullet: str = "") -> None:
    for place, line in enumerate(text.wrap(console, min(console.width, _PROSE) - len(bullet))):
        line.rstrip()
        console.print(Text(" " * len(bullet) if place else bullet) + line, soft_wrap=True)


def _print_paragraph(console: Console, paragraph: Paragraph) -> None:
    lead, text = printable(paragraph.lead), printable(paragraph.text)
    _say(console, Text.assemble((lead, "bold"), " " if lead and text else "", text))
    for point in paragraph.points:
        _say(console, Text(printable(point)), "- ")


def print_section(section: Section, console: Console) -> None:
    for warning in section.warnings:
        _say(console, Text(f"Warning: {printable(warning)}", "bold yellow"))
    _say(console, Text(printable(section.question), "bold"))
    note = [Paragraph("Author's note.", section.authors_note)] if section.authors_note else []
    for place, paragraph in enumerate([*section.answer.paragraphs, *note]):
        if place:
            console.print()
        _print_paragraph(console, paragraph)
    _print_tables(console, views_of(section))
    if small_print := [*section.setting, *section.notes, *section.hints]:
        console.print()
    for line in map(printable, small_print):
        if line.startswith("--") or re.search(r"(^|: )pitstop \w", line):  # to be copied, so on one line
            console.print(Text(line, "dim"), soft_wrap=True)
        else:
            _say(console, Text(line, "dim"))


def _in_memory() -> tuple[io.StringIO, Console]:
    text, columns = io.StringIO(), os.environ.get("COLUMNS", "")
    width = max(int(columns), 20) if columns.isdecimal() else WIDTH
    return text, Console(file=text, width=width, color_system=None, force_jupyter=False)


def as_text(section: Section) -> str:
    text, console = _in_memory()
    print_section(section, console)
    return text.getvalue().rstrip("\n")


def in_brief(section: Section) -> str:
    """The question and its answer, as page one of a report has them."""
    text, console = _in_memory()
    _say(console, Text(printable(section.question)))
    for line in (*section.warnings, f"{section.answer.headline} {section.answer.in_brief}"):
        _say(console, Text(printable(line)), "  ")
    return text.getvalue()
