"""Whether strong players have learnt some rules: their figures hold still, and no challenger wins."""

from dataclasses import dataclass
from enum import StrEnum

from simulator.stats.estimates import Estimate


class Treatment(StrEnum):
    """Of new cards, by a challenger."""

    AT_ONCE = "at once"
    COLLECTED = "collected"  # and then played
    NEVER = "never"
    BY_HABIT = "by habit"  # it is plain expert


@dataclass(frozen=True)
class Challenger:
    """It plays as the strong players do, but for its treatment of some cards."""

    treatment: Treatment
    cards: tuple[str, ...] = ()
    copies: int = 0  # that it collects of each


@dataclass(frozen=True)
class Movement:
    """How a figure changed over the last stages of training."""

    label: str
    unit: str
    before: Estimate
    after: Estimate
    # The rest says which figure it is, as in `About`. Files without a metric hold one of these defaults.
    card: str | None = None
    aspect: str | None = "played"
    metric: str = "turns_each"
    matters: float = 0.0
    own: bool = False


@dataclass(frozen=True, kw_only=True)
class Learning:
    variants: tuple[str, ...]
    players: int
    by: str  # "wins" or "titles"
    lessons: int  # that each had in all
    settled: bool  # it is not beaten, and nothing is moving
    challenger: Challenger  # the one that did best
    share: Estimate  # that it won
    beaten: bool
    moving: Movement | None
