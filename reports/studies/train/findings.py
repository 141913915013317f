"""What a training made of a player."""

from dataclasses import dataclass, field

from reports.findings.common import IF_SET, INLINE, Evaluation, Findings, Setup
from reports.findings.learning import Learning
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
