"""What a training made of a player."""

from dataclasses import dataclass, field

from reports.findings.common import IF_SET, INLINE, Evaluation, Findings, Setup
from reports.findings.learning import Learning
from reports.tables.tidy import Measured, Row, TidyTable
from reports.words.phrases import rivals
from simulator.stats.estimates import Estimate


@dataclass(frozen=True)
class CurvePoint:
    lessons: int
    score: Estimate  # over all the line-ups that are checked


@dataclass(frozen=True, kw_only=True)
class Lessons(Findings):
    setup: Setup = field(metadata=INLINE)
    by: str  # "wins" or "titles"
    lessons: int
    games: int  # for each check
    file: str
    digest: str  # of the weights
    start: str | None  # None if it began knowing nothing
    compared_with: str  # who `before` is in the checks, and who stands for "self" there
    pool: tuple[tuple[str, ...], ...]
    curve: tuple[CurvePoint, ...]
    checks: tuple[Evaluation, ...]
    learning: Learning | None = field(default=None, metadata=IF_SET)  # of variants, by self-play


def make_tables(found: Lessons) -> list[TidyTable]:
    scores: list[Row] = [
        {
            "against": rivals(check.against),
            "before": Measured(check.before, "%"),
            "after": Measured(check.after, "%"),
            "gain": Measured(check.gain, "%", signed=True),
            "unfinished_rate": Measured(check.unfinished_rate, "%"),
        }
        for check in found.checks
    ]
    curve: list[Row] = [
        {"lessons": point.lessons, "score": Measured(point.score, "%")} for point in found.curve
    ]
    return [TidyTable("scores", scores), TidyTable("curve", curve)]
