"""What a designer wants of the game. The defaults are opinions, and outputs say so."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pitstop.options.bands import read_band
from reports.findings.trials import Status
from simulator.errors import PitstopError, did_you_mean
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import METRICS
from simulator.values import key_of, show, tidy


@dataclass(frozen=True)
class Target:
    """One without bounds switches its metric off."""

    metric: str
    low: float | None = None
    high: float | None = None

    def miss(self, value: float) -> float:
        """How far a value lies outside the band, as a share of the bound that it breaks."""
        for bound, side in ((self.low, -1), (self.high, 1)):
            if bound is not None and side * (value - bound) > 0:
                return abs(value - bound) / max(abs(bound), METRICS[self.metric].matters)
        return 0.0

    def status(self, figure: Estimate | None) -> Status:
        """Held or missed only if the whole interval says so."""
        if figure is None and self.metric == "races_to_tell":  # not reached: more than any bound
            return Status.HOLDS if self.high is None else Status.MISSED
        if figure is None:
            return Status.UNMEASURED
        if figure.low is None or figure.high is None:
            return Status.UNCLEAR
        low, high = -math.inf if self.low is None else self.low, math.inf if self.high is None else self.high
        if low <= figure.low and figure.high <= high:
            return Status.HOLDS
        return Status.MISSED if figure.high < low or figure.low > high else Status.UNCLEAR


DEFAULTS = (
    Target("seat_ratio", high=1.25),
    Target("turns_each", 4, 8),
    Target("never_started", high=0.10),
    Target("skill", 1.2, 1.8),
    Target("least_played", low=0.5),
    Target("unfinished_rate", high=0.001),
    Target("negative_seasons", high=0.05),
)


@dataclass(frozen=True)
class TargetChange:
    target: Target | None  # None drops every target so far
    typed: str  # for the command that asks the same

    def __str__(self) -> str:
        return self.typed


def read_change(text: str) -> TargetChange:
    """`turns_each=4..8`, `seat_ratio<=1.25`, `skill=off` or `none`."""
    if tidy(text) == "none":
        return TargetChange(None, text)
    parts = re.fullmatch(r"([\w -]+?) ?(?:[=:] ?|(?=[<>≤≥]))(.*)", tidy(text))
    if not parts:
        raise PitstopError(
            f"'{text}' is not a target: write, for example, turns_each=4..8 or 'seat_ratio<=1.25'."
        )
    return TargetChange(change_of(parts[1], parts[2]).target, text)


def change_of(name: str, band: Any) -> TargetChange:
    """`band` is text, a pair of bounds of which one may be None, or False for no target."""
    if (metric := key_of(name)) not in METRICS:
        raise PitstopError(f"There is no metric '{name}'. {did_you_mean(metric, METRICS)}")
    if band is None or band is False or tidy(band) in ("off", "none", "no", "false"):
        return TargetChange(Target(metric), f"{name}={show(band)}")
    typed = show(band)
    if isinstance(band, list | tuple):
        typed = "..".join(_as_typed(end, METRICS[metric].unit) for end in band)
    try:
        return TargetChange(Target(metric, *read_band(band, METRICS[metric].unit)), f"{name}={typed}")
    except PitstopError as error:
        raise PitstopError(f"'{typed}' will not do for {metric}: {error}") from None


def _as_typed(bound: Any, unit: str) -> str:
    if unit == "%" and isinstance(bound, int | float) and bound == 1:
        return "1.0"  # typed as 1, it could be taken for 1%
    return "" if bound is None else str(bound)


def targets_after(changes: Iterable[TargetChange]) -> list[Target]:
    chosen = {target.metric: target for target in DEFAULTS}
    for change in changes:
        if change.target:
            chosen[change.target.metric] = change.target
        else:
            chosen = {name: Target(name) for name in [*chosen, *METRICS]}
    targets = [target for target in chosen.values() if target.low is not None or target.high is not None]
    if not targets:
        raise PitstopError("Every target is off, so there is nothing to judge by. Set at least one.")
    return targets
