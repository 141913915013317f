"""Proposals, and what moves each missed target."""

from reports.findings.suggest import Lever, Proposal, Suggestion
from reports.findings.trials import Play, Terms
from reports.tables.table import Measured, Row, Table
from reports.tables.trials import SIDE_BY_SIDE, side_by_side, targets_table
from reports.words.phrases import assignments
from reports.words.trials import side_effects, unmet

NAMES = ("proposals", "levers", *SIDE_BY_SIDE)
_NO_FIGURES: Row = {"figure": Measured(None), "change": Measured(None)}


def make_tables(found: Suggestion) -> list[Table]:
    terms = found.terms
    proposals = [_proposal_row(found, name, each) for name, each in found.lettered.items()]
    levers = [
        _lever_row(terms, metric, lever) for metric, each in found.levers.items() for lever in each or [None]
    ]
    return [
        Table("proposals", proposals, _proposal_row(found, "", found.present)),
        *(targets_table(terms, found.trials, play) for play in Play),
        Table("levers", levers, _lever_row(terms, terms.targets[0].metric, None) | _NO_FIGURES),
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


def _lever_row(terms: Terms, metric: str, lever: Lever | None) -> Row:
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
