"""A section as HTML, for Jupyter and for the page. Colours are left to their style sheets."""

import base64
from collections.abc import Iterable
from html import escape

from reports.render.cells import TICKS, key_of_ticks
from reports.render.drawing.plots import as_png
from reports.sections.document import Figure, Grid, Score, Section
from reports.words.answer import Paragraph
from reports.words.language import say
from reports.words.printable import printable


def as_html(section: Section) -> str:
    warnings = [Paragraph(say("page.warning"), warning) for warning in section.warnings]
    note = [Paragraph(say("page.note"), section.authors_note)] if section.authors_note else []
    parts = [
        _element("h3", section.question),
        small([section.scene]),
        paragraphs_html([*warnings, *section.answer.paragraphs, *note]),
        small([*section.setting, section.seed]),
        *(_figure(figure) for figure in section.figures if figure.on_page),
        tables_html([*section.changes, *section.views]),
        small([*section.notes, *section.hints]),
    ]
    # The classes keep MathJax from reading a $ in a user's name as maths.
    return '<div class="tex2jax_ignore mathjax_ignore">' + "\n".join(parts) + "</div>"


def paragraphs_html(paragraphs: Iterable[Paragraph]) -> str:
    return "\n".join(map(_paragraph, paragraphs))


def tables_html(grids: Iterable[Grid], with_margins: bool = True) -> str:
    return "\n".join(_table(grid.with_intervals() if with_margins else grid) for grid in grids if grid.rows)


def _text(text: str) -> str:
    return escape(printable(text))


def _element(tag: str, text: str, attributes: str = "") -> str:
    return f'<{tag}{attributes} style="text-align: left">{_text(text)}</{tag}>'


def small(sentences: Iterable[str]) -> str:
    return f"<p><small>{_text(' '.join(sentences))}</small></p>"


def _paragraph(paragraph: Paragraph) -> str:
    points = "".join(f"<li>{_text(point)}</li>" for point in paragraph.points)
    text = f"<p><strong>{_text(paragraph.lead)}</strong> {_text(paragraph.text)}</p>"
    return f"{text}<ul>{points}</ul>" if points else text


def _cell(cell: Score) -> str:
    if cell.status not in TICKS:
        return _element("td", cell.text)
    return _element("td", f"{TICKS[cell.status]} {cell.text}", f' class="{cell.status.name.lower()}"')


def _table(grid: Grid) -> str:
    head = f"<tr>{''.join(_element('th', heading) for heading in grid.headings)}</tr>"
    body = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in grid.cells)
    if grid.groups:
        spans = (
            f'<th colspan="{span}">{_text(name)}</th>' for name, span in [("", grid.labels), *grid.groups]
        )
        head = f"<tr>{''.join(spans)}</tr>{head}"
    table = f'<table style="margin-left: 0"><thead>{head}</thead><tbody>{body}</tbody></table>'
    key = ", ".join(f"{TICKS[status]} {meaning}" for status, meaning in key_of_ticks(grid).items())
    return _element("h4", grid.title) + table + (small([grid.foot, key]) if key else "")


def _figure(figure: Figure) -> str:
    source = f"data:image/png;base64,{base64.b64encode(as_png(figure.charts)).decode()}"
    titles = _text(" ".join(chart.title for chart in figure.charts))
    return f'<img src="{source}" alt="{titles}" width="800" style="max-width: 100%">{small([figure.caption])}'
