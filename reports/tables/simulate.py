"""One line-up's win rates, race lengths and season scores."""

from collections.abc import Iterable, Mapping, Sequence

from reports.findings.common import CardUse, Seat
from reports.findings.simulate import Simulation
from reports.tables.table import Measured, Row, Table, glossary_table

NAMES = (
    "entrants",
    "seats",
    "length",
    "rates",
    "race_lengths",
    "season_scores",
    "metrics",
    "glossary",
    "luck",
    "cards",
    "entrant_metrics",
)
_PERCENTILES = ("p10", "median", "p90")


def make_tables(found: Simulation) -> list[Table]:
    made = [
        _entrants(found),
        Table("seats", seat_rows(found.seats)),
        _length(found),
        _rates(found),
        Table("race_lengths", length_rows(found.lengths), dict.fromkeys(("turns", "races"))),
        _season_scores(found),
        _metrics(found),
        glossary_table(found.glossary),
    ]
    if found.cards:
        made += [Table("luck", luck_rows(found.cards)), Table("cards", card_rows(found.cards))]
    if any(each.metrics for each in found.entrants):
        made.append(_entrant_metrics(found))
    return made


def seat_rows(seats: Sequence[Seat]) -> list[Row]:
    return [
        {
            "seat": place,
            "win_rate": Measured(seat.win_rate, "%"),
            "over_fair_share": Measured(seat.over_fair_share, "x"),
        }
        for place, seat in enumerate(seats, 1)
    ]


def length_rows(lengths: Mapping[int, int]) -> list[Row]:
    return [{"turns": turns, "races": races} for turns, races in lengths.items()]


def luck_rows(cards: Mapping[str, CardUse]) -> list[Row]:
    return [
        {"card": card, "dealt": dealt, "win_rate": Measured(rate, "%"), "card_id": card}
        for card, use in cards.items()
        for dealt, rate in enumerate(use.win_rate_by_dealt)
    ]


def card_rows(cards: Mapping[str, CardUse]) -> list[Row]:
    return [{"card_id": card, "laid": Measured(use.laid)} for card, use in cards.items()]


def _entrants(found: Simulation) -> Table:
    rows: list[Row] = [
        {
            "entrant": place,
            "strategy": each.player.label,
            "win_rate": Measured(each.win_rate, "%"),
            "points": Measured(each.points),
            "champion_rate": Measured(each.champion_rate, "%"),
            "season_score": Measured(each.season_score),
            "season_score_p10": Measured(each.seasons.p10),
            "season_score_median": Measured(each.seasons.median),
            "season_score_p90": Measured(each.seasons.p90),
        }
        for place, each in enumerate(found.entrants, 1)
    ]
    return Table("entrants", rows)


def _length(found: Simulation) -> Table:
    rows: list[Row] = [
        {
            "length": found.glossary[metric].label,
            "mean": Measured(found.metrics[metric]),
            **{part: Measured(found.metrics[f"{metric}_{part}"]) for part in _PERCENTILES},
            "metric_id": metric,
        }
        for metric in ("turns", "turns_each")
    ]
    return Table("length", rows)


def _rates(found: Simulation) -> Table:
    names: Iterable[str] = ("unfinished_rate", "dead_heat_rate", "tie_rate", "negative_seasons")
    if not found.setup.rules["finish_round"]:
        names = (name for name in names if name != "dead_heat_rate")
    return Table("rates", [{name: Measured(found.metrics[name], "%") for name in names}])


def _season_scores(found: Simulation) -> Table:
    rows: list[Row] = [
        {"entrant": place, "strategy": each.player.label, "score": score, "seasons": seasons}
        for place, each in enumerate(found.entrants, 1)
        for score, seasons in each.seasons.counts.items()
    ]
    return Table("season_scores", rows, dict.fromkeys(("entrant", "strategy", "score", "seasons")))


def _entrant_metrics(found: Simulation) -> Table:
    rows: list[Row] = [
        {
            "entrant": place,
            "strategy": each.player.label,
            "metric_id": name,
            "label": found.glossary[name].label,
            "value": Measured(each.metrics[name], found.glossary[name].unit),
        }
        for name in found.entrants[0].metrics
        for place, each in enumerate(found.entrants, 1)
    ]
    return Table("entrant_metrics", rows)


def _metrics(found: Simulation) -> Table:
    rows: list[Row] = [
        {"metric_id": name, "label": about.label, "value": Measured(found.metrics[name], about.unit)}
        for name, about in found.glossary.items()
    ]
    return Table("metrics", rows)
