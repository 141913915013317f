"""Tables of the studies that put rule sets on trial. They join on rule_set, players, play and metric_id."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from reports.findings.common import Values
from reports.findings.trials import (
    Audience,
    Blanks,
    Check,
    Conditions,
    MetricChange,
    PlayFigures,
    PlayLevel,
    TrialFigures,
)
from reports.tables.remarks import wanted, why_missing
from reports.tables.tidy import (
    Measured,
    Row,
    TidyTable,
    card_rows,
    glossary_table,
    length_rows,
    luck_rows,
    seat_rows,
    setting_cells,
)
from simulator.stats.estimates import difference

ALL_FIGURES = (
    "metrics",
    "seats",
    "luck",
    "season_scores",
    "race_lengths",
    "cards",
    "rule_sets",
    "glossary",
    "styles",
    "blanks",
)
SIDE_BY_SIDE = ("targets_strong", "targets_casual", *ALL_FIGURES, "scorecard", "changes", "shifts")


class Tried(NamedTuple):
    name: str
    trial: TrialFigures
    swept: Values  # settings that get a column in each table


def measured(terms: Conditions, figures: PlayFigures, metric: str, remark: str = "") -> Measured:
    remarks = filter(None, (why_missing(figures, metric), remark))
    return Measured(figures.metrics[metric], terms.glossary[metric].unit, remark=", ".join(remarks))


def change_cell(terms: Conditions, effect: MetricChange) -> Measured:
    return Measured(effect.change, terms.glossary[effect.metric].unit, signed=True)


def band_cells(terms: Conditions, metric: str) -> Row:
    """An open end is infinite, so that any figure can be compared with it."""
    low, high = terms.bands[metric]
    return {
        "metric_id": metric,
        "wanted_low": float("-inf" if low is None else low),
        "wanted_high": float("inf" if high is None else high),
    }


def doubt_cells(figures: PlayFigures, metric: str) -> Row:
    """Why a target is unclear, if it is, and the races at that table."""
    doubt = figures.doubts.get(metric)
    return {"doubt": doubt.cause if doubt else None, "games": figures.games}


def shifts_table(
    moves: Iterable[tuple[str, TrialFigures, TrialFigures, Mapping[str, Sequence[Check]]]],
) -> TidyTable:
    """A move is a rule set's name, the figures before and after, and the targets by what it does to them."""
    rows: list[Row] = [
        {
            "rule_set": name,
            "players": after.setup.players,
            "play": check.play,
            "metric_id": check.metric,
            "shift": shift,
            "before": Measured(before.figure(check)),
            "after": Measured(after.figure(check)),
        }
        for name, before, after, shifts in moves
        for shift, checks in shifts.items()
        for check in checks
    ]
    blank: Row = dict.fromkeys(("rule_set", "players", "play", "metric_id", "shift"))
    return TidyTable("shifts", rows, blank | {"before": Measured(None), "after": Measured(None)})


def _styles(tried: Sequence[Tried]) -> TidyTable:
    """The targets among casual players of the other styles."""
    rows: list[Row] = [
        {
            "rule_set": name,
            "players": trial.setup.players,
            "style": style,
            "metric_id": metric,
            "value": Measured(figures.metrics[metric]),
            "status": status,
            **setting_cells(swept),
        }
        for name, trial, swept in tried
        for style, figures in trial.casual.styles.items()
        for metric, status in figures.targets.items()
    ]
    blank: Row = dict.fromkeys(("rule_set", "players", "style", "metric_id"))
    return TidyTable("styles", rows, blank | {"value": Measured(None), "status": None})


def against_blanks(terms: Conditions, trial: TrialFigures, blanks: Blanks | None) -> list[Row]:
    """Each target with some cards, with blanks in their place, and the difference."""
    thinned = trial.with_blanks(blanks)
    return [
        {
            "players": trial.setup.players,
            "play": check.play,
            "metric_id": check.metric,
            "value": Measured(trial.figure(check)),
            "with_blanks": Measured(thinned.figure(check)),
            "effect": Measured(difference(trial.figure(check), thinned.figure(check))),
        }
        for check in (terms.checks(Audience.BOTH) if blanks else ())
    ]


