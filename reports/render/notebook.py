"""A section as HTML, for Jupyter and for the page. Colours are left to their style sheets."""

import base64
from collections.abc import Iterable, Sequence
from html import escape

from reports.render.cells import TICKS, Cells, cells_in, meaning_of_tick
from reports.render.drawing.plots import as_png
from reports.sections.document import Chart, Figure, Score, Section, View
from reports.words.answer import Paragraph
from reports.words.digits import printable
from reports.words.language import say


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


def tables_html(views: Iterable[View], with_margins: bool = True) -> str:
    return "\n".join(_table(each.in_full() if with_margins else each) for each in cells_in(views))


def chart_html(chart: Chart) -> str:
    """Half as wide as a figure."""
    return _picture([chart], as_png([chart], narrow=True), 400)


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


def _table(cells: Cells) -> str:
    head = f"<tr>{''.join(_element('th', each) for each in cells.headings)}</tr>"
    body = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in cells.rows)
    if cells.groups:
        spans = (
            f'<th colspan="{span}">{_text(name)}</th>' for name, span in [("", cells.labels), *cells.groups]
        )
        head = f"<tr>{''.join(spans)}</tr>{head}"
    table = f'<table style="margin-left: 0"><thead>{head}</thead><tbody>{body}</tbody></table>'
    key = ", ".join(f"{TICKS[it]} {meaning_of_tick(it)}" for it in cells.statuses)
    return _element("h4", cells.title) + table + (small([cells.foot, key]) if key else "")


def _figure(figure: Figure) -> str:
    return _picture(figure.charts, as_png(figure.charts), 800) + small([figure.caption])


def _picture(charts: Sequence[Chart], png: bytes, width: int) -> str:
    source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    titles = _text(" ".join(chart.title for chart in charts))
    return f'<img src="{source}" alt="{titles}" width="{width}" style="max-width: 100%">'
