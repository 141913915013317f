"""What the studies that put rule sets on trial have in common."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from reports.findings.common import (
    IF_SET,
    INLINE,
    Band,
    CardUse,
    Counts,
    Figures,
    Glossary,
    Player,
    SeasonScores,
    Seat,
    Setup,
    json_key,
)
from reports.findings.learning import Learning
from simulator.stats.estimates import Estimate


class PlayLevel(StrEnum):
    STRONG = "strong"
    CASUAL = "casual"


class Audience(StrEnum):
    """Whose table the targets must suit."""

    CASUAL = "casual"
    STRONG = "strong"
    BOTH = "both"

    @property
    def plays(self) -> list[PlayLevel]:
        return list(PlayLevel) if self is Audience.BOTH else [PlayLevel(self.value)]


class Cause(StrEnum):
    """Why something is undecided."""

    FEW_RACES = "too few races"  # for a figure so near its bound
    SMALL_CHANGE = "small change"  # a figure crosses its bound, by about the least that matters
    PLAYERS_DIFFER = "strong players differ"  # which no number of races would settle
    UNMEASURED = "unmeasured"
    NOT_LEARNT = "not learnt"  # by the strong players: their figures have no intervals


class Status(StrEnum):
    """How a figure's whole interval stands with its target."""

    HOLDS = "holds"
    MISSED = "missed"
    UNCLEAR = "unclear"
    UNMEASURED = "unmeasured"


class Size(StrEnum):
    """How a change's whole interval stands with the least that players might notice."""

    MATTERS = "matters"
    SMALL = "small"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Wanted:
    metric: str
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Check:
    """One target, under one kind of play."""

    metric: str
    play: PlayLevel


@dataclass(frozen=True)
class Doubt:
    """Why a target is neither held nor missed."""

    cause: Cause
    figure: Estimate | None  # as it was judged: with an interval that holds for all the claims at once


@dataclass(frozen=True)
class Style:
    """The targets' figures among casual players of another style."""

    metrics: Figures
    targets: Mapping[str, Status]


@dataclass(frozen=True)
class MetricChange:
    metric: str
    change: Estimate | None
    size: Size


@dataclass(frozen=True, kw_only=True)
class Shifts:
    """What a change of rules surely does to the targets, at either table. Noise is in none of these."""

    mends: tuple[Check, ...] = ()
    breaks: tuple[Check, ...] = ()
    worsens: tuple[Check, ...] = ()  # further from its band, but not broken
    eases: tuple[Check, ...] = ()  # nearer to its band, but not fixed


@dataclass(frozen=True)
class Playtests:
    """The casual players that were fitted to a score sheet, as specs. None, if no style fits it."""

    file: str = field(metadata=json_key("sheet"))
    races: int
    casual: str | None
    gentler: str | None  # at the two ends of what the sheet allows
    meaner: str | None


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """What every trial of a study was played and judged by."""

    targets: tuple[Wanted, ...]
    strong: str
    casual: str
    retune: bool
    precision: float | None
    precision_reached: bool = True
    by: str = "wins"  # what the strong players play for: "wins" or "titles"
    lessons: int | None = None  # that each had for rules that were new to it, if they learn
    glossary: Glossary
    side_share: float = 1.0  # of the races, for a line-up that no target needs
    audience: Audience = Audience.STRONG
    most_games: int | None = None  # that a figure in doubt could get, if more than the rest
    playtests: Playtests | None = field(default=None, metadata=IF_SET)

    def checks(self, audience: Audience | None = None) -> list[Check]:
        """A target that both kinds of play share comes once."""
        plays = (audience or self.audience).plays
        return [
            Check(name, play)
            for name in self.bands
            for play in plays[: 2 if self.glossary[name].by_play else 1]
        ]

    @property
    def bands(self) -> dict[str, Band]:
        return {target.metric: (target.low, target.high) for target in self.targets}


@dataclass(frozen=True, kw_only=True)
class PlayFigures:
    """One rule set under one kind of play."""

    player: Player = field(metadata=INLINE)
    stalls: bool
    metrics: Figures
    seats: tuple[Seat, ...]
    cards: Mapping[str, CardUse]
    seasons: SeasonScores = field(metadata=INLINE)
    lengths: Counts
    targets: Mapping[str, Status] = field(default_factory=dict)
    by_player: Mapping[str, tuple[Estimate | None, ...]] = field(default_factory=dict)  # of those trained
    changes: tuple[MetricChange, ...] = ()  # from the first rule set, where they stand side by side
    games: int | None = None  # at this table
    doubts: Mapping[str, Doubt] = field(default_factory=dict)  # by unclear target
    styles: Mapping[str, Style] = field(default_factory=dict)  # of casual play: "gentler" and "meaner"
    learning: Learning | None = field(default=None, metadata=IF_SET)  # of strong players under variants

    @property
    def is_unsettled(self) -> bool:
        return self.learning is not None and not self.learning.settled

    def having(self, status: Status) -> list[str]:
        return [metric for metric, each in self.targets.items() if each is status]

    def styles_that_differ(self, metric: str) -> list[str]:
        """Those under which the target holds though it is missed here, or the other way round."""
        opposed = {Status.HOLDS, Status.MISSED}
        return [
            name for name, it in self.styles.items() if {it.targets[metric], self.targets[metric]} == opposed
        ]


@dataclass(frozen=True, kw_only=True)
class Blanks:
    """The same rules, with as many blanks in the place of some cards."""

    cards: tuple[str, ...]
    copies: int
    strong: PlayFigures
    casual: PlayFigures


@dataclass(frozen=True, kw_only=True)
class TrialFigures:
    setup: Setup = field(metadata=INLINE)
    games: int
    retuned: bool
    strong: PlayFigures
    casual: PlayFigures
    box: int | None = field(default=None, metadata=json_key("cards_in_box"))  # release 1.0.0 did not say
    shifts: Shifts | None = None  # from the first rule set, where they stand side by side
    blanks: Blanks | None = field(default=None, metadata=IF_SET)  # for its new cards
    for_titles: PlayFigures | None = field(default=None, metadata=IF_SET)  # where a variant changes points

    @property
    def learnings(self) -> list[Learning]:
        return [each.learning for each in (self.strong, self.for_titles) if each and each.learning]

    def with_blanks(self, blanks: Blanks | None = None) -> "TrialFigures":
        """Itself, if it has no new card."""
        if not (blanks := blanks or self.blanks):
            return self
        return replace(self, strong=blanks.strong, casual=blanks.casual, shifts=None, blanks=None)

    def under(self, play: PlayLevel) -> PlayFigures:
        return self.strong if play is PlayLevel.STRONG else self.casual

    def figure(self, check: Check) -> Estimate | None:
        return self.under(check.play).metrics[check.metric]

    def status(self, check: Check) -> Status:
        return self.under(check.play).targets[check.metric]


@dataclass(frozen=True, kw_only=True)
class AtEverySize:
    """One rule set's figures."""

    trial: TrialFigures = field(metadata=INLINE)  # at the headline's table size
    other_sizes: tuple[TrialFigures, ...] = ()

    @property
    def trials(self) -> tuple[TrialFigures, ...]:
        return self.trial, *self.other_sizes
