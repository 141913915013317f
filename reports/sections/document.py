"""What a study has to say, before it is set as text, HTML, plots or PDF."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from reports.findings.common import Band, Findings
from reports.tables.table import Table, Tables
from simulator.stats.estimates import Estimate

Found = TypeVar("Found", bound=Findings)


@dataclass(frozen=True)
class Exhibit:
    """Some columns of a table, for a reader."""

    title: str
    table: Table
    headings: Mapping[str, str]  # by column


@dataclass(frozen=True)
class Dots:
    """Estimates for named things, one below the other."""

    title: str
    axis: str
    unit: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[Estimate | None]]
    fair: float | None = None
    band: Band | None = None


@dataclass(frozen=True)
class Lines:
    """Estimates along a setting's values."""

    title: str
    axis: str
    unit: str
    along: str
    labels: Sequence[int | str]  # spaced by their size if all are numbers, or else evenly
    series: Mapping[str, Sequence[Estimate | None]]
    marked: tuple[int, str] | None = None  # the place of one value, and what it is
    band: Band | None = None
    fair: float | None = None


@dataclass(frozen=True)
class Spread:
    """How often each whole number came up."""

    title: str
    along: str
    of: str
    series: Mapping[str, Mapping[int, int]]


@dataclass(frozen=True)
class Heat:
    title: str
    unit: str
    down: str
    across: str
    rows: Sequence[str]
    columns: Sequence[str]
    values: Sequence[Sequence[Estimate | None]]
    band: Band | None = None
    marked: tuple[int, int] | None = None


Chart = Dots | Lines | Spread | Heat


@dataclass(frozen=True)
class Figure:
    name: str
    caption: str
    charts: Sequence[Chart]


@dataclass(frozen=True)
class Section:
    question: str
    answer: str
    warnings: Sequence[str] = ()
    setting: Sequence[str] = ()  # rules, cards in play and seed
    exhibits: Sequence[Exhibit] = ()
    figures: Sequence[Figure] = ()
    notes: Sequence[str] = ()
    method: Mapping[str, str] = field(default_factory=dict)

    @property
    def charts(self) -> list[Chart]:
        return [chart for figure in self.figures for chart in figure.charts]


@dataclass(frozen=True)
class Presentation(Generic[Found]):
    """The type of a study's findings, and how they become tables and a section."""

    findings: type[Found]
    tables: Callable[[Found], Sequence[Table]]
    table_names: Sequence[str]  # glob patterns for all that it may make, to check paths before any race
    section: Callable[[Found, Tables], Section]
