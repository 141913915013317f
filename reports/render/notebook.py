"""A section as HTML, for Jupyter. Colours are left to the notebook's theme."""

import base64
from collections.abc import Iterable
from html import escape

from reports.render.cells import TICKS, Cells, cells_in, meaning_of_tick
from reports.render.drawing.plots import as_png
from reports.sections.document import Figure, Score, Section
from reports.words.answer import Paragraph
from reports.words.digits import printable
from reports.words.language import say


def as_html(section: Section) -> str:
    tables = list(map(_table, cells_in([*section.changes, *section.views])))
    parts = [
        _element("h3", section.question),
        _small([section.scene]),
        *(_paragraph(Paragraph(say("page.warning"), warning)) for warning in section.warnings),
        *map(_paragraph, section.answer.paragraphs),
        *([_paragraph(Paragraph(say("page.note"), section.authors_note))] if section.authors_note else []),
        _small([*section.setting, section.seed]),
        *(_figure(figure) for figure in section.figures if figure.on_page),
        *tables,
        _small([*section.notes, *section.hints]),
    ]
    # The classes keep MathJax from reading a $ in a user's name as maths.
    return '<div class="tex2jax_ignore mathjax_ignore">' + "\n".join(parts) + "</div>"


def _text(text: str) -> str:
    return escape(printable(text))


def _element(tag: str, text: str) -> str:
    return f'<{tag} style="text-align: left">{_text(text)}</{tag}>'


def _small(sentences: Iterable[str]) -> str:
    return f"<p><small>{_text(' '.join(sentences))}</small></p>"


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(_element(tag, cell) for cell in cells)}</tr>"


def _paragraph(paragraph: Paragraph) -> str:
    points = "".join(f"<li>{_text(point)}</li>" for point in paragraph.points)
    text = f"<p><strong>{_text(paragraph.lead)}</strong> {_text(paragraph.text)}</p>"
    return f"{text}<ul>{points}</ul>" if points else text


def _cell(cell: Score) -> str:
    return f"{TICKS.get(cell.status, '') if cell.status else ''} {cell.in_full or cell.text}".strip()


def _table(cells: Cells) -> str:
    head, body = _row("th", cells.headings), "".join(_row("td", map(_cell, row)) for row in cells.rows)
    if cells.groups:
        spans = (
            f'<th colspan="{span}">{_text(name)}</th>' for name, span in [("", cells.labels), *cells.groups]
        )
        head = f"<tr>{''.join(spans)}</tr>{head}"
    table = f'<table style="margin-left: 0"><thead>{head}</thead><tbody>{body}</tbody></table>'
    key = ", ".join(f"{TICKS[it]} {meaning_of_tick(it)}" for it in cells.statuses)
    return _element("h4", cells.title) + table + (_small([cells.foot, key]) if key else "")


def _figure(figure: Figure) -> str:
    source = f"data:image/png;base64,{base64.b64encode(as_png(figure.charts)).decode()}"
    titles = _text(" ".join(chart.title for chart in figure.charts))
    picture = f'<img src="{source}" alt="{titles}" width="800" style="max-width: 100%">'
    return picture + _small([figure.caption])
