"""One race, turn by turn. Seats and entrants count from 1, and cards go by name."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings, Setup
from simulator.turns import Fault, Turn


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
