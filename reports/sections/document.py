"""What a study has to say, before it is set as text, HTML, plots or PDF."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeVar

from reports import ENGLISH
from reports.findings.common import Band, Findings, Setup
from reports.findings.targets import Status
from reports.tables.tidy import Cell, Measured, Row, TidyTable
from reports.words.answer import Answer
from reports.words.digits import with_interval
from reports.words.language import say
from simulator.stats.estimates import Estimate
from simulator.values import show

Found = TypeVar("Found", bound=Findings)


class Score(NamedTuple):
    """A figure, with a tick or a cross if it has a target."""

    text: str
    status: Status | None = None
    in_full: str = ""  # with its interval, for where there is room
    kind: str = ""  # of a cell of the map, which gives it its colour: an outcome, "met" or "missed"


@dataclass(frozen=True)
class Grid:
    """A table for a reader. The terminal, the notebook and the PDF all set it."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str | Score]]
    labels: int = 1  # the first columns, which say what a row is
    groups: Sequence[tuple[str, int]] = ()  # headings over the other columns, and how many each spans
    on_page: bool = True  # or else it is for the terminal and the notebook only
    foot: str = ""  # what was left out

    @classmethod
    def of(cls, title: str, rows: Iterable[Row], headings: Mapping[str, str], on_page: bool = True) -> "Grid":
        """Show some columns of a tidy table's rows. `headings` names them, by column."""
        texts = [[_text_of(row[column]) for column in headings] for row in rows]
        return cls(title, list(headings.values()), texts, on_page=on_page)

    @property
    def cells(self) -> list[list[Score]]:
        return [[cell if isinstance(cell, Score) else Score(cell) for cell in row] for row in self.rows]

    def with_intervals(self) -> "Grid":
        rows = [[cell._replace(text=cell.in_full or cell.text) for cell in row] for row in self.cells]
        return replace(self, rows=rows)


def _text_of(cell: Cell) -> str:
    if isinstance(cell, Measured):
        return with_interval(*cell)
    return "" if cell is None else show(cell)


def headed(*columns: str, **renamed: str) -> dict[str, str]:
    """Give columns the catalog's headings: those of their own names, or of the names given."""
    names = {column: column for column in columns} | renamed
    return {column: say(f"column.{name}") for column, name in names.items()}


class CommandLine(str):
    """A hint that is there to be copied, so it is never wrapped or left out."""


@dataclass(frozen=True)
class _OfNamedThings:
    title: str
    axis: str
    unit: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[Estimate | None]]
    fair: float | None = None
    band: Band | None = None


@dataclass(frozen=True)
class Bars(_OfNamedThings):
    """Estimates side by side, each with its figure on top."""

    against_first: bool = False  # the first series is what the others are set against
    along: str = ""  # what the labels are


@dataclass(frozen=True)
class Dots(_OfNamedThings):
    """Estimates one below the other."""

    band_name: str = ""  # if it is no target
    against_first: bool = False


@dataclass(frozen=True)
class Lines:
    """Estimates along a setting's values."""

    title: str
    axis: str
    unit: str
    along: str
    labels: Sequence[int | str]  # spaced by their size if all are numbers, or else evenly
    series: Mapping[str, Sequence[Estimate | None]]
    marks: Mapping[int, str] = field(default_factory=dict)  # what some values are, by their places
    band: Band | None = None
    fair: float | None = None
    rough: Mapping[str, Sequence[bool]] = field(default_factory=dict)  # by series: the points to draw hollow
    against_first: bool = False


@dataclass(frozen=True)
class Spread:
    """How often each whole number came up."""

    title: str
    along: str
    of: str
    series: Mapping[str, Mapping[int, int]]
    against_first: bool = False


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
    marked: Sequence[tuple[int, int]] = ()  # the cell of the present rules, and then the advised one


Chart = Bars | Dots | Lines | Spread | Heat


@dataclass(frozen=True)
class Figure:
    name: str
    caption: str
    charts: Sequence[Chart]
    on_page: bool = True  # or else a report only saves it beside the PDF


@dataclass(frozen=True)
class Section:
    """Flags, keys and knobs belong in `setting`, `hints` and `method`, which are on no study's page."""

    question: str
    answer: Answer
    warnings: Sequence[str] = ()
    scene: str = ""  # the game and the table, in ordinary words
    setting: Sequence[str] = ()  # rules, cards in play and effort
    changes: Sequence[Grid] = ()  # in the box and the rules: they come before what they do
    views: Sequence[Grid] = ()
    brief: Sequence[Grid] | None = None  # for a short answer; None if all of it is the answer
    figures: Sequence[Figure] = ()
    notes: Sequence[str] = ()
    hints: Sequence[str] = ()
    authors_note: str = ""
    seed: str = ""  # as a sentence
    # For page one:
    scorecard: Grid | None = None  # of the game as it stands
    only_for: Setup | None = None  # the rules that the answer holds for, if its question does not say
    # For the appendix:
    terms: Mapping[str, str] = field(default_factory=dict)
    players: Mapping[str, str] = field(default_factory=dict)
    method: Mapping[str, str] = field(default_factory=dict)
    command: str = ""
    kit: "KitPages | None" = None  # which has a PDF of its own

    @property
    def charts(self) -> list[Chart]:
        """One that is in two figures comes once."""
        return list({repr(chart): chart for figure in self.figures for chart in figure.charts}.values())


@dataclass(frozen=True)
class CardFace:
    name: str
    index: str  # for its corners
    rule: str
    copies: int
    pattern: str  # that tells kinds apart without colour
    text: str = ""  # the designer's own


class Marked(NamedTuple):
    """Words on a rule sheet."""

    text: str
    is_new: bool  # the printed game's sheet does not have them


@dataclass(frozen=True)
class SheetParagraph:
    style: str  # "heading", "step" of a turn, "action" within a step, "example", "cards" or "plain"
    lead: str  # set in bold
    sentences: Sequence[Marked]


@dataclass(frozen=True)
class KitPages:
    """What is taken to the table."""

    paper: str
    game: str
    steps: Sequence[str]  # for the box
    in_play: Sequence[Sequence[Marked]]  # a table of the cards, with its headings first
    rules: Sequence[SheetParagraph]
    cards: Sequence[CardFace]
    players: int
    races: int


@dataclass(frozen=True)
class Front:
    """What a report says of itself."""

    title: str
    command: str
    version: str
    author: str = ""
    summary: str = ""
    language: str = ENGLISH
    date: str = ""  # as ISO 8601 writes it
    recommend: str = ""  # the name of a rule set


@dataclass(frozen=True)
class Recommendation:
    """Page one of a report that recommends a rule set."""

    setup: Setup
    headline: str
    steps: Sequence[str]  # every change to the box and to the rules
    effects: Figure | None
    groups: Grid  # the map
    why: str
    rests_on: Sequence[str]


@dataclass(frozen=True)
class Presentation(Generic[Found]):
    """The type of a study's findings, and how they become tables and a section."""

    findings: type[Found]
    tables: Callable[[Found], Sequence[TidyTable]]
    section: Callable[[Found], Section]
