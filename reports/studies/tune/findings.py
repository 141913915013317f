"""A strategy before and after tuning."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Evaluation, Findings, Player, Setup, Value, json_key
from reports.tables.tidy import Measured, Row, TidyTable
from reports.words.language import say
from reports.words.phrases import rivals
from simulator.values import show


@dataclass(frozen=True, kw_only=True)
class Tuning(Findings):
    setup: Setup = field(metadata=INLINE)
    by: str  # "wins", "titles" or "points"
    games: int
    check_games: int
    rounds: int
    knobs: tuple[str, ...]
    start: Player
    tuned: Player
    overall: Evaluation = field(metadata=INLINE)
    by_line_up: tuple[Evaluation, ...] = field(metadata=json_key("tables"))  # empty if there is just one


def named_checks(found: Tuning) -> list[tuple[str, Evaluation]]:
    overall = say("tuning.pool") if found.by_line_up else rivals(found.overall.against)
    return [(overall, found.overall), *((rivals(check.against), check) for check in found.by_line_up)]


def make_tables(found: Tuning) -> list[TidyTable]:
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
    return [TidyTable("scores", scores), TidyTable("knobs", knobs)]


def _knob_row(name: str, before: Value, after: Value) -> Row:
    assert isinstance(before, int | float) and isinstance(after, int | float)
    return {
        "knob": name,
        "before": show(before),
        "after": show(after),
        "before_value": float(before),
        "after_value": float(after),
    }
