"""One race, turn by turn. Seats and entrants count from 1, and cards go by name."""

from dataclasses import dataclass, field

from reports.findings.common import IF_SET, INLINE, Findings, Setup
from reports.findings.review import Judge, Judgement
from simulator.turns import Blockage, Fault, Turn


@dataclass(frozen=True)
class Extreme:
    """What a race was picked for."""

    end: str  # "most" or "least"
    metric: str
    label: str
    unit: str
    value: float  # in that race; for a metric of a player, the mean over the table
    games: int


@dataclass(frozen=True, kw_only=True)
class Race(Findings):
    game: int
    setup: Setup = field(metadata=INLINE)
    # These four, and the points, are by seat.
    entrants: tuple[int, ...]
    strategies: tuple[str, ...]
    standings: tuple[int, ...]
    hands: tuple[tuple[str, ...], ...]
    upcard: str
    turns: tuple[Turn, ...]
    winner: int | None
    dead_heat: bool
    points: tuple[int, ...] | None
    fault: Fault | None
    blockages: tuple[Blockage, ...] = field(default=(), metadata=IF_SET)  # if it is unfinished
    extreme: Extreme | None = field(default=None, metadata=IF_SET)
    judge: Judge | None = field(default=None, metadata=IF_SET)  # if it was reviewed
    judgements: tuple[Judgement, ...] = field(default=(), metadata=IF_SET)  # one for each turn
