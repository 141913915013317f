"""Proposed rule changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from reports.findings.common import INLINE, Findings, Setup, Values, json_key
from reports.findings.trials import Check, Play, Status, Terms, TrialFigures
from simulator.stats.estimates import Estimate

PRESENT = "as it stands"


@dataclass(frozen=True, kw_only=True)
class Proposal:
    changes: Values = field(default_factory=dict)
    box: int  # cards
    met: int  # targets, under strong play
    trial: TrialFigures = field(metadata=INLINE)  # at the headline's table size
    other_sizes: tuple[TrialFigures, ...] = ()

    def holding(self, checks: Sequence[Check]) -> int:
        """How many of these hold, counted at every table size."""
        trials = (self.trial, *self.other_sizes)
        return sum(trial.status(check) is Status.HOLDS for trial in trials for check in checks)


@dataclass(frozen=True, kw_only=True)
class Lever:
    """A single change that moves a missed target."""

    changes: Values
    figure: Estimate | None
    change: Estimate
    meets: bool
    play: Play = Play.STRONG  # under which the target is missed


@dataclass(frozen=True, kw_only=True)
class Suggestion(Findings):
    setup: Setup = field(metadata=INLINE)
    terms: Terms = field(metadata=INLINE)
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
        return {name: (each.trial, *each.other_sizes) for name, each in named.items()}
