"""Rule sets side by side."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings
from reports.findings.trials import AtEverySize, Conditions, PlayLevel, Size, TrialFigures
from reports.tables.tidy import Row, TidyTable
from reports.tables.trials import SIDE_BY_SIDE, change_cell, measured, side_by_side, targets_table

TABLE_NAMES = (
    "main_differences",
    "differences",
    "main_differences_[3-9]",
    "differences_[3-9]",
    *SIDE_BY_SIDE,
)


@dataclass(frozen=True, kw_only=True)
class NamedTrial(AtEverySize):
    name: str


@dataclass(frozen=True, kw_only=True)
class Comparison(Findings):
    terms: Conditions = field(metadata=INLINE)
    rule_sets: tuple[NamedTrial, ...]

    @property
    def trials(self) -> dict[str, TrialFigures]:
        return {each.name: each.trial for each in self.rule_sets}

    @property
    def at_every_size(self) -> dict[str, tuple[TrialFigures, ...]]:
        return {each.name: each.trials for each in self.rule_sets}


def differences_name(place: int) -> str:
    """Of the table that sets a rule set, counted from 1, against the first."""
    return "differences" if place == 2 else f"differences_{place}"


def make_tables(found: Comparison) -> list[TidyTable]:
    first, *others = found.rule_sets
    made = [targets_table(found.terms, found.trials, play) for play in PlayLevel]
    for place, other in enumerate(others, 2):
        name, rows = differences_name(place), _differences(found.terms, first.trial, other)
        main = [row for row in rows if Size.MATTERS in (row["size"], row["casual_size"])]
        made += [TidyTable(f"main_{name}", main, rows[0]), TidyTable(name, rows)]
    return made + side_by_side(found.terms, found.at_every_size)


def _differences(terms: Conditions, first: TrialFigures, other: NamedTrial) -> list[Row]:
    return [
        {
            "metric": terms.glossary[strong.metric].label,
            "first": measured(terms, first.strong, strong.metric),
            "other": measured(terms, other.trial.strong, strong.metric),
            "change": change_cell(terms, strong),
            "size": strong.size,
            "casual_change": change_cell(terms, casual),
            "casual_size": casual.size,
            "metric_id": strong.metric,
            "rule_set": other.name,
        }
        for strong, casual in zip(other.trial.strong.changes, other.trial.casual.changes, strict=True)
    ]