NOT_AGAINST_BLANKS: Row = {
    **dict.fromkeys(("players", "play", "metric_id")),
    **dict.fromkeys(("value", "with_blanks", "effect"), Measured(None)),
}


def _blanks(terms: Conditions, tried: Sequence[Tried]) -> TidyTable:
    rows = [
        {"rule_set": name} | row | setting_cells(swept)
        for name, trial, swept in tried
        for row in against_blanks(terms, trial, trial.blanks)
    ]
    return TidyTable("blanks", rows, {"rule_set": None} | NOT_AGAINST_BLANKS)


def all_figures(terms: Conditions, tried: Sequence[Tried]) -> list[TidyTable]:
    """Everything that was measured."""

    def table(name: str, rows_of: Callable[[PlayFigures], list[Row]]) -> TidyTable:
        rows: list[Row] = []
        for each in tried:
            for play in PlayLevel:
                key: Row = {"rule_set": each.name, "players": each.trial.setup.players, "play": play}
                rows += [key | row | setting_cells(each.swept) for row in rows_of(each.trial.under(play))]
        return TidyTable(name, rows, dict.fromkeys(("rule_set", "players", "play")))

    rule_sets = [
        {"rule_set": each.name, **setting_cells(each.trial.setup.rules), "games": each.trial.games}
        | {"cards_in_box": each.trial.box}
        for each in tried
    ]
    return [
        table("metrics", _metric_rows),
        table("seats", lambda figures: seat_rows(figures.seats)),
        table("luck", lambda figures: luck_rows(figures.cards)),
        table("season_scores", _score_rows),
        table("race_lengths", lambda figures: length_rows(figures.lengths)),
        table("cards", lambda figures: card_rows(figures.cards)),
        TidyTable("rule_sets", rule_sets),
        glossary_table(terms.glossary),
        _styles(tried),
        _blanks(terms, tried),
    ]


def _metric_rows(figures: PlayFigures) -> list[Row]:
    return [
        {"metric": name, "value": Measured(each), "metric_id": name} for name, each in figures.metrics.items()
    ]


def _score_rows(figures: PlayFigures) -> list[Row]:
    return [{"score": score, "seasons": seasons} for score, seasons in figures.seasons.counts.items()]


def targets_table(terms: Conditions, trials: Mapping[str, TrialFigures], play: PlayLevel) -> TidyTable:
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
    return TidyTable(f"targets_{play}", rows)


def side_by_side(terms: Conditions, sets: Mapping[str, Sequence[TrialFigures]]) -> list[TidyTable]:
    """All the figures, how each rule set stands with the targets, and how it differs from the first."""
    scorecard: list[Row] = []
    changes: list[Row] = []
    tried = [Tried(name, trial, {}) for name, trials in sets.items() for trial in trials]
    for name, trial, _ in tried:
        for play in PlayLevel:
            key: Row = {"rule_set": name, "players": trial.setup.players, "play": play}
            figures = trial.under(play)
            scorecard += [
                {
                    **key,
                    **band_cells(terms, metric),
                    "value": measured(terms, figures, metric),
                    "status": status,
                    **doubt_cells(figures, metric),
                }
                for metric, status in figures.targets.items()
            ]
            changes += [
                key | {"metric_id": each.metric, "change": change_cell(terms, each), "size": each.size}
                for each in figures.changes
            ]
    blank: Row = {**dict.fromkeys((*key, "metric_id")), "change": Measured(None), "size": None}
    firsts = next(iter(sets.values()))
    moves = [
        (name, first, trial, vars(trial.shifts))
        for name, trials in sets.items()
        for first, trial in zip(firsts, trials, strict=True)
        if trial.shifts
    ]
    return [
        *all_figures(terms, tried),
        TidyTable("scorecard", scorecard),
        TidyTable("changes", changes, blank),
        shifts_table(moves),
    ]
