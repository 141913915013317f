"""Many races at one table: win rates, race lengths and season scores."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from reports.findings.common import (
    IF_SET,
    INLINE,
    NOT_STORED,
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
from reports.tables.tidy import Measured, Row, TidyTable, glossary_table
from simulator.stats.estimates import Estimate

_PERCENTILES = ("p10", "median", "p90")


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
    other_sizes: "tuple[Simulation, ...]" = field(default=(), metadata=IF_SET)  # if several were asked for
    # The DataFrames `records` and `turns`, if they were asked for.
    frames: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False, metadata=NOT_STORED)

    @property
    def by_size(self) -> dict[int, "Simulation"]:
        """Return the races of each table size, in the order in which the sizes were asked for."""
        sizes = replace(self, other_sizes=()), *self.other_sizes
        return {size.setup.players: size for size in sizes}


def make_tables(found: Simulation) -> list[TidyTable]:
    """With several table sizes, each table has the rows of them all, and `players` as its first column."""
    if not found.other_sizes:
        return _tables_of_one_size(found)
    stacked: dict[str, TidyTable] = {}
    for players, size in found.by_size.items():
        for table in _tables_of_one_size(size):
            earlier = stacked[table.name].rows if table.name in stacked else ()
            rows = [*earlier, *({"players": players, **row} for row in table.rows)]
            stacked[table.name] = TidyTable(
                table.name, rows, table.blank and {"players": None, **table.blank}
            )
    return list(stacked.values())


def _tables_of_one_size(found: Simulation) -> list[TidyTable]:
    seats: list[Row] = [
        {
            "seat": place,
            "win_rate": Measured(seat.win_rate, "%"),
            "over_fair_share": Measured(seat.over_fair_share, "x"),
        }
        for place, seat in enumerate(found.seats, 1)
    ]
    lengths: list[Row] = [{"turns": turns, "races": races} for turns, races in found.lengths.items()]
    made = [
        _entrants(found),
        TidyTable("seats", seats),
        _length(found),
        _rates(found),
        TidyTable("race_lengths", lengths, dict.fromkeys(("turns", "races"))),
        _season_scores(found),
        _metrics(found),
        glossary_table(found.glossary),
    ]
    if found.cards:
        luck: list[Row] = [
            {"card": card, "dealt": dealt, "win_rate": Measured(rate, "%"), "card_id": card}
            for card, use in found.cards.items()
            for dealt, rate in enumerate(use.win_rate_by_dealt)
        ]
        laid: list[Row] = [{"card_id": card, "laid": Measured(use.laid)} for card, use in found.cards.items()]
        made += [TidyTable("luck", luck), TidyTable("cards", laid)]
    if any(each.metrics for each in found.entrants):
        made.append(_entrant_metrics(found))
    return made


def _entrants(found: Simulation) -> TidyTable:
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
    return TidyTable("entrants", rows)


def _length(found: Simulation) -> TidyTable:
    rows: list[Row] = [
        {
            "length": found.glossary[metric].label,
            "mean": Measured(found.metrics[metric]),
            **{part: Measured(found.metrics[f"{metric}_{part}"]) for part in _PERCENTILES},
            "metric_id": metric,
        }
        for metric in ("turns", "turns_each")
    ]
    return TidyTable("length", rows)


def _rates(found: Simulation) -> TidyTable:
    names: Iterable[str] = ("unfinished_rate", "dead_heat_rate", "tie_rate", "negative_seasons")
    if not found.setup.rules["finish_round"]:
        names = (name for name in names if name != "dead_heat_rate")
    return TidyTable("rates", [{name: Measured(found.metrics[name], "%") for name in names}])


def _season_scores(found: Simulation) -> TidyTable:
    rows: list[Row] = [
        {"entrant": place, "strategy": each.player.label, "score": score, "seasons": seasons}
        for place, each in enumerate(found.entrants, 1)
        for score, seasons in each.seasons.counts.items()
    ]
    return TidyTable("season_scores", rows, dict.fromkeys(("entrant", "strategy", "score", "seasons")))


def _entrant_metrics(found: Simulation) -> TidyTable:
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
    return TidyTable("entrant_metrics", rows)


def _metrics(found: Simulation) -> TidyTable:
    rows: list[Row] = [
        {"metric_id": name, "label": about.label, "value": Measured(found.metrics[name], about.unit)}
        for name, about in found.glossary.items()
    ]
    return TidyTable("metrics", rows)
