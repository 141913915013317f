"""Draws each kind of chart. Series differ in marker and dash as well as in colour, for grey printers."""

import contextvars
import itertools
import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import FuncFormatter, MaxNLocator

from reports.findings.common import Band
from reports.sections.document import Bars, Chart, Dots, Heat, Lines, Spread
from reports.words.digits import brief, digits, exact, inside, plain, with_unit
from reports.words.language import say
from reports.words.printable import printable
from simulator.stats.estimates import Estimate

# A colour has one meaning. Grey is the game as it is, blue a changed one, and green a target. Red is kept for
# what misses a target. The other colours tell players apart, to all kinds of colour vision.
_PRESENT = "#9a9a9a"
_CHANGED = "#0072B2"
_COLOURS = ("#5E3C99", "#C98A00", "#222222", "#CC79A7", "#8C510A", "#B2ABD2", "#882255", "#999933")
_AGAINST = (_PRESENT, _CHANGED, "#56B4E9", "#0B2F5B", "#8FA8D8", "#3F7F93", "#1F4FD8", "#A6D5F0")
_MARKERS = "os^Dvp<>"
_DASHES: tuple[Any, ...] = (
    "-",
    "--",
    "-.",
    ":",
    (0, (5, 1, 1, 1, 1, 1)),
    (0, (1, 2.5)),
    (0, (7, 2)),
    (0, (2, 1)),
)
_SLANT: dict[str, Any] = {"rotation": 40, "ha": "right", "rotation_mode": "anchor"}
_HATCHES = ("", "", "////", "....", "xxxx", "\\\\\\\\", "++++", "oo")
_ON_TOP: dict[str, Any] = {
    "ha": "center",
    "va": "bottom",
    "size": 6.5,
}
MOST_TITLE_LINES = 5
_MOST_BINS = 24
_MOST_BARS = 60  # more are drawn as outlines
_MOST_FIGURES = 10  # on top of bars
_MOST_LABELLED = 3  # lines, that are named at their ends. More get a legend
_LABEL_HEIGHT = 0.19  # of the axes

Key = list[tuple[Any, str]]  # a legend's handles and labels, kept apart so that `_name` is not dropped


def references() -> list[str]:
    """What a legend holds beside the series."""
    return [say(f"legend.{each}") for each in ("fair", "target", "blank")]


def fitted(text: str, width: int, lines: int = 2) -> str:
    wrapped = textwrap.wrap(printable(text), width) or [""]
    if len(wrapped) > lines:  # the end of a long name is often what tells it from the next
        wrapped[lines - 1 :] = ["…" + printable(text)[-width + 1 :]]
    return "\n".join(wrapped)


def _style(place: int, against_first: bool) -> dict[str, Any]:
    colour = (_AGAINST if against_first else _COLOURS)[place % 8]
    return {"color": colour, "marker": _MARKERS[place % 8], "markersize": 3.5, "linewidth": 1.1}


def _points(estimates: Sequence[Estimate | None]) -> tuple[Any, Any]:
    """Values and the lengths of their whiskers, with gaps for what is missing."""
    table = np.array([each or (None,) * 3 for each in estimates], dtype=float).reshape(-1, 3)
    return table[:, 0], np.nan_to_num(np.abs(table[:, 1:] - table[:, :1]).T)


def _number_axis(axis: Any, label: str, unit: str) -> None:
    def tick(value: float) -> str:
        number = exact(round(value * (100 if unit in ("%", "in 100") else 1), 9))
        return with_unit(number.replace("-", "\N{MINUS SIGN}"), unit)

    language = contextvars.copy_context()  # the ticks are written whenever the figure is shown
    axis.set_major_formatter(FuncFormatter(lambda value, _: language.run(tick, value)))
    axis.set_major_locator(MaxNLocator(4, steps=[1, 2, 2.5, 5, 10]))
    axis.set_label_text(fitted(label, 30))
    axis.grid(True, color="#e6e6e6", linewidth=0.5)


def _references(axes: Axes, upright: bool, band: Band | None, fair: float | None, name: str = "") -> Key:
    """Shade the target band, and rule a line at the fair share."""
    rule, shade = (axes.axvline, axes.axvspan) if upright else (axes.axhline, axes.axhspan)
    limits, set_limits = (axes.get_xlim, axes.set_xlim) if upright else (axes.get_ylim, axes.set_ylim)
    key: Key = []
    if fair is not None:
        key.append((rule(fair, color="#555555", linewidth=0.8, linestyle="--", zorder=1), say("legend.fair")))
    if band:
        ends = [*limits(), *(end for end in band if end is not None)]
        margin = (max(ends) - min(ends)) * 0.08
        low, high = min(ends) - margin, max(ends) + margin
        shaded = (min(low, 0) if band[0] is None else band[0], high if band[1] is None else band[1])
        key.append((shade(*shaded, color="#d5e8df", linewidth=0, zorder=0), name or say("legend.target")))
        set_limits(low, high)
    return key


def _fill(place: int, against_first: bool) -> dict[str, Any]:
    colour = (_AGAINST if against_first else _COLOURS)[place % 8]
    return {"color": colour, "hatch": _HATCHES[place % 8], "edgecolor": "white", "linewidth": 0}


