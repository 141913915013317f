"""A ranking, and each strategy against each field."""

from reports.findings.tournament import Tournament
from reports.tables.table import Measured, Row, Table

NAMES = ("ranking", "matrix", "duels")


def make_tables(found: Tournament) -> list[Table]:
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
    return [Table("ranking", ranking), Table("matrix", matrix), Table("duels", duels)]
