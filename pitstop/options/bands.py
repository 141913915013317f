"""A target's band as people type it. What could mean two things is refused."""

import re
from collections.abc import Sequence
from itertools import product
from typing import Any

from reports.findings.common import Band
from simulator.errors import PitstopError
from simulator.values import Real, tidy

_FORMS = (
    r"(?P<low>[^<>]*?) ?(?:\.\.| to |(?<=[\d%x]) ?[-\N{EN DASH}]) ?(?P<high>.*)",
    r"(?:<=?|≤|at most) ?(?P<high>.+)",
    r"(?:>=?|≥|at least) ?(?P<low>.+)",
)
_BOUND = Real(-1e6, 1e6)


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
