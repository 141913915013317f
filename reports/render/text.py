"""A section as text."""

import io

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from reports.sections.digits import cell_text, printable
from reports.sections.document import Measured, Section, Table

WIDTH = 120
_RULED = box.Box("    \n    \n -  \n    \n    \n    \n    \n    \n", ascii=True)


def shown_cells(table: Table) -> tuple[list[str], list[list[str]], list[bool]]:
    """The headings and rows as text, and for each column whether it holds figures."""
    places = [place for place, heading in enumerate(table.columns.values()) if heading]
    headings = [printable(heading) for heading in table.columns.values() if heading]
    figures = [any(isinstance(row[place], Measured) for row in table.rows) for place in places]
    return headings, [[cell_text(row[place]) for place in places] for row in table.rows], figures


def _rich(table: Table) -> RichTable:
    headings, rows, _ = shown_cells(table)
    grid = RichTable(box=_RULED, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        grid.add_column(Text(heading), overflow="fold")
    for row in rows:
        grid.add_row(*map(Text, row))  # Text, so that [brackets] in a name are not markup
    return grid


def print_section(section: Section, console: Console) -> None:
    def say(text: str, style: str = "") -> None:
        console.print(Text(printable(text), style))

    for warning in section.warnings:
        say(f"Warning: {warning}", "bold yellow")
    say(section.question, "bold")
    say(section.answer)
    for line in section.setting:
        say(line, "dim")
    for table in section.tables:
        if table.shown:
            console.print()
            say(table.title, "bold")
            console.print(_rich(table))
    if section.notes:
        console.print()
    for note in section.notes:
        console.print(Text(printable(note), "dim"), soft_wrap=" " not in note.strip() or "--" in note)


def as_text(section: Section) -> str:
    text = io.StringIO()
    print_section(section, Console(file=text, width=WIDTH, color_system=None, force_jupyter=False))
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
