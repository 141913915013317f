"""The one rule that turns a sweep's figures and the targets into a verdict. See docs/balance.md."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pitstop.studies.targets import HOLDS, MISSED, UNCLEAR, Target
from simulator.estimates import Estimate
from simulator.metrics import METRICS


@dataclass(frozen=True)
class Candidate:
    """One value of the sweep, under one kind of play."""

    label: str
    offset: float  # from the present value: negative for fewer, positive for more
    figures: Mapping[str, Estimate | None]  # with intervals that hold for the whole sweep at once
    broken: bool = False

    def status(self, target: Target) -> str:
        return target.status(self.figures.get(target.metric))

    def miss(self, target: Target) -> float:
        figure = self.figures.get(target.metric)
        return target.miss(figure.value) if figure else 0.0


def judge(
    targets: Sequence[Target], now: Candidate, others: Sequence[Candidate], ordered: bool
) -> dict[str, Any]:
    """`ordered` says whether the values run from fewer to more."""
    worst_first = sorted(targets, key=lambda target: (now.status(target) == HOLDS, -now.miss(target)))
    missed = [target for target in worst_first if now.status(target) == MISSED]
    usable = [other for other in others if not other.broken]

    def moved(other: Candidate, target: Target) -> bool:
        before, after = now.figures.get(target.metric), other.figures.get(target.metric)
        return bool(before and after and abs(after.value - before.value) >= METRICS[target.metric].matters)

    def mends(other: Candidate) -> list[Target]:
        return [target for target in missed if other.status(target) == HOLDS and moved(other, target)]

    def breaks(other: Candidate) -> list[Target]:
        held = (target for target in worst_first if now.status(target) != MISSED)
        return [target for target in held if other.status(target) == MISSED and moved(other, target)]

    def merit(other: Candidate) -> tuple[Any, ...]:
        return bool(breaks(other)), -len(mends(other)), -sum(map(now.miss, mends(other))), abs(other.offset)

    helpful = sorted(filter(mends, usable), key=merit)
    best = helpful[0] if helpful else None
    # A value on the other side that mends something else: the targets pull both ways.
    pulls_back = [
        other
        for other in helpful
        if best and ordered and other.offset * best.offset < 0 and set(mends(other)) - set(mends(best))
    ]
    if best and (breaks(best) or pulls_back):
        verdict = "trade-off"
    elif best:
        verdict = "change it" if not ordered else "too many" if best.offset < 0 else "too few"
    elif not missed:
        verdict = "about right" if all(now.status(target) == HOLDS for target in targets) else "undecided"
    elif not others:
        verdict = "needs work"
    elif any(
        other.status(target) == UNCLEAR and moved(other, target) for other in usable for target in missed
    ):
        verdict = "undecided"
    else:
        verdict = "not the lever"

    def advice(other: Candidate) -> dict[str, Any]:
        worsens = [t for t in missed if other.miss(t) > now.miss(t) and moved(other, t)]
        lists = {"mends": mends(other), "breaks": breaks(other), "worsens": worsens}
        return {"value": other.label} | {
            key: [target.metric for target in found] for key, found in lists.items()
        }

    everyone = sorted([now, *others], key=lambda each: each.offset) if ordered else [now, *others]
    return {
        "verdict": verdict,
        "best": best and advice(best),
        "other_way": advice(pulls_back[0]) if pulls_back else None,
        "targets": [
            {
                "metric": target.metric,
                "status": now.status(target),
                "miss": now.miss(target),
                "holds_at": [
                    each.label for each in everyone if not each.broken and each.status(target) == HOLDS
                ],
            }
            for target in worst_first
        ],
    }
