"""The tables of `balance`, `compare` and `suggest`. Each is a view of the stored rows.

They join on rule_set, players, play and metric_id.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

from reports.findings.common import Axis
from reports.findings.evidence import Change, Evidence, Figure, Outcome, Sample
from reports.findings.groups import STYLES, Group
from reports.findings.targets import Status
from reports.findings.verdicts import Verdict
from reports.tables.tidy import Cell, Measured, Row, TidyTable, glossary_table, setting_cells
from reports.words.rules import box_size

_KEY = ("rule_set", "players", "play")
_ESTIMATES = (
    "value",
    "win_rate",
    "over_fair_share",
    "laid",
    "change",
    "gain",
    "before",
    "after",
    "with_blanks",
    "effect",
)

Cells = Iterable[Sequence[Cell]]


def tables_of(evidence: Evidence, verdict: Verdict, swept: Sequence[Axis]) -> list[TidyTable]:
    """In a sweep, each swept setting has a column of its own."""
    settings = {it.name: setting_cells(it.settings) for it in evidence.rule_sets if swept}

    def table(name: str, columns: Sequence[str], cells: Cells) -> TidyTable:
        rows = [dict(zip(columns, row, strict=True)) | settings.get(str(row[0]), {}) for row in cells]
        blank: Row = {column: Measured(None) if column in _ESTIMATES else None for column in columns}
        return TidyTable(name, rows, blank | dict.fromkeys(settings.get(evidence.present.name, ())))

    metrics = [figure for figure in evidence.figures if figure.of is None]
    judged = [figure for figure in metrics if figure.status]
    from_now = [change for change in evidence.changes if change.before == evidence.present.name]
    return [
        table("standings", ("rule_set", "reach", "gain", "share", "advised"), _standings(verdict)),
        table("verdicts", (*_KEY, "outcome"), ((*_after(evidence, it), it.outcome) for it in from_now)),
        table(
            "rulings",
            ("rule_set", "players", "verdict", "groups_better", "groups_worse"),
            _rulings(evidence, verdict),
        ),
        table(
            "scorecard",
            (*_KEY, "metric_id", "value", "wanted_low", "wanted_high", "status", "doubt", "races"),
            (_scored(evidence, figure) for figure in judged if figure.play not in STYLES),
        ),
        table("shifts", (*_KEY, "metric_id", "shift", "before", "after"), _shifts(evidence, from_now)),
        table(
            "changes",
            (*_KEY, "metric_id", "change", "size"),
            (
                (*_after(evidence, it), effect.metric, Measured(effect.change), effect.size)
                for it in from_now
                for effect in it.effects
            ),
        ),
        table(
            "questions",
            (*_KEY, "metric_id", "doubt"),
            ((*_in_group(evidence, it.rule_set, it.group), it.metric, it.doubt) for it in verdict.questions),
        ),
        table(
            "metrics",
            (*_KEY, "metric_id", "value", "races"),
            ((*_key(it), it.metric, Measured(it.estimate), it.races) for it in metrics),
        ),
        table(
            "points", (*_KEY, "present", "playable", "stalls", "rough", *evidence.glossary), _points(evidence)
        ),
        table(
            "styles",
            ("rule_set", "players", "style", "metric_id", "value", "status"),
            ((*_key(it), it.metric, Measured(it.estimate), it.status) for it in judged if it.play in STYLES),
        ),
        table("blanks", (*_KEY, "metric_id", "value", "with_blanks", "effect"), against_blanks(evidence)),
        table("seats", (*_KEY, "seat", "win_rate", "over_fair_share"), _seats(evidence)),
        table(
            "cards",
            (*_KEY, "card_id", "laid"),
            (
                (*_key(it), it.of, Measured(it.estimate))
                for it in evidence.figures
                if it.of and it.metric == "laid"
            ),
        ),
        table("luck", (*_KEY, "card_id", "dealt", "win_rate"), _luck(evidence)),
        table(
            "race_lengths",
            (*_KEY, "turns", "races"),
            ((*_key(it), *count) for it in evidence.samples for count in it.lengths.items()),
        ),
        table(
            "season_scores",
            (*_KEY, "score", "seasons"),
            ((*_key(it), *count) for it in evidence.samples for count in it.season_scores.items()),
        ),
        TidyTable("rule_sets", list(_rule_sets(evidence))),
        glossary_table(evidence.glossary),
    ]


def _key(row: Figure | Sample) -> Sequence[Cell]:
    return row.rule_set, row.players, row.play


def _in_group(evidence: Evidence, rule_set: str, group: Group) -> Sequence[Cell]:
    """The key of a rule set that has a table size of its own holds that size, as its figures do."""
    return rule_set, evidence.rule_set(rule_set).at(group.players).players, group.play


def _after(evidence: Evidence, change: Change) -> Sequence[Cell]:
    return _in_group(evidence, change.after, change.group)


def _standings(verdict: Verdict) -> Cells:
    for it in verdict.standings:
        yield it.rule_set, it.reach, Measured(it.gain), it.share, it.rule_set == verdict.advised


def _rulings(evidence: Evidence, verdict: Verdict) -> Cells:
    """There is one verdict for the box. This says how the rule set that it is about does at each size."""
    subject = verdict.subject or evidence.present.name
    for players in evidence.sizes:
        outcomes = [it.outcome for it in evidence.map_of(subject) if it.group.players == players]
        size = evidence.rule_set(subject).at(players).players
        yield subject, size, verdict.kind, outcomes.count(Outcome.BETTER), outcomes.count(Outcome.WORSE)


def _scored(evidence: Evidence, figure: Figure) -> Sequence[Cell]:
    """An open end of a band is infinite, so that any figure can be compared with it."""
    target = evidence.target(figure.metric)
    assert target
    low = -math.inf if target.low is None else float(target.low)
    high = math.inf if target.high is None else float(target.high)
    doubt = figure.doubt if figure.status is Status.UNCLEAR else None
    return (
        *_key(figure),
        figure.metric,
        Measured(figure.estimate),
        low,
        high,
        figure.status,
        doubt,
        figure.races,
    )


def _measured(evidence: Evidence, rule_set: str, group: Group, metric: str) -> Measured:
    figure = evidence.figure(rule_set, group, metric)
    return Measured(figure.estimate if figure else None)


def _shifts(evidence: Evidence, changes: Sequence[Change]) -> Cells:
    for change in changes:
        for effect in (*change.gains, *change.costs):
            figures = (
                _measured(evidence, name, change.group, effect.metric)
                for name in (change.before, change.after)
            )
            yield *_after(evidence, change), effect.metric, effect.shift, *figures


def against_blanks(evidence: Evidence) -> Cells:
    """Each target with some cards, with blanks in their place, and the difference."""
    for change in (it for it in evidence.changes if evidence.rule_set(it.before).blanks_in):
        for effect in (effect for effect in change.effects if evidence.target(effect.metric)):
            figures = (
                _measured(evidence, name, change.group, effect.metric)
                for name in (change.after, change.before)
            )
            yield *_after(evidence, change), effect.metric, *figures, Measured(effect.change)


def _points(evidence: Evidence) -> Cells:
    for rule_set in sorted([evidence.present, *evidence.alternatives], key=lambda it: it.distance):
        for group in evidence.groups:
            sample = evidence.sample(rule_set.name, group)
            figures = (_measured(evidence, rule_set.name, group, metric) for metric in evidence.glossary)
            key = _key(sample) if sample else (rule_set.name, group.players, group.play)
            facts = (
                rule_set is evidence.present,
                bool(sample),
                bool(sample and sample.stalls),
                bool(sample and sample.rough),
            )
            yield *key, *facts, *figures


def _seats(evidence: Evidence) -> Cells:
    for figure in (it for it in evidence.figures if it.of and it.metric == "win_rate"):
        over_fair_share = evidence.figures_of(figure.rule_set, figure.group)["over_fair_share", figure.of]
        yield *_key(figure), figure.of, Measured(figure.estimate), Measured(over_fair_share.estimate)


def _luck(evidence: Evidence) -> Cells:
    for figure in evidence.figures:
        metric, _, copies = figure.metric.rpartition("_")
        if figure.of and metric == "win_rate_dealt":
            yield *_key(figure), figure.of, int(copies), Measured(figure.estimate)


def _rule_sets(evidence: Evidence) -> Iterator[Row]:
    for rule_set in evidence.rule_sets:
        for setup in rule_set.setups:
            yield {"rule_set": rule_set.name, **setting_cells(setup.rules), "cards_in_box": box_size(setup)}
