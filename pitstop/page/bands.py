"""A target as two fields, `low` and `high`. The address holds it as a command takes it, such as `4..8`."""

from collections.abc import Mapping

from pitstop.options.targets import DEFAULTS, REPLACES, change_of
from pitstop.page.mistakes import refusal
from reports.words.language import say
from simulator.errors import PitstopError
from simulator.stats.metrics import METRICS
from simulator.values import Real

Own = Mapping[str, str]  # the targets that the user has changed, by metric
_BY_DEFAULT = {target.metric: target for target in DEFAULTS}


def _percent_sign(metric: str) -> str:
    return "%" if METRICS[metric].unit == "%" else ""


def is_replaced(metric: str, own: Own) -> bool:
    """Whether a default target has given way to one of the user's, as Turns each does to Minutes."""
    return metric not in own and any(REPLACES.get(name) == metric and own[name] != "off" for name in own)


def bounds_of(metric: str, own: Own) -> dict[str, str]:
    """Return the text of both fields, with rates in percent. A mistake is left as it was typed."""
    target = None if is_replaced(metric, own) else _BY_DEFAULT.get(metric)
    try:
        target = change_of(metric, own[metric]).among(METRICS)[1] if metric in own else target
        scale = 100 if _percent_sign(metric) else 1
        bounds = (
            [bound if bound is None else f"{bound * scale:.10g}" for bound in target.band] if target else []
        )
    except PitstopError:
        bounds = [bound.removesuffix(_percent_sign(metric)) for bound in own[metric].split("..", 1)]
    return {end: bound or "" for end, bound in zip(("low", "high"), [*bounds, "", ""], strict=False)}


def with_bound(own: Own, metric: str, end: str, text: str) -> dict[str, str]:
    """Return the user's targets with one field changed."""
    sign = _percent_sign(metric)
    text = text.removesuffix(sign).strip().rstrip(".")  # a dot beside the two that part the bounds is unclear
    bounds = bounds_of(metric, own) | {end: f"0{text}" if text.startswith(".") else text}
    band = "..".join(bound and bound + sign for bound in bounds.values())
    changed = {**own, metric: "off" if band == ".." else band}
    others = {name: own[name] for name in own if name != metric}
    return others if bounds_of(metric, changed) == bounds_of(metric, others) else changed


def mistakes_in_targets(own: Own) -> dict[tuple[str, str], str]:
    if own.keys() - METRICS.keys():
        raise refusal("damaged")
    mistakes = {("targets", metric): told for metric in own if (told := _mistake_in(metric, own))}
    if not any(any(bounds_of(metric, own).values()) for metric in (*_BY_DEFAULT, *own)):
        mistakes["targets", "all"] = say("web-fault.no-target")
    return mistakes


def _mistake_in(metric: str, own: Own) -> str:
    reader = Real(0, 100 if _percent_sign(metric) else 1e6)
    try:
        numbers = [reader.read(bound) for bound in bounds_of(metric, own).values() if bound]
        if numbers != sorted(numbers):
            return say("web-fault.backwards")
        change_of(metric, own[metric])
    except PitstopError:
        return say("web-fault.rate" if _percent_sign(metric) else "web-fault.bound")
    return ""
