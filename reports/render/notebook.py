"""A section as HTML, for Jupyter. Colours are left to the notebook's theme."""

import base64
from collections.abc import Iterable
from html import escape

from reports.render.cells import Cells, exhibits_of
from reports.render.drawing.plots import as_png
from reports.sections.document import Figure, Section
from reports.words.digits import printable


def as_html(section: Section) -> str:
    tables = list(map(_table, exhibits_of(section)))
    parts = [
        _element("h3", section.question),
        *(f"<p><strong>Warning.</strong> {_text(warning)}</p>" for warning in section.warnings),
        _element("p", section.answer),
        _small(section.setting),
        *tables[:1],
        *map(_figure, section.figures),
        *tables[1:],
        _small(section.notes),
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


def _table(cells: Cells) -> str:
    head, body = _row("th", cells.headings), "".join(_row("td", row) for row in cells.rows)
    table = f'<table style="margin-left: 0"><thead>{head}</thead><tbody>{body}</tbody></table>'
    return _element("h4", cells.title) + table


def _figure(figure: Figure) -> str:
    source = f"data:image/png;base64,{base64.b64encode(as_png(figure.charts)).decode()}"
    picture = f'<img src="{source}" alt="{_text(figure.caption)}" width="800" style="max-width: 100%">'
    return picture + _small([figure.caption])
