"""A section as text. Prose is wrapped for reading, and no table breaks a word."""

import io
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from reports.findings.targets import Status
from reports.render.cells import TICKS, Cells, cells_in, meaning_of_tick
from reports.sections.document import CommandLine, Recommendation, Score, Section, View
from reports.words.answer import Answer, Paragraph
from reports.words.digits import printable
from reports.words.language import joined, say

WIDTH = 120  # where there is no terminal to say
_PROSE = 80
_MOST_LINES = 30  # of a short answer
_GAP = 2
_STAND_IN = "\N{OBJECT REPLACEMENT CHARACTER}"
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


def _wrapped(console: Console, text: Text, width: int) -> list[Text]:
    """rich would break a line at a no-break space, as in a Spanish percentage."""
    text.plain = text.plain.replace("\N{NO-BREAK SPACE}", _STAND_IN)
    lines = list(text.wrap(console, width))
    for line in lines:
        line.plain = line.plain.replace(_STAND_IN, "\N{NO-BREAK SPACE}")
    return lines


def _widths(cells: Cells) -> tuple[list[int], list[int]]:
    """Of each column: the least that it can do with, and what would keep every cell on one line."""
    least, most = [], []
    for heading, *column in zip(map(Score, cells.headings), *cells.rows, strict=True):
        lengths = [_cell(each).cell_len for each in column]
        whole = [n for each, n in zip(column, lengths, strict=True) if each.status or "±" in each.text]
        words = [cell_len(word) for each in (heading, *column) for word in each.text.split(" ")]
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
    wrapped = [_wrapped(console, text, width) for text, width in zip(row, widths, strict=True)]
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


def _print_tables(console: Console, views: Sequence[View], briefly: bool) -> None:
    explained = False
    for cells in cells_in(views):
        # Intervals are shown where they leave the labels some room.
        has_room = not (briefly and cells.statuses) and _fits(cells.in_full(), console.width, _ROOMY // 2)
        for part in (cells.in_full() if has_room else cells).cut_to(lambda part: _fits(part, console.width)):
            _print_table(console, part)
        key = ", ".join(f"{_ticks()[status]} {meaning_of_tick(status)}" for status in cells.statuses)
        if foot := joined(f"{key}." if key and not explained else "", cells.foot):
            _say(console, Text(foot, "dim"))
        explained = explained or bool(key)


def _say(console: Console, text: Text, bullet: str = "") -> None:
    for place, line in enumerate(_wrapped(console, text, min(console.width, _PROSE) - len(bullet))):
        line.rstrip()
        console.print(Text(" " * len(bullet) if place else bullet) + line, soft_wrap=True)


def _print_paragraph(console: Console, paragraph: Paragraph) -> None:
    lead, text = printable(paragraph.lead), printable(paragraph.text)
    _say(console, Text.assemble((lead, "bold"), " " if lead and text else "", text))
    for point in paragraph.points:
        _say(console, Text(printable(point)), "- ")


def _print(section: Section, console: Console, briefly: bool) -> None:
    for warning in section.warnings:
        _say(console, Text(printable(say("warning", text=warning)), "bold yellow"))
    _say(console, Text(printable(section.question), "bold"))
    if section.scene:
        _say(console, Text(printable(section.scene), "dim"))
    note = [Paragraph(say("page.note"), section.authors_note)] if section.authors_note else []
    for paragraph in [*section.answer.paragraphs, *note]:
        console.print()
        _print_paragraph(console, paragraph)
    _print_tables(console, [*section.changes, *section.views], briefly)
    if small_print := [*filter(None, [*section.setting, *section.notes, section.seed, *section.hints])]:
        console.print()
    for line in small_print:
        if isinstance(line, CommandLine):
            console.print(Text(printable(line), "dim"), soft_wrap=True)
        else:
            _say(console, Text(printable(line), "dim"))


def _shortened(section: Section, views: Sequence[View], how: str) -> Iterator[Section]:
    """With its caveats, and then with fewer and fewer of them."""
    answer, caveats = section.answer, section.answer.caveats
    for kept in range(len(caveats), -1, -1):
        yield Section(
            section.question,
            Answer(answer.headline, answer.in_brief, caveats=caveats[:kept]),
            section.warnings,
            section.scene,
            views=views,
            hints=[each for each in section.hints if isinstance(each, CommandLine)],
            seed=joined(section.seed, say("the-rest", how=how, n=len(caveats) - kept)),
        )


def print_section(section: Section, console: Console, how: str | None) -> None:
    """In full, unless it is told `how` a reader can ask for that."""
    if how is None or section.brief is None:
        _print(section, console, briefly=False)
        return
    console.width = min(console.width, _PROSE)
    for shorter in _shortened(section, section.brief, how):
        with console.capture() as draft:
            _print(shorter, console, briefly=True)
        if draft.get().count("\n") <= _MOST_LINES:
            break
    _print(shorter, console, briefly=True)


def _in_memory() -> tuple[io.StringIO, Console]:
    text, columns = io.StringIO(), os.environ.get("COLUMNS", "")
    width = max(int(columns), 20) if columns.isdecimal() else WIDTH
    return text, Console(file=text, width=width, color_system=None, force_jupyter=False)


def as_text(section: Section, how: str | None) -> str:
    text, console = _in_memory()
    print_section(section, console, how)
    return text.getvalue().rstrip("\n")


def in_brief(sections: Sequence[Section], recommendation: Recommendation | None = None) -> str:
    """The questions and their answers, after what is recommended."""
    text, console = _in_memory()
    if recommendation:
        _print_paragraph(
            console, Paragraph(recommendation.headline, recommendation.why, recommendation.steps)
        )
        console.print()
    for section in sections:
        _say(console, Text(printable(section.question)))
        for line in (*section.warnings, joined(section.answer.headline, section.answer.in_brief)):
            _say(console, Text(printable(line)), "  ")
        console.print()
    return text.getvalue()
