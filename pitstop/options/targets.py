"""What a designer wants of the game. The defaults are opinions, and outputs say so."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from reports.findings.common import Band
from reports.findings.targets import Target
from simulator.errors import PitstopError, did_you_mean
from simulator.stats.metrics import METRICS, Metrics
from simulator.values import Real, key_of, show, spelt_as, tidy

_FORMS = (
    r"(?P<low>[^<>]*?) ?(?:\.\.| to |(?<=[\d%x]) ?[-\N{EN DASH}]) ?(?P<high>.*)",
    r"(?:<=?|≤|at most) ?(?P<high>.+)",
    r"(?:>=?|≥|at least) ?(?P<low>.+)",
)
_BOUND = Real(-1e6, 1e6)


_DEFAULT_BANDS: dict[str, Band] = {
    "seat_ratio": (None, 1.25),
    "turns_each": (4, 8),
    "never_could_start": (None, 0.10),
    "skill": (1.2, None),
    "least_played": (0.5, None),
    "unfinished_rate": (None, 0.001),
    "negative_seasons": (None, 0.05),
    "dead_heat_rate": (None, 0.10),
}
DEFAULTS = tuple(Target(name, *band, METRICS[name].matters) for name, band in _DEFAULT_BANDS.items())
# A user's target on the first takes the place of the default on the second, which says much the same.
REPLACES = {"never_started": "never_could_start", "minutes": "turns_each"}


class UnknownMetric(PitstopError):
    metric: str


@dataclass(frozen=True)
class TargetChange:
    metric: str | None  # None drops every target so far
    band: Any
    typed: str  # for the command that asks the same

    def among(self, metrics: Metrics) -> tuple[str, Target | None]:
        """The name of its metric, and the target. That is None if it is switched off."""
        name = spelt_as(str(self.metric), metrics)
        if name not in metrics:
            error = UnknownMetric(
                f"There is no metric '{name}'. {did_you_mean(name, metrics)} One of your own needs --metric, "
                "and a new card's needs its variant."
            )
            error.metric = name
            raise error
        if self.band is None or self.band is False or tidy(self.band) in ("off", "none", "no", "false"):
            return name, None
        return name, Target(name, *self._band(metrics[name].unit), metrics[name].matters)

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
    defaults = {target.metric: target for target in DEFAULTS}
    own: dict[str, Target | None] = {}
    for change in changes:
        if change.metric is None:
            defaults, own = {}, {}
        else:
            own.update([change.among(metrics)])
    replaced = {REPLACES.get(name) for name, target in own.items() if target} - own.keys()
    targets = [target for name, target in (defaults | own).items() if target and name not in replaced]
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
