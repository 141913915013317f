"""A ranking of strategies."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings, Player, Setup, json_key
from simulator.stats.estimates import Estimate


@dataclass(frozen=True, kw_only=True)
class Ranked:
    player: Player = field(metadata=INLINE)
    win_rate: Estimate | None
    champion_rate: Estimate | None
    points: Estimate | None
    lead: Estimate | None  # over the next in the ranking
    against_field: tuple[Estimate | None, ...]  # alone among each of the others, in ranking order


@dataclass(frozen=True, kw_only=True)
class Tournament(Findings):
    setup: Setup = field(metadata=INLINE)
    by: str  # "wins" or "titles"
    games: int
    line_ups: int = field(metadata=json_key("tables"))  # the mixed ones
    sampled: bool = False  # there were too many to play them all
    ranking: tuple[Ranked, ...]
    unfinished_rate: Estimate | None

    def score(self, ranked: Ranked) -> Estimate | None:
        """The figure that the ranking goes by."""
        return ranked.win_rate if self.by == "wins" else ranked.champion_rate
