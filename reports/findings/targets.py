"""What a designer wants of a metric, and how a figure stands with that."""

import math
from dataclasses import dataclass
from enum import StrEnum

from reports.findings.common import Band
from simulator.stats.estimates import Estimate

# For each tick, cross, gain and cost. A study makes many such claims, and looks at each several times.
# It is the same however many groups there are, so that a group's answer does not depend on the others.
RISK_OF_A_CLAIM = 0.001
# These have no figure where it would be off the scale: a seat never wins, or 100 races are too few.
_INFINITE_IF_MISSING = ("seat_ratio", "races_to_tell")
_STEPS_TO_HALF_A_MISS = 10
_ON_THE_BOUND = 0.25  # of the least that players might notice


class Status(StrEnum):
    """How a figure's whole interval stands with its target."""

    HOLDS = "holds"
    MISSED = "missed"
    UNCLEAR = "unclear"
    UNMEASURED = "unmeasured"


@dataclass(frozen=True)
class Target:
    metric: str
    low: float | None
    high: float | None
    matters: float  # the smallest change in the metric that players might notice

    @property
    def band(self) -> Band:
        return self.low, self.high

    def nearest_bound(self, value: float) -> float:
        return min((end for end in self.band if end is not None), key=lambda end: abs(end - value))

    def steps_outside(self, value: float) -> float:
        """How far a value is outside the band, in steps that players might notice."""
        below = 0.0 if self.low is None else self.low - value
        above = 0.0 if self.high is None else value - self.high
        return max(below, above, 0.0) / self.matters

    def steps_of(self, figure: Estimate | None) -> Estimate | None:
        """The same of a figure, with the least and the most that its interval allows."""
        if figure is None:
            steps = 0.0 if self.high is None else 1e6
            return Estimate(steps, steps, steps) if self.metric in _INFINITE_IF_MISSING else None
        low = -math.inf if figure.low is None else figure.low
        high = math.inf if figure.high is None else figure.high
        nearest = min(max(self.nearest_bound(figure.value), low), high)
        at_the_ends = self.steps_outside(max(low, -1e9)), self.steps_outside(min(high, 1e9))
        least = min(self.steps_outside(nearest), self.steps_outside(figure.value))
        return Estimate(self.steps_outside(figure.value), least, max(at_the_ends))

    def status(self, figure: Estimate | None) -> Status:
        """A target holds, or is missed, only if the figure's whole interval says so."""
        if (steps := self.steps_of(figure)) is None:
            return Status.UNMEASURED
        if steps.low:
            return Status.MISSED
        return Status.UNCLEAR if steps.high else Status.HOLDS


def is_off_the_bound(steps: float) -> bool:
    """A figure that is outside its band by less than this decides nothing."""
    return steps >= _ON_THE_BOUND


def miss_at(steps: float) -> float:
    """Rises from 0 at the bound towards 1, so that one wild figure cannot outweigh all the other targets."""
    return steps / (steps + _STEPS_TO_HALF_A_MISS)


def least_that_matters(steps: float) -> float:
    """A figure that is far from its band must move by more steps for players to care."""
    return 1 + steps / _STEPS_TO_HALF_A_MISS
