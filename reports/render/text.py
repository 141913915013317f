"""A section as text. Prose is wrapped for reading, and no table breaks a word."""

import io
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rich.box import Box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Column, Table
from rich.text import Text

from reports.findings.targets import Status
from reports.render.cells import TICKS, cut_to_fit, key_of_ticks
from reports.sections.document import CommandLine, Grid, Recommendation, Score, Section
from reports.words.answer import Answer, Paragraph
from reports.words.language import joined, say
from reports.words.printable import printable

WIDTH = 120  # where there is no terminal to say
_PROSE = 80
_MOST_LINES = 30  # of a short answer
_GAP = 2
_RULE_UNDER_HEADINGS = Box("    \n" * 2 + "----\n" + "    \n" * 5, ascii=True)
_NO_BREAK = "\N{NO-BREAK SPACE}"  # as in a Spanish percentage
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


def _text(text: str, style: str = "") -> Text:
    """Make text in which [brackets] are no markup, and rich breaks no line at a no-break space."""
    return Text(printable(text).replace(_NO_BREAK, _STAND_IN), style)


def _cell(cell: Score) -> Text:
    if cell.status is None or cell.status not in TICKS:
        return _text(cell.text)
    return Text.assemble((_ticks()[cell.status], _COLOURS[cell.status]), " ", _text(cell.text))


def _show(console: Console, renderable: RenderableType, width: int, bullet: str = "") -> None:
    """Print what rich lays out, with no spaces at the ends of its lines."""
    options = console.options.update_width(width - len(bullet))
    for place, segments in enumerate(console.render_lines(renderable, options, pad=False)):
        line = Text(" " * len(bullet) if place else bullet)
        for segment in segments:
            line.append(segment.text.replace(_STAND_IN, _NO_BREAK), segment.style)
        line.rstrip()
        console.print(line, soft_wrap=True)


class _Width(NamedTuple):
    """What a column needs."""

    least: int  # with no word or figure broken
    body: int  # with each cell on one line
    most: int  # with its heading on one line too


def _widths(grid: Grid) -> list[_Width]:
    widths = []
    for heading, *column in zip(map(Score, grid.headings), *grid.cells, strict=True):
        body = max(_cell(cell).cell_len for cell in column)
        figures = [_cell(cell).cell_len for cell in column if cell.status or "±" in cell.text]
        words = [cell_len(word) for cell in (heading, *column) for word in cell.text.split(" ")]
        least = max(1, min(body, _ROOMY), *figures, *words)
        widths.append(_Width(least, body, max(least, body, cell_len(heading.text))))
    return widths


def _fits(grid: Grid, room: int) -> bool:
    """rich makes all the columns whose cells it wraps equally wide."""
    widths = _widths(grid)
    wrapped = max((width.least for width in widths if width.body > width.least), default=0)
    needs = [min(wrapped, width.most) if width.body > width.least else width.least for width in widths]
    return sum(needs) + _GAP * (len(widths) - 1) <= room


def _unwrapped(needs: Sequence[_Width], room: int) -> list[int]:
    """Return widths at which only the longest headings wrap, or else the least that each column needs."""
    for longest in range(room, 0, -1):
        widths = [max(need.least, need.body, min(need.most, longest)) for need in needs]
        if sum(widths) + _GAP * (len(widths) - 1) <= room:
            return widths
    return [need.least for need in needs]


def _print_table(console: Console, grid: Grid) -> None:
    needs = _widths(grid)
    widths = _unwrapped(needs, console.width)
    can_fit = _fits(grid, console.width)
    table = Table(box=_RULE_UNDER_HEADINGS, show_edge=False, padding=(0, _GAP - 1, 0, 0), pad_edge=False)
    for place, (heading, need, width) in enumerate(zip(grid.headings, needs, widths, strict=True)):
        # rich shares out the room that is left among the columns whose cells must wrap.
        is_fixed = can_fit and (need.body <= width or (grid.groups and place >= grid.labels))
        table.add_column(_text(heading), width=width if is_fixed else None, overflow="fold")
    for row in grid.cells:
        table.add_row(*map(_cell, row))
    console.print()
    _show(console, _text(grid.title, "bold"), console.width)
    if grid.groups:  # rich has no cell that spans columns
        remaining = iter(widths[grid.labels :])
        spans = [sum(next(remaining) + _GAP for _ in range(span)) for _, span in grid.groups]
        names = Table.grid(
            *(Column(width=span - _GAP, vertical="bottom", overflow="fold") for span in spans),
            padding=(0, _GAP),
        )
        names.add_row(*(_text(name, "bold") for name, _ in grid.groups))
        _show(console, names, console.width, " " * (console.measure(table).maximum + _GAP - sum(spans)))
    _show(console, table, console.width)


def _print_tables(console: Console, grids: Sequence[Grid], briefly: bool) -> None:
    explained = False
    for grid in (grid for grid in grids if grid.rows):
        key = ", ".join(f"{_ticks()[status]} {meaning}" for status, meaning in key_of_ticks(grid).items())
        # Intervals are shown where they leave the labels some room.
        if not (briefly and key) and _fits(grid.with_intervals(), console.width - _ROOMY // 2):
            grid = grid.with_intervals()
        for part in cut_to_fit(grid, lambda part: _fits(part, console.width)):
            _print_table(console, part)
        if foot := joined(f"{key}." if key and not explained else "", grid.foot):
            _say(console, _text(foot, "dim"))
        explained = explained or bool(key)


def _say(console: Console, text: Text, bullet: str = "") -> None:
    _show(console, text, min(console.width, _PROSE), bullet)


def _print_paragraph(console: Console, paragraph: Paragraph) -> None:
    space = " " if paragraph.lead and paragraph.text else ""
    _say(console, Text.assemble(_text(paragraph.lead, "bold"), space, _text(paragraph.text)))
    for point in paragraph.points:
        _say(console, _text(point), "- ")


def _print(section: Section, console: Console, briefly: bool) -> None:
    for warning in section.warnings:
        _say(console, _text(say("warning", text=warning), "bold yellow"))
    _say(console, _text(section.question, "bold"))
    if section.scene:
        _say(console, _text(section.scene, "dim"))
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
            _say(console, _text(line, "dim"))


def _shortened(section: Section, views: Sequence[Grid], how: str) -> Iterator[Section]:
    """Yield ever shorter answers: a second table loses rows, then the caveats go, and then that table."""
    answer, caveats = section.answer, section.answer.caveats
    cuts = [(views, len(caveats))]
    if views[1:]:
        last = views[-1]
        fewer_rows = range(len(last.rows) - 1, 1, -1)
        cuts += [([*views[:-1], replace(last, rows=last.rows[:rows])], len(caveats)) for rows in fewer_rows]
    cuts += [(cuts[-1][0], kept) for kept in reversed(range(len(caveats)))]
    cuts += [(views[:1], kept) for kept in dict.fromkeys([len(caveats), 0]) if views[1:]]
    for shown, kept in cuts:
        yield Section(
            section.question,
            Answer(answer.headline, answer.in_brief, caveats=caveats[:kept]),
            section.warnings,
            section.scene,
            views=shown,
            hints=[hint for hint in section.hints if isinstance(hint, CommandLine)],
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
        _say(console, _text(section.question))
        for line in (*section.warnings, joined(section.answer.headline, section.answer.in_brief)):
            _say(console, _text(line), "  ")
        console.print()
    return text.getvalue()
