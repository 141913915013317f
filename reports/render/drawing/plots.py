"""Lays charts out as figures, and draws them as pictures."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure

from reports.render.drawing.charts import MOST_TITLE_LINES, Key, draw, fitted, references
from reports.render.drawing.fonts import fonts_for, warn_of_boxes
from reports.sections.document import Bars, Chart, Dots, Heat
from simulator.errors import PitstopError

_WIDTH = 6.7  # inches, between the margins of a page
_PAGE_HEIGHT = 8.8
_FILE_DPI = 160
_SCREEN_DPI = 140
_TITLE_LETTERS = 92  # across the page
_TITLE_LINE = 0.135  # inches
_STYLE: dict[Any, Any] = {
    "font.size": 7.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.linewidth": 0.6,
    "legend.frameon": False,
    "legend.fontsize": 7.5,
    "text.parse_math": False,  # a $ in a name is a $
    "text.usetex": False,
    "pdf.fonttype": 42,  # text that can be searched
    "svg.fonttype": "none",
    "svg.hashsalt": "pitstop",
}


@contextmanager
def _styled(text: str) -> Iterator[None]:
    with mpl.rc_context(), warnings.catch_warnings():
        mpl.rcdefaults()  # the user's own style is for the user's own plots
        mpl.rcParams.update(_STYLE | {"font.family": fonts_for(text)[0]})
        warnings.filterwarnings("ignore", "Glyph .* missing")  # `warn_of_boxes` says so once
        yield


class Sheet(Figure):
    """A figure that is always drawn in our style, also in a notebook where pyplot was never set up."""

    letters = ""  # all its text, which decides the fonts

    def picture(self, kind: str, dpi: float = _FILE_DPI) -> bytes:
        """Draw the figure as a "png", "svg" or "pdf" file."""
        content = io.BytesIO()
        undated: Any = {"pdf": {"CreationDate": None}, "svg": {"Date": None}}.get(kind)
        with _styled(self.letters):
            self.savefig(content, format=kind, dpi=dpi, metadata=undated)
        return content.getvalue()

    def _repr_png_(self) -> bytes:
        return self.picture("png", _SCREEN_DPI)


def _height(chart: Chart) -> float:
    if isinstance(chart, Dots):
        return max(1.5, 1.0 + len(chart.labels) * max(0.24, 0.1 * len(chart.series)))
    if isinstance(chart, Heat):
        return min(max(2.1, 1.3 + 0.24 * len(chart.rows)), 7.5)
    return 1.85 + 0.1 * max(len(chart.series) - 2, 0)


def _add_legend(holder: Any, key: Key, letters: int) -> None:
    """Below a chart or a figure that is about so many letters wide."""
    labels = [fitted(label, 26) for _, label in key]
    widths = [max(map(len, label.splitlines() or [""])) + 7 for label in labels]
    columns = len(key) if sum(widths) <= letters else max(letters // max(widths), 1)
    handles = [handle for handle, _ in key]
    legend = holder.legend(
        handles, ["x"] * len(key), loc="outside lower center", ncols=columns, columnspacing=0.9
    )
    for text, label in zip(legend.get_texts(), labels, strict=True):
        text.set_text(label)


def _title_lines(row: Sequence[Chart], across: int) -> int:
    return max(fitted(it.title, _TITLE_LETTERS // across, MOST_TITLE_LINES).count("\n") + 1 for it in row)


def _grid(charts: Sequence[Chart], narrow: bool = False) -> tuple[int, list[float]]:
    """The charts in a row, and the height of each row."""
    are_narrow = all(isinstance(chart, Bars) and len(chart.labels) == 1 for chart in charts)
    across = min(3 if are_narrow else 2, len(charts))
    rows = [charts[first : first + across] for first in range(0, len(charts), across)]
    return across, [max(map(_height, row)) + _TITLE_LINE * _title_lines(row, across + narrow) for row in rows]


def page_fulls(charts: Sequence[Chart]) -> list[Sequence[Chart]]:
    """The charts, halved until each part fits on a page."""
    across, heights = _grid(charts)
    if sum(heights) <= _PAGE_HEIGHT or len(heights) == 1:
        return [charts]
    cut = len(heights) // 2 * across
    return page_fulls(charts[:cut]) + page_fulls(charts[cut:])


def _lay_out(charts: Sequence[Chart], title: str, narrow: bool) -> Sheet:
    """`narrow` is for one chart, at the width that it has beside another."""
    (across, heights), parts = _grid(charts, narrow), 2 if narrow else 1
    figure = Sheet(figsize=(_WIDTH / parts, sum(heights) + (0.5 if title else 0.2)), layout="constrained")
    cells = figure.subfigures(len(heights), across, squeeze=False, height_ratios=heights).ravel()
    keys = []
    for place, (cell, chart) in enumerate(zip(cells, charts, strict=False)):
        lines = _title_lines(charts[place - place % across :][:across], across * parts)
        keys.append(draw(cell.subplots(), chart, _TITLE_LETTERS // across // parts, lines))
    # Charts that agree on their series need only one legend between them.
    series = {tuple(label for _, label in key if label not in references()) for key in keys} - {()}
    if any(keys) and len(series) <= 1:
        together = {label: handle for key in sorted(keys, key=len, reverse=True) for handle, label in key}
        _add_legend(figure, [(handle, label) for label, handle in together.items()], 112 // parts)
    else:
        for cell, key in zip(cells, keys, strict=False):
            if key:
                _add_legend(cell, key, 116 // across)
    if title:
        figure.suptitle(fitted(title, 80), fontsize=9, fontweight="bold")
    return figure


def _figure(charts: Sequence[Chart], title: str = "", narrow: bool = False) -> Sheet:
    letters = repr(charts) + title
    with _styled(letters):
        figure = _lay_out(charts, title, narrow)
    figure.letters = letters
    return figure


def pictures(charts: Sequence[Chart], kinds: Sequence[str]) -> dict[str, bytes]:
    """Draw one figure of a report, as wide as its page, in each of some formats."""
    figure = _figure(charts)
    drawn = {}
    for kind in kinds:
        drawn[kind] = figure.picture(kind)
        figure.set_layout_engine("none")  # laid out once is enough
    return drawn


def as_png(charts: Sequence[Chart], narrow: bool = False) -> bytes:
    warn_of_boxes(repr(charts), "the plot")
    return _figure(charts, narrow=narrow).picture("png", _SCREEN_DPI * (1.5 if narrow else 1))


def sheet(title: str, charts: Sequence[Chart]) -> Sheet:
    """Lay out any number of charts together."""
    if not charts:
        raise PitstopError("This result has no charts. Use its tables instead.")
    warn_of_boxes(repr(charts) + title, "the plot")
    return _figure(charts, title)