def _bars(axes: Axes, chart: Bars) -> Key:
    key: Key = []
    count, width = len(chart.series), 0.76 / len(chart.series)
    for place, (name, estimates) in enumerate(chart.series.items()):
        values, whiskers = _points(estimates)
        middles = np.arange(len(values)) + (place - (count - 1) / 2) * width
        drawn = axes.bar(middles, np.nan_to_num(values), width * 0.94, **_fill(place, chart.against_first))
        axes.vlines(middles, values - whiskers[0], values + whiskers[1], color="#222222", linewidth=0.7)
        tops = zip(middles, values, values + whiskers[1], strict=True)
        for middle, value, top in tops if count * len(values) <= _MOST_FIGURES else ():
            if not np.isnan(value):
                band = chart.band or (None, None)
                text = digits(value, "%", band) if chart.unit == "in 100" else plain(value, chart.unit, band)
                # A figure that would lie across the line of the fair share stands on it.
                is_under = chart.fair is not None and 0.8 * chart.fair < top < chart.fair
                place_at = middle, max(chart.fair if chart.fair and is_under else top, 0)
                text = "".join(text.split())  # there is no room for a space before the sign
                axes.annotate(text, place_at, (0, 2), textcoords="offset points", **_ON_TOP)
        if name:
            key.append((drawn, name))
    letters = max(40 // len(chart.labels), 6)
    slant = _SLANT if any(len(word) > letters + 1 for label in chart.labels for word in label.split()) else {}
    labels = [fitted(label, 14 if slant else letters + 1) for label in chart.labels]
    axes.set_xticks(range(len(labels)), labels, **slant)
    axes.tick_params(axis="x", length=0)
    axes.set_xlabel(chart.along)
    axes.margins(y=0.14)
    floor = axes.get_ylim()[0]
    _number_axis(axes.yaxis, chart.axis, chart.unit)
    key += _references(axes, False, chart.band, chart.fair)
    axes.set_ylim(bottom=floor)
    return key


def _dots(axes: Axes, chart: Dots) -> Key:
    key: Key = []
    share_rows = any(sum(map(bool, row)) > 1 for row in zip(*chart.series.values(), strict=True))
    apart = min(0.25, 0.7 / len(chart.series)) if share_rows else 0
    for place, (name, estimates) in enumerate(chart.series.items()):
        values, whiskers = _points(estimates)
        rows = np.arange(len(values)) + (place - (len(chart.series) - 1) / 2) * apart
        drawn = axes.errorbar(
            values, rows, xerr=whiskers, linestyle="none", capsize=2, **_style(place, chart.against_first)
        )
        if len(chart.series) > 1:
            key.append((drawn, name))
    axes.set_yticks(range(len(chart.labels)), [fitted(label, 20) for label in chart.labels])
    axes.set_ylim(len(chart.labels) - 0.5, -0.5)
    _number_axis(axes.xaxis, chart.axis, chart.unit)
    return key + _references(axes, True, chart.band, chart.fair, chart.band_name)


def _lines(axes: Axes, chart: Lines) -> Key:
    numbers = [label for label in chart.labels if isinstance(label, int)]
    numeric = len(numbers) == len(chart.labels)
    places = numbers if numeric else list(range(len(chart.labels)))
    key: Key = []
    for place, (name, estimates) in enumerate(chart.series.items()):
        if not any(estimates):
            continue
        values, whiskers = _points(estimates)
        style = _style(place, chart.against_first)
        drawn = axes.errorbar(places, values, whiskers, linestyle=_DASHES[place % 8], capsize=2, **style)
        if any(rough := chart.rough.get(name, ())):
            hollow = np.where(rough, values, np.nan)
            axes.plot(places, hollow, linestyle="none", markerfacecolor="white", zorder=3, **style)
        if len(chart.series) > 1:
            key.append((drawn, name))
    if numeric and len(places) > 9:
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    else:
        labels = list(map(str, chart.labels))
        crowded = sum(map(len, labels)) > 22
        axes.set_xticks(places, labels, **(_SLANT if crowded else {}))
    for (place, label), colour in zip(chart.marks.items(), (_PRESENT, _CHANGED), strict=False):
        axes.axvline(places[place], color=colour, linewidth=1.2, zorder=1)
        side = "right" if place == min(chart.marks) < max(chart.marks) else "left"
        axes.text(places[place], 1.02, label, transform=axes.get_xaxis_transform(), ha=side, color=colour)
    axes.set_xlabel(fitted(chart.along, 48))
    _number_axis(axes.yaxis, chart.axis, chart.unit)
    references = _references(axes, False, chart.band, chart.fair)
    figures = [figure.value for each in chart.series.values() for figure in each if figure]
    if chart.band and chart.unit == "%" and min(figures, default=0) >= 0:
        axes.set_ylim(bottom=0)
    if len(key) > _MOST_LABELLED:
        return key + references
    _label_ends(axes, key)
    return references


def _label_ends(axes: Axes, key: Key) -> None:
    """Name each line beside its last point, or just above the name below it."""
    bottom, top = axes.get_ylim()
    ends = []
    for (line, *_), name in key:
        last = np.ma.masked_invalid(np.array(line.get_ydata(), dtype=float)).compressed()[-1]
        ends.append(((last - bottom) / (top - bottom), fitted(name, 14), line.get_color()))
    height = -1.0
    for place, (end, name, colour) in enumerate(sorted(ends)):
        highest = 1 - _LABEL_HEIGHT * (len(ends) - 1 - place)
        height = min(max(end, height + _LABEL_HEIGHT), highest)
        axes.text(1.01, height, name, transform=axes.transAxes, va="center", color=colour, size=6.5)


def _spread(axes: Axes, chart: Spread) -> Key:
    series = {name: counts for name, counts in chart.series.items() if counts}
    axes.set_xlabel(chart.along)
    if not series:
        axes.text(
            0.5, 0.5, say("axis.none-of", of=chart.of), ha="center", va="center", transform=axes.transAxes
        )
        return []
    pooled = np.array([(value, times) for counts in series.values() for value, times in counts.items()])
    # The rarest tails would squeeze all the rest into a corner.
    low, high = np.quantile(pooled[:, 0], [0.001, 0.995], weights=pooled[:, 1], method="inverted_cdf")
    steps = (step * 10**power for power in itertools.count() for step in (1, 2, 5))
    width = next(step for step in steps if (high - low) // step < _MOST_BINS)
    # Zero is an edge, so that no bin holds both scores below it and scores above.
    edges = np.arange(low // width * width, high + width + 1, width) - 0.5
    key: Key = []
    for place, (name, counts) in enumerate(series.items()):
        shares = np.histogram(list(counts), edges, weights=list(counts.values()))[0] / sum(counts.values())
        fill, each = _fill(place, chart.against_first), 0.84 * width / len(series)
        if len(series) <= 3 and len(series) * len(shares) <= _MOST_BARS:
            drawn: Any = axes.bar(edges[:-1] + 0.08 * width + (place + 0.5) * each, shares, each, **fill)
        else:
            drawn = axes.stairs(
                shares, edges, color=fill["color"], linestyle=_DASHES[place % 8], linewidth=1.1
            )
        if name:
            key.append((drawn, name))
    axes.xaxis.set_major_locator(MaxNLocator(12 if width == 1 else 7, integer=True, steps=[1, 2, 5, 10]))
    _number_axis(axes.yaxis, say("axis.share-of", of=chart.of), "%")
    axes.set_xlabel(say("axis.in-steps", axis=chart.along, n=width) if width > 1 else chart.along)
    return key


def _heat(axes: Axes, chart: Heat) -> Key:
    values = np.array([_points(row)[0] for row in chart.values])
    known = values[~np.isnan(values)]
    low, high = (known.min(), known.max()) if known.size else (0, 1)
    axes.pcolormesh(
        np.ma.masked_invalid(values), cmap="Purples", vmin=low, vmax=high, edgecolors="white", linewidth=0.5
    )
    for (row, column), value in np.ndenumerate(values):
        mark = "*" if chart.band is not None and inside(value, chart.band) else ""
        text = "-" if np.isnan(value) else brief(value, chart.unit) + mark
        dark = high > low and (value - low) / (high - low) > 0.6
        size = min(7.0, 80 / max(values.shape) if chart.band is None else 30 / values.shape[1])
        axes.text(
            column + 0.5, row + 0.5, text, ha="center", va="center", size=size, color="w" if dark else "k"
        )
    crowded = max(map(len, chart.columns)) * len(chart.columns) > (50 if chart.band is None else 22)
    slant = _SLANT if crowded else {}
    lines = 2 if len(chart.rows) <= 10 else 1
    axes.set_xticks(
        np.arange(len(chart.columns)) + 0.5, [fitted(name, 20, lines) for name in chart.columns], **slant
    )
    axes.set_yticks(np.arange(len(chart.rows)) + 0.5, [fitted(name, 20, lines) for name in chart.rows])
    axes.set(xlabel=chart.across, ylabel=chart.down)
    axes.invert_yaxis()
    for cell, colour in zip(chart.marked, ("black", _CHANGED), strict=False):
        axes.add_patch(Rectangle(cell[::-1], 1, 1, fill=False, edgecolor=colour, linewidth=2))
    return []


def draw(axes: Axes, chart: Chart, title_width: int, title_lines: int) -> Key:
    """Returns what the chart's legend should hold."""
    # Over the labels too, which may leave the axes themselves little width.
    title = fitted(chart.title.removesuffix("."), title_width, MOST_TITLE_LINES)
    title += "\n" * (title_lines - 1 - title.count("\n"))  # so that the charts of a row are level
    axes.figure.suptitle(title, x=0.02, ha="left", size=8, weight="bold")
    match chart:
        case Bars():
            return _bars(axes, chart)
        case Dots():
            return _dots(axes, chart)
        case Lines():
            return _lines(axes, chart)
        case Spread():
            return _spread(axes, chart)
        case Heat():
            return _heat(axes, chart)
