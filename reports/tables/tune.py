"""A strategy's scores and knobs, before and after tuning."""

from reports.findings.common import Value
from reports.findings.tune import Check, Tuning
from reports.tables.table import Measured, Row, Table
from reports.words.phrases import rivals
from simulator.values import show

NAMES = ("scores", "knobs")


def named_checks(found: Tuning) -> list[tuple[str, Check]]:
    overall = "the whole pool" if found.by_line_up else rivals(found.overall.against)
    return [(overall, found.overall), *((rivals(check.against), check) for check in found.by_line_up)]


def make_tables(found: Tuning) -> list[Table]:
    unit = "" if found.by == "points" else "%"
    scores: list[Row] = [
        {
            "against": name,
            "before": Measured(check.before, unit),
            "after": Measured(check.after, unit),
            "gain": Measured(check.gain, unit, signed=True),
        }
        for name, check in named_checks(found)
    ]
    knobs = [
        _knob_row(name, found.start.parameters[name], found.tuned.parameters[name]) for name in found.knobs
    ]
    return [Table("scores", scores), Table("knobs", knobs)]


def _knob_row(name: str, before: Value, after: Value) -> Row:
    assert isinstance(before, int | float) and isinstance(after, int | float)
    return {
        "knob": name,
        "before": show(before),
        "after": show(after),
        "before_value": float(before),
        "after_value": float(after),
    }
