"""A ranking of strategies."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings, Player, Setup, json_key
from reports.tables.tidy import Measured, Row, TidyTable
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


def make_tables(found: Tournament) -> list[TidyTable]:
    ranking: list[Row] = [
        {
            "rank": place,
            "strategy": each.player.label,
            "win_rate": Measured(each.win_rate, "%"),
            "champion_rate": Measured(each.champion_rate, "%"),
            "points": Measured(each.points),
            "lead": Measured(each.lead, "%", signed=True) if each.lead else None,
        }
        for place, each in enumerate(found.ranking, 1)
    ]
    matrix: list[Row] = [
        {
            "strategy": f"{place}. {each.player.label}",
            **{
                f"against_{field}": Measured(score, "%") if score else None
                for field, score in enumerate(each.against_field, 1)
            },
            "rank": place,
        }
        for place, each in enumerate(found.ranking, 1)
    ]
    duels: list[Row] = [
        {"strategy": each.player.label, "field": field.player.label, "score": Measured(score, "%")}
        for each in found.ranking
        for field, score in zip(found.ranking, each.against_field, strict=True)
        if field is not each
    ]
    return [TidyTable("ranking", ranking), TidyTable("matrix", matrix), TidyTable("duels", duels)]
