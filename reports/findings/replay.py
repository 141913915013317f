"""One race, turn by turn. Seats and entrants count from 1, and cards go by name."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings, Setup


@dataclass(frozen=True, kw_only=True)
class Turn:
    seat: int
    drew: str | None
    source: str | None  # "stock" or "discard"
    laid: tuple[str, ...]
    pitted: tuple[int, ...]
    discarded: tuple[str, ...]
    refill: tuple[str, ...]
    # The mover's position once the turn is over.
    hand: tuple[str, ...]
    track: int  # 0 before START, 1 at START, 2 on lap 1, and so on
    in_pit: bool


@dataclass(frozen=True, kw_only=True)
class Fault:
    """How a strategy stopped the race."""

    message: str
    seat: int
    hand: tuple[str, ...]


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
