"""What a designer wants of the game. The defaults are opinions, and outputs say so."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

from reports.findings.common import Band
from reports.findings.trials import Status
from simulator.errors import PitstopError, did_you_mean
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import METRICS, Metric, Metrics
from simulator.values import Real, key_of, show, spelt_as, tidy

_FORMS = (
    r"(?P<low>[^<>]*?) ?(?:\.\.| to |(?<=[\d%x]) ?[-\N{EN DASH}]) ?(?P<high>.*)",
    r"(?:<=?|≤|at most) ?(?P<high>.+)",
    r"(?:>=?|≥|at least) ?(?P<low>.+)",
)
_BOUND = Real(-1e6, 1e6)


@dataclass(frozen=True)
class Target:
    """One without bounds switches its metric off."""

    metric: str
    low: float | None = None
    high: float | None = None
    about: Metric | None = field(default=None, compare=False, repr=False)  # if the printed game lacks it

    @property
    def is_on(self) -> bool:
        return self.low is not None or self.high is not None

    @property
    def matters(self) -> float:
        return (self.about or METRICS[self.metric]).matters

    def miss(self, value: float) -> float:
        """How far a value lies outside the band, as a share of the bound that it breaks."""
        for bound, side in ((self.low, -1), (self.high, 1)):
            if bound is not None and side * (value - bound) > 0:
                return abs(value - bound) / max(abs(bound), self.matters)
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


_IN_ORDER = (
    Target("seat_ratio", high=1.25),
    Target("turns_each", 4, 8),
    Target("never_started"),
    Target("never_could_start", high=0.10),
    Target("skill", low=1.2),
    Target("least_played", low=0.5),
    Target("unfinished_rate", high=0.001),
    Target("negative_seasons", high=0.05),
    Target("dead_heat_rate", high=0.10),
)
DEFAULTS = tuple(target for target in _IN_ORDER if target.is_on)


class UnknownMetric(PitstopError):
    metric: str


@dataclass(frozen=True)
class TargetChange:
    metric: str | None  # None drops every target so far
    band: Any
    typed: str  # for the command that asks the same

    @property
    def target(self) -> Target | None:
        """Where the metric is one of the printed game's. Any other's band is read once its unit is known."""
        return self.among(METRICS) if self.metric in METRICS else None

    def among(self, metrics: Metrics) -> Target:
        name = spelt_as(str(self.metric), metrics)
        if name not in metrics:
            error = UnknownMetric(
                f"There is no metric '{name}'. {did_you_mean(name, metrics)} One of your own needs --metric, "
                "and a new card's needs its variant."
            )
            error.metric = name
            raise error
        if self.band is None or self.band is False or tidy(self.band) in ("off", "none", "no", "false"):
            return Target(name)
        return Target(name, *self._band(metrics[name].unit), metrics[name])

    def _band(self, unit: str) -> Band:
        try:
            return read_band(self.band, unit)
        except PitstopError as error:
            raise PitstopError(
                f"'{_as_typed(self.band, unit)}' will not do for {self.metric}: {error}"
            ) from None

    def __str__(self) -> str:
        return self.typed


def read_change(text: str) -> TargetChange:
    """`turns_each=4..8`, `seat_ratio<=1.25`, `skill=off` or `none`."""
    if tidy(text) == "none":
        return TargetChange(None, None, text)
    parts = re.fullmatch(r"([^=:<>≤≥]+?) ?(?:[=:] ?|(?=[<>≤≥]))(.*)", tidy(text))
    if not parts:
        raise PitstopError(
            f"'{text}' is not a target: write, for example, turns_each=4..8 or \"seat_ratio<=1.25\"."
        )
    return replace(change_of(parts[1], parts[2]), typed=text)


def change_of(name: str, band: Any) -> TargetChange:
    """`band` is text, a pair of bounds of which one may be None, or False for no target."""
    metric = key_of(name)
    unit = METRICS[metric].unit if metric in METRICS else "%"
    change = TargetChange(metric, band, f"{name}={_as_typed(band, unit)}")
    if metric in METRICS:
        change.among(METRICS)  # so that a bad band is refused where it was written
    return change


def _as_typed(band: Any, unit: str) -> str:
    def bound(end: Any) -> str:
        if unit == "%" and isinstance(end, int | float) and end == 1:
            return "1.0"  # typed as 1, it could be taken for 1%
        return "" if end is None else str(end)

    return "..".join(map(bound, band)) if isinstance(band, list | tuple) else show(band)


def targets_after(changes: Sequence[TargetChange], metrics: Metrics = METRICS) -> list[Target]:
    chosen = {target.metric: target for target in _IN_ORDER}
    for change in changes:
        if change.metric is None:
            chosen = {name: Target(name) for name in [*chosen, *metrics]}
        else:
            chosen[change.metric] = change.among(metrics)
    # A default gives way to the user's own word on the same thing, though that names another metric.
    named = {change.metric for change in changes}
    if "never_started" in named and "never_could_start" not in named:
        del chosen["never_could_start"]
    if chosen.get("minutes", Target("minutes")).is_on and "turns_each" not in named:
        del chosen["turns_each"]
    targets = [target for target in chosen.values() if target.is_on]
    if not targets:
        raise PitstopError("Every target is off, so there is nothing to judge by. Set at least one.")
    return targets


def read_band(raw: Any, unit: str) -> Band:
    """From text, or from a pair of bounds of which one may be None."""
    ends = raw if isinstance(raw, list | tuple) else _ends(tidy(raw))
    if len(ends) != 2 or all(end is None for end in ends):
        raise PitstopError("it is no band. Write 4..8, 'at most 8', 'at least 4' or off.")
    in_percent = any(map(_has_percent, ends))
    lows, highs = (_readings(end, unit, in_percent) for end in ends)
    bands = [(low, high) for low, high in product(lows, highs) if low is None or high is None or low <= high]
    if not bands:
        raise PitstopError("it runs backwards. Put the lower bound first.")
    if len(bands) > 1:
        raise PitstopError(
            "only one end has a %, so the other could be a share or a percentage. Give both a %."
        )
    if unit == "%" and "1" in ends and not in_percent and bands[0] in ((None, 1), (0, 1), (1, None)):
        raise PitstopError("1 could mean 1% or 100%. Write it with a %.")
    return bands[0]


def _ends(text: str) -> Sequence[str | None]:
    if dots := re.fullmatch(r"([^.]*|.*[^.])\.\.\.(\d.*)", text):
        # The third dot is an ellipsis after a bound of 1 or more, and a decimal point after one like .2
        low, high = dots[1].strip(), dots[2]
        if re.match(r"[1-9]", low):
            return [low, high]
        if not low.startswith("."):
            raise PitstopError(f"three dots could mean up to {high} or up to 0.{high}. Write two.")
    for form in _FORMS:
        if match := re.fullmatch(form, text):
            return [match.groupdict().get(end) or None for end in ("low", "high")]
    return []


def _has_percent(end: Any) -> bool:
    return isinstance(end, str) and end.strip().endswith("%")


def _readings(end: Any, unit: str, in_percent: bool) -> set[float | None]:
    """What one end may mean. In 5..10%, the 5 borrows its unit."""
    if end is None:
        return {None}
    number = _BOUND.read(tidy(end).removesuffix("x") if isinstance(end, str) else end)
    if unit != "%":
        if _has_percent(end) and not (unit == "x" and number >= 1):
            example = "1.25x" if unit == "x" else "4..8"
            raise PitstopError(f"this metric is not a rate. Write it without a %, as in {example}.")
        return {number}
    readings = [number]
    if in_percent and not _has_percent(end):
        readings.append(number / 100)
    if possible := [each for each in readings if abs(each) <= 1]:
        return set(possible)
    raise PitstopError("this metric is a rate. Write it as 10% or 0.1.")
