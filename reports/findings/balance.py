"""A sweep of one or two settings, or of none, and its verdict."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from reports.findings.common import IF_SET, INLINE, Axis, Findings, Setup, Values, json_key
from reports.findings.trials import Cause, Check, Effect, Play, PlayFigures, Status, Terms, TrialFigures


class Verdict(StrEnum):
    TOO_MANY = "too many"
    TOO_FEW = "too few"
    CHANGE_IT = "change it"
    TRADE_OFF = "trade-off"
    ABOUT_RIGHT = "about right"
    UNDECIDED = "undecided"
    NOT_THE_LEVER = "not the lever"
    NEEDS_WORK = "needs work"


class Remedy(StrEnum):
    """What a sweep offers for a missed target."""

    MENDED = "mended"
    SLIGHT = "slight"  # it holds at a value that moves it too little to matter
    MAYBE = "maybe"
    DROPPING = "dropping a card"  # it holds only where a kind of card has left the game
    NONE = "none"


@dataclass(frozen=True, kw_only=True)
class Point:
    """One value of the sweep, or one cell of a grid, at one table size."""

    players: int
    label: str = field(metadata=json_key("value"))  # what the rest of the findings call it
    settings: Values
    present: bool
    fault: str | None  # why these rules make no game, and so have no trial
    trial: TrialFigures | None = field(metadata=INLINE)
    drops: tuple[str, ...] = field(default=(), metadata=IF_SET)  # the counts that it takes to 0


@dataclass(frozen=True, kw_only=True)
class Advice:
    """A point, and the targets that moving to it would touch."""

    label: str = field(metadata=json_key("value"))
    mends: tuple[str, ...]
    breaks: tuple[str, ...]
    worsens: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Standing:
    """How the present rules stand with one target."""

    metric: str
    status: Status
    miss: float  # as a share of the bound
    remedy: Remedy | None
    holds_at: tuple[str, ...]  # labels of points


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """The verdict for one table size and kind of play."""

    players: int
    play: Play
    verdict: Verdict
    best: Advice | None
    other_way: Advice | None  # a value on the other side that mends something else
    targets: tuple[Standing, ...]  # worst miss first

    def having(self, state: Status | Remedy) -> list[str]:
        return [each.metric for each in self.targets if state is each.status or state is each.remedy]


@dataclass(frozen=True, kw_only=True)
class Offer:
    """A point, and what moving to it would surely do, at either table."""

    label: str = field(metadata=json_key("value"))
    mends: tuple[Check, ...]
    breaks: tuple[Check, ...]
    worsens: tuple[Check, ...]


@dataclass(frozen=True)
class Question:
    """A figure in doubt, on which the verdict or the advised value hangs."""

    label: str = field(metadata=json_key("value"))
    check: Check = field(metadata=INLINE)
    cause: Cause


@dataclass(frozen=True, kw_only=True)
class Ruling:
    """The verdict for one table size and the study's audience."""

    players: int
    verdict: Verdict
    between: tuple[Verdict, ...] = ()  # if it is undecided
    best: Offer | None
    other_way: Offer | None
    questions: tuple[Question, ...] = ()
    by_style: Mapping[str, Verdict] = field(default_factory=dict)  # where casual play's style changes it


@dataclass(frozen=True, kw_only=True)
class Effects:
    """What changes from one point to another, under strong play."""

    first: str = field(metadata=json_key("from"))
    last: str = field(metadata=json_key("to"))
    changes: tuple[Effect, ...]


@dataclass(frozen=True, kw_only=True)
class Balance(Findings):
    verdict: Verdict
    settings: tuple[str, ...]
    axes: tuple[Axis, ...]  # one for each of the settings
    setup: Setup = field(metadata=INLINE)  # the present rules, at the headline's table size
    terms: Terms = field(metadata=INLINE)
    judgements: tuple[Judgement, ...] = field(metadata=json_key("findings"))  # the headline's first
    effects: Effects | None
    points: tuple[Point, ...]
    # In a check-up: strong play for titles if the terms are for wins, and the other way round.
    other_goal: PlayFigures | None = None
    rulings: tuple[Ruling, ...]  # the headline's first
    hold_box: bool = False
    fill: str | None = None  # the count that makes up a box that is held

    @property
    def sizes(self) -> list[int]:
        return sorted({point.players for point in self.points})

    def points_at(self, players: int) -> dict[str, Point]:
        return {point.label: point for point in self.points if point.players == players}

    def present(self, players: int) -> Point:
        return next(point for point in self.points if point.players == players and point.present)

    def trial(self, players: int, label: str | None = None) -> TrialFigures:
        """The figures of a point that was played: by default, of the present rules."""
        point = self.present(players) if label is None else self.points_at(players)[label]
        assert point.trial
        return point.trial
