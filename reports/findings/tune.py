"""A strategy before and after tuning."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings, Player, Setup, json_key
from simulator.stats.estimates import Estimate


@dataclass(frozen=True, kw_only=True)
class Check:
    """Scores on deals that the search never saw."""

    against: tuple[tuple[str, ...], ...]  # the rivals of each line-up
    before: Estimate
    after: Estimate
    gain: Estimate
    unfinished_rate: Estimate | None = None


@dataclass(frozen=True, kw_only=True)
class Tuning(Findings):
    setup: Setup = field(metadata=INLINE)
    by: str  # "wins", "titles" or "points"
    games: int
    check_games: int
    rounds: int
    knobs: tuple[str, ...]
    start: Player
    tuned: Player
    overall: Check = field(metadata=INLINE)
    by_line_up: tuple[Check, ...] = field(metadata=json_key("tables"))  # empty if there is just one
