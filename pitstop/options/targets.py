"""What a designer wants of the game. The defaults are opinions, and outputs say so."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from simulator.errors import PitstopError, did_you_mean
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import METRICS
from simulator.values import Real, key_of, tidy

HOLDS, MISSED, UNCLEAR, UNMEASURED = "holds", "missed", "unclear", "unmeasured"
_BANDS = (
    r"(?P<low>[^<>]*?) ?(?:\.\.| to ) ?(?P<high>.*)",
    r"(?:<=?|at most) ?(?P<high>.+)",
    r"(?:>=?|at least) ?(?P<low>.+)",
)


@dataclass(frozen=True)
class Target:
    metric: str
    low: float | None = None
    high: float | None = None

    def miss(self, value: float) -> float:
        """How far a value lies outside the band, as a share of the bound that it breaks."""
        for bound, side in ((self.low, -1), (self.high, 1)):
            if bound is not None and side * (value - bound) > 0:
                return abs(value - bound) / max(abs(bound), METRICS[self.metric].matters)
        return 0.0

    def status(self, figure: Estimate | None) -> str:
        """Held or missed only if the whole interval says so."""
        if figure is None and self.metric == "races_to_tell":  # not reached: more than any bound
            return HOLDS if self.high is None else MISSED
        if figure is None:
            return UNMEASURED
        if figure.low is None or figure.high is None:
            return UNCLEAR
        low, high = -math.inf if self.low is None else self.low, math.inf if self.high is None else self.high
        if low <= figure.low and figure.high <= high:
            return HOLDS
        return MISSED if figure.high < low or figure.low > high else UNCLEAR


DEFAULTS = (
    Target("seat_ratio", high=1.25),
    Target("turns_each", 4, 8),
    Target("never_started", high=0.10),
    Target("skill", 1.2, 1.8),
    Target("least_played", low=0.5),
    Target("unfinished_rate", high=0.001),
    Target("negative_seasons", high=0.05),
)


def read_target(text: str) -> list[Target]:
    """The targets that a text sets. One without bounds switches its metric off."""
    if tidy(text) == "none":
        return [Target(name) for name in METRICS]
    parts = re.fullmatch(r"([\w -]+?) ?(?:[=:] ?|(?=[<>]))(.*)", tidy(text))
    if not parts:
        raise PitstopError(
            f"'{text}' is not a target: write, for example, turns_each=4..8 or 'seat_ratio<=1.25'."
        )
    name, band = key_of(parts[1]), parts[2]
    if name not in METRICS:
        raise PitstopError(f"There is no metric '{parts[1]}'. {did_you_mean(name, METRICS)}")
    if band in ("off", "none", "no", "false"):
        return [Target(name)]
    match = next(filter(None, (re.fullmatch(form, band) for form in _BANDS)), None)
    ends = {end: raw for end, raw in match.groupdict().items() if raw} if match else {}
    if not ends:
        raise PitstopError(f"'{band}' is no band for {name}: write 4..8, 'at most 8', 'at least 4' or off.")
    bounds = {end: Real(-1e6, 1e6).read(raw.removesuffix("x")) for end, raw in ends.items()}
    if METRICS[name].unit == "%":
        if ends.get("high", "").endswith("%") and bounds.get("low", 0) >= 1 and "%" not in ends["low"]:
            bounds["low"] /= 100  # as in 5..10%
        if max(bounds.values()) > 1:
            raise PitstopError(f"{name} is a rate: write it as 10% or 0.1, not '{band}'.")
    if bounds.get("low", -math.inf) > bounds.get("high", math.inf):
        raise PitstopError(f"The band '{band}' for {name} runs backwards: put the lower bound first.")
    return [Target(name, **bounds)]


def targets_after(changes: Iterable[str]) -> list[Target]:
    chosen = {target.metric: target for target in DEFAULTS}
    chosen |= {target.metric: target for text in changes for target in read_target(text)}
    targets = [target for target in chosen.values() if target.low is not None or target.high is not None]
    if not targets:
        raise PitstopError("Every target is off, so there is nothing to judge by. Set at least one.")
    return targets
