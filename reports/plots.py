"""Lays charts out as figures, and saves them."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure

from reports.charts import draw, fitted
from reports.document import Chart, Dots, Heat, Section
from reports.fonts import fonts_for
from simulator.errors import PitstopError
from simulator.files import prepare_file, whole_file

FORMATS = (".png", ".svg", ".pdf")
_CHART_WIDTH = 3.35  # inches: two fill the width of a page
_STYLE: dict[Any, Any] = {
    "font.size": 7,
    "axes.titlesize": 8,
    "axes.titleweight": "bold",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.linewidth": 0.6,
    "legend.frameon": False,
    "legend.fontsize": 6.5,
    "text.parse_math": False,  # a $ in a name is a $
    "text.usetex": False,
    "pdf.fonttype": 42,  # text that can be searched
    "svg.fonttype": "none",
    "svg.hashsalt": "pitstop",
    "savefig.dpi": 200,
}


@contextmanager
def _styled(text: str) -> Iterator[None]:
    with mpl.rc_context(_STYLE | {"font.family": fonts_for(text)[0]}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the report says so once
        yield


def _height(chart: Chart) -> float:
    if isinstance(chart, Dots):
        return max(1.5, 1.0 + len(chart.labels) * max(0.24, 0.1 * len(chart.series)))
    if isinstance(chart, Heat):
        return min(max(2.1, 1.3 + 0.24 * len(chart.rows)), 7.5)
    return 2.0 + 0.12 * max(len(chart.series) - 2, 0)


def _lay_out(charts: Sequence[Chart], across: int, title: str = "") -> Figure:
    across = min(across, len(charts))
    rows = [charts[first : first + across] for first in range(0, len(charts), across)]
    heights = [max(map(_height, row)) + 0.15 for row in rows]
    width = _CHART_WIDTH * max(across, 2)
    figure = Figure(figsize=(width, sum(heights) + 0.4 * bool(title)), layout="constrained")
    cells = figure.subfigures(len(rows), across, squeeze=False, height_ratios=heights)
    for cell, chart in zip(cells.flat, charts, strict=False):
        if key := draw(cell.subplots(), chart, 80 if across == 1 else 36):
            handles, labels = zip(*key, strict=True)
            longest = max(map(len, labels))
            columns = len(key) if sum(map(len, labels)) <= 34 else 3 if longest <= 12 else 2
            legend = cell.legend(
                handles, ["x"] * len(key), loc="outside lower center", ncols=columns, columnspacing=0.9
            )
            for text, label in zip(legend.get_texts(), labels, strict=True):
                text.set_text(fitted(label, 22))
    if title:
        figure.suptitle(fitted(title, 45 * max(across, 2)), fontsize=9, fontweight="bold")
    return figure


def _save(figure: Figure, path: Path) -> None:
    kind = path.suffix.lower()[1:]
    undated: Any = {"pdf": {"CreationDate": None}, "svg": {"Date": None}}.get(kind)
    with whole_file(path) as partial:
        figure.savefig(partial, format=kind, metadata=undated)


def save_figure(charts: Sequence[Chart], paths: Sequence[Path]) -> None:
    """One figure of a report, as wide as its page, in each of some formats."""
    with _styled(repr(charts)):
        figure = _lay_out(charts, 2)
        for path in paths:
            _save(figure, path)
            figure.set_layout_engine("none")  # laid out once is enough


def sheet(section: Section, path: Path | None) -> Figure:
    """All of a section's charts together."""
    charts = [chart for figure in section.figures for chart in figure.charts]
    if not charts:
        raise PitstopError("This result has no charts. Use its tables instead.")
    with _styled(repr(charts) + section.question):
        figure = _lay_out(charts, 2 if len(charts) <= 6 else 3, section.question)
        if path:
            prepare_file(path, FORMATS)
            _save(figure, path)
    return figure
