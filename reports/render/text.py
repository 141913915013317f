"""A section as text."""

import io

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from reports.render.cells import Cells, exhibits_of
from reports.sections.document import Section
from reports.words.digits import printable

WIDTH = 120
_RULED = box.Box("    \n    \n -  \n    \n    \n    \n    \n    \n", ascii=True)


def _rich(cells: Cells) -> RichTable:
    grid = RichTable(box=_RULED, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in cells.headings:
        grid.add_column(Text(heading), overflow="fold")
    for row in cells.rows:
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
    for cells in exhibits_of(section):
        console.print()
        say(cells.title, "bold")
        console.print(_rich(cells))
    if section.notes:
        console.print()
    for note in section.notes:
        console.print(Text(printable(note), "dim"), soft_wrap=" " not in note.strip() or "--" in note)


def as_text(section: Section) -> str:
    text = io.StringIO()
    print_section(section, Console(file=text, width=WIDTH, color_system=None, force_jupyter=False))
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
