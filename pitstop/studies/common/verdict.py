"""The one rule that turns a sweep's figures and the targets into a verdict. See docs/balance.md."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pitstop.options.targets import HOLDS, MISSED, UNCLEAR, Target
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import METRICS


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
        return target.miss(figure.value) if figure else float(self.status(target) == MISSED)


@dataclass(frozen=True)
class _Case:
    """The present value, and what each other one would do to the targets."""

    targets: Sequence[Target]  # worst miss first
    now: Candidate
    usable: Sequence[Candidate]

    @property
    def missed(self) -> list[Target]:
        return [target for target in self.targets if self.now.status(target) == MISSED]

    def moves(self, other: Candidate, target: Target) -> bool:
        """Whether the metric changes by enough to matter."""
        before, after = self.now.figures.get(target.metric), other.figures.get(target.metric)
        if before is None or after is None:
            return before is not after
        return abs(after.value - before.value) >= METRICS[target.metric].matters

    def mends(self, other: Candidate) -> list[Target]:
        return [each for each in self.missed if other.status(each) == HOLDS and self.moves(other, each)]

    def breaks(self, other: Candidate) -> list[Target]:
        held = (each for each in self.targets if each not in self.missed)
        return [each for each in held if other.status(each) == MISSED and self.moves(other, each)]

    def merit(self, other: Candidate) -> tuple[Any, ...]:
        mends = self.mends(other)
        return bool(self.breaks(other)), -len(mends), -sum(map(self.now.miss, mends)), abs(other.offset)

    def remedy(self, target: Target) -> str | None:
        """What the sweep offers for a missed target."""
        if target not in self.missed:
            return None
        offers = {(other.status(target), self.moves(other, target)) for other in self.usable}
        ranked = {(HOLDS, True): "mended", (HOLDS, False): "slight", (UNCLEAR, True): "maybe"}
        return next((word for offer, word in ranked.items() if offer in offers), "none")

    def advice(self, other: Candidate) -> dict[str, Any]:
        worse = [
            each for each in self.missed if other.miss(each) > self.now.miss(each) and self.moves(other, each)
        ]
        lists = {"mends": self.mends(other), "breaks": self.breaks(other), "worsens": worse}
        return {"value": other.label} | {key: [each.metric for each in found] for key, found in lists.items()}


def judge(
    targets: Sequence[Target], now: Candidate, others: Sequence[Candidate], ordered: bool
) -> dict[str, Any]:
    """`ordered` says whether the values run from fewer to more."""
    worst_first = sorted(targets, key=lambda target: (now.status(target) == HOLDS, -now.miss(target)))
    case = _Case(worst_first, now, [other for other in others if not other.broken])
    helpful = sorted(filter(case.mends, case.usable), key=case.merit)
    best = helpful[0] if helpful else None
    # A value on the other side that mends something else: the targets pull both ways.
    other_way = [
        other
        for other in helpful
        if best
        and ordered
        and other.offset * best.offset < 0
        and set(case.mends(other)) - set(case.mends(best))
    ]
    remedies = set(map(case.remedy, case.missed))
    if best and (case.breaks(best) or other_way):
        verdict = "trade-off"
    elif best:
        verdict = "change it" if not ordered else "too many" if best.offset < 0 else "too few"
    elif "maybe" in remedies:
        verdict = "undecided"
    elif "none" in remedies:
        verdict = "not the lever" if others else "needs work"
    elif now.broken:
        verdict = "needs work"
    else:
        verdict = (
            "about right" if all(now.status(each) in (HOLDS, MISSED) for each in targets) else "undecided"
        )

    sound = sorted([now] * (not now.broken) + list(case.usable), key=lambda each: each.offset)
    return {
        "verdict": verdict,
        "best": best and case.advice(best),
        "other_way": case.advice(other_way[0]) if other_way else None,
        "targets": [
            {
                "metric": target.metric,
                "status": now.status(target),
                "miss": now.miss(target),
                "remedy": case.remedy(target),
                "holds_at": [each.label for each in sound if each.status(target) == HOLDS],
            }
            for target in worst_first
        ],
    }
