"""Tables of the studies that put rule sets on trial. They join on rule_set, players, play and metric_id."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from reports.findings.common import Values
from reports.findings.trials import Effect, Play, PlayFigures, Terms, TrialFigures
from reports.tables.simulate import card_rows, length_rows, luck_rows, seat_rows
from reports.tables.table import Measured, Row, Table, glossary_table, setting_cells
from reports.words.trials import wanted, why_missing

ALL_FIGURES = ("metrics", "seats", "luck", "season_scores", "race_lengths", "cards", "rule_sets", "glossary")
SIDE_BY_SIDE = ("targets_strong", "targets_casual", *ALL_FIGURES, "scorecard", "changes")


class Tried(NamedTuple):
    name: str
    trial: TrialFigures
    swept: Values  # settings that get a column in each table


def measured(terms: Terms, figures: PlayFigures, metric: str, remark: str = "") -> Measured:
    remarks = filter(None, (why_missing(figures, metric), remark))
    return Measured(figures.metrics[metric], terms.glossary[metric].unit, remark=", ".join(remarks))


def change_cell(terms: Terms, effect: Effect) -> Measured:
    return Measured(effect.change, terms.glossary[effect.metric].unit, signed=True)


def band_cells(terms: Terms, metric: str) -> Row:
    """An open end is infinite, so that any figure can be compared with it."""
    low, high = terms.bands[metric]
    return {
        "metric_id": metric,
        "wanted_low": float("-inf" if low is None else low),
        "wanted_high": float("inf" if high is None else high),
    }


def all_figures(terms: Terms, tried: Sequence[Tried]) -> list[Table]:
    """Everything that was measured."""

    def table(name: str, rows_of: Callable[[PlayFigures], list[Row]]) -> Table:
        rows: list[Row] = []
        for each in tried:
            for play in Play:
                key: Row = {"rule_set": each.name, "players": each.trial.setup.players, "play": play}
                rows += [key | row | setting_cells(each.swept) for row in rows_of(each.trial.under(play))]
        return Table(name, rows, dict.fromkeys(("rule_set", "players", "play")))

    rule_sets = [
        {"rule_set": each.name, **setting_cells(each.trial.setup.rules), "games": each.trial.games}
        for each in tried
    ]
    return [
        table("metrics", _metric_rows),
        table("seats", lambda figures: seat_rows(figures.seats)),
        table("luck", lambda figures: luck_rows(figures.cards)),
        table("season_scores", _score_rows),
        table("race_lengths", lambda figures: length_rows(figures.lengths)),
        table("cards", lambda figures: card_rows(figures.cards)),
        Table("rule_sets", rule_sets),
        glossary_table(terms.glossary),
    ]


def _metric_rows(figures: PlayFigures) -> list[Row]:
    return [
        {"metric": name, "value": Measured(each), "metric_id": name} for name, each in figures.metrics.items()
    ]


def _score_rows(figures: PlayFigures) -> list[Row]:
    return [{"score": score, "seasons": seasons} for score, seasons in figures.seasons.counts.items()]


def targets_table(terms: Terms, trials: Mapping[str, TrialFigures], play: Play) -> Table:
    """A column for each rule set."""
    sets = {f"set_{place}": trial.under(play) for place, trial in enumerate(trials.values(), 1)}
    rows: list[Row] = [
        {
            "target": terms.glossary[metric].label,
            "wanted": wanted(terms, metric),
            **{name: measured(terms, each, metric, each.targets[metric]) for name, each in sets.items()},
            **{f"{name}_status": each.targets[metric] for name, each in sets.items()},
            **band_cells(terms, metric),
        }
        for metric in terms.bands
    ]
    return Table(f"targets_{play}", rows)


def side_by_side(terms: Terms, sets: Mapping[str, Sequence[TrialFigures]]) -> list[Table]:
    """All the figures, how each rule set stands with the targets, and how it differs from the first."""
    scorecard: list[Row] = []
    changes: list[Row] = []
    tried = [Tried(name, trial, {}) for name, trials in sets.items() for trial in trials]
    for name, trial, _ in tried:
        for play in Play:
            key: Row = {"rule_set": name, "players": trial.setup.players, "play": play}
            figures = trial.under(play)
            scorecard += [
                key
                | band_cells(terms, metric)
                | {"value": measured(terms, figures, metric), "status": status}
                for metric, status in figures.targets.items()
            ]
            changes += [
                key | {"metric_id": each.metric, "change": change_cell(terms, each), "size": each.size}
                for each in figures.changes
            ]
    blank: Row = {**dict.fromkeys((*key, "metric_id")), "change": Measured(None), "size": None}
    return [
        *all_figures(terms, tried),
        Table("scorecard", scorecard),
        Table("changes", changes, blank),
    ]
