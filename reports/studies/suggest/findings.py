"""Proposed rule changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from reports.findings.common import INLINE, Findings, Setup, Values, json_key
from reports.findings.trials import AtEverySize, Check, Conditions, PlayLevel, Status, TrialFigures
from reports.tables.remarks import side_effects, unmet
from reports.tables.tidy import Measured, Row, TidyTable
from reports.tables.trials import SIDE_BY_SIDE, side_by_side, targets_table
from reports.words.phrases import assignments
from simulator.stats.estimates import Estimate

PRESENT = "as it stands"

TABLE_NAMES = ("proposals", "levers", *SIDE_BY_SIDE)
_NO_FIGURES: Row = {"figure": Measured(None), "change": Measured(None)}


@dataclass(frozen=True, kw_only=True)
class Proposal(AtEverySize):
    changes: Values = field(default_factory=dict)
    box: int  # cards
    met: int  # targets, under strong play

    def holding(self, checks: Sequence[Check]) -> int:
        """How many of these hold, counted at every table size."""
        return sum(trial.status(check) is Status.HOLDS for trial in self.trials for check in checks)


@dataclass(frozen=True, kw_only=True)
class Lever:
    """A single change that moves a missed target."""

    changes: Values
    figure: Estimate | None
    change: Estimate
    meets: bool
    play: PlayLevel = PlayLevel.STRONG  # under which the target is missed


@dataclass(frozen=True, kw_only=True)
class Suggestion(Findings):
    setup: Setup = field(metadata=INLINE)
    terms: Conditions = field(metadata=INLINE)
    hold_box: bool
    most_changes: int = field(metadata=json_key("changes"))
    allow: tuple[str, ...]
    tried: int  # rule sets
    present: Proposal  # to change nothing
    levers: Mapping[str, tuple[Lever, ...]]  # by missed target
    proposals: tuple[Proposal, ...]  # best first
    may_drop: tuple[str, ...] | None = None  # the counts that could fall to 0; None for any
    screened_by: str | None = None  # who stood in for the strong player in the search, and so in `levers`

    @property
    def lettered(self) -> dict[str, Proposal]:
        return dict(zip(ascii_uppercase, self.proposals, strict=False))

    @property
    def trials(self) -> dict[str, TrialFigures]:
        return {PRESENT: self.present.trial} | {name: each.trial for name, each in self.lettered.items()}

    @property
    def at_every_size(self) -> dict[str, tuple[TrialFigures, ...]]:
        named = {PRESENT: self.present} | self.lettered
        return {name: each.trials for name, each in named.items()}


def make_tables(found: Suggestion) -> list[TidyTable]:
    terms = found.terms
    proposals = [_proposal_row(found, name, each) for name, each in found.lettered.items()]
    levers = [
        _lever_row(terms, metric, lever) for metric, each in found.levers.items() for lever in each or [None]
    ]
    return [
        TidyTable("proposals", proposals, _proposal_row(found, "", found.present)),
        *(targets_table(terms, found.trials, play) for play in PlayLevel),
        TidyTable("levers", levers, _lever_row(terms, terms.targets[0].metric, None) | _NO_FIGURES),
        *side_by_side(terms, found.at_every_size),
    ]


def _proposal_row(found: Suggestion, name: str, proposal: Proposal) -> Row:
    return {
        "proposal": name,
        "changes": assignments(proposal.changes),
        "targets_met": proposal.met,
        "box": proposal.box,
        "missed": unmet(found.terms, proposal.trial.strong),
        "costs": side_effects(found.terms, found.present.trial.strong, proposal.trial.strong),
        "rule_set": name,
        # For the whole audience, at every table size.
        "all_met": proposal.holding(checks := found.terms.checks()),
        "all_targets": len(checks) * (1 + len(proposal.other_sizes)),
    }


def _lever_row(terms: Conditions, metric: str, lever: Lever | None) -> Row:
    about, meets = terms.glossary[metric], lever is not None and lever.meets
    return {
        "target": about.label,
        "changes": assignments(lever.changes) if lever else "no single change helps",
        "figure": Measured(lever.figure, about.unit) if lever else None,
        "change": Measured(lever.change, about.unit, signed=True) if lever else None,
        "meets": "yes" if meets else "no",
        "metric_id": metric,
        "meets_target": meets,
        "play": lever.play if lever else None,
    }
