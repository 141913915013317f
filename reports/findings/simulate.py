"""Many races at one table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from reports.findings.common import (
    IF_SET,
    INLINE,
    CardUse,
    Counts,
    Figures,
    Findings,
    Glossary,
    Player,
    SeasonScores,
    Seat,
    Setup,
)
from simulator.stats.estimates import Estimate


@dataclass(frozen=True, kw_only=True)
class EntrantScores:
    player: Player = field(metadata=INLINE)
    win_rate: Estimate
    points: Estimate  # a race
    champion_rate: Estimate | None
    season_score: Estimate | None
    seasons: SeasonScores = field(metadata=INLINE)
    metrics: Figures = field(default_factory=dict)  # those of a player, if counted in detail


@dataclass(frozen=True)
class Timing:
    seconds: float = 0.0
    games_per_second: float | None = None  # None if every race came from the store


@dataclass(frozen=True)
class StoredBatch:
    """Which races a file of the store is for. It holds fewer if their run was interrupted."""

    key: str
    first: int  # from 0
    games: int
    titles_after: Counts  # the first entrant's, in sixtieths, had seasons ended after so many races


@dataclass(frozen=True, kw_only=True)
class Simulation(Findings):
    games: int
    seasons: int  # whole ones
    setup: Setup = field(metadata=INLINE)
    entrants: tuple[EntrantScores, ...]
    seats: tuple[Seat, ...]
    metrics: Figures  # with percentiles of the lengths, such as `turns_p90`
    lengths: Counts
    cards: Mapping[str, CardUse] | None = field(default=None, metadata=IF_SET)  # if counted in detail
    glossary: Glossary
    timing: Timing = Timing()
    stored: StoredBatch | None = field(default=None, metadata=IF_SET)
