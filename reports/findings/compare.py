"""Rule sets side by side."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings
from reports.findings.trials import Terms, TrialFigures


@dataclass(frozen=True)
class NamedTrial:
    name: str
    trial: TrialFigures = field(metadata=INLINE)  # at the headline's table size
    other_sizes: tuple[TrialFigures, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Comparison(Findings):
    terms: Terms = field(metadata=INLINE)
    rule_sets: tuple[NamedTrial, ...]

    @property
    def trials(self) -> dict[str, TrialFigures]:
        return {each.name: each.trial for each in self.rule_sets}

    @property
    def at_every_size(self) -> dict[str, tuple[TrialFigures, ...]]:
        return {each.name: (each.trial, *each.other_sizes) for each in self.rule_sets}
