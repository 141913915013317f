"""The one rule that turns a sweep's figures and the targets into a verdict. See docs/balance.md."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pitstop.options.targets import Target
from reports.findings.balance import Advice, Judgement, Remedy, Standing, Verdict
from reports.findings.trials import Play, Status
from simulator.stats.estimates import Estimate


@dataclass(frozen=True)
class Candidate:
    """One value of the sweep, under one kind of play."""

    label: str
    offset: float  # from the present value: negative for fewer, positive for more
    figures: Mapping[str, Estimate | None]  # with intervals that hold for the whole sweep at once
    broken: bool = False

    def status(self, target: Target) -> Status:
        return target.status(self.figures.get(target.metric))

    def miss(self, target: Target) -> float:
        figure = self.figures.get(target.metric)
        return target.miss(figure.value) if figure else float(self.status(target) == Status.MISSED)


@dataclass(frozen=True)
class _Case:
    """The present value, and what each other one would do to the targets."""

    targets: Sequence[Target]  # worst miss first
    now: Candidate
    usable: Sequence[Candidate]

    @property
    def missed(self) -> list[Target]:
        return [target for target in self.targets if self.now.status(target) == Status.MISSED]

    def moves(self, other: Candidate, target: Target) -> bool:
        """Whether the metric changes by enough to matter."""
        before, after = self.now.figures.get(target.metric), other.figures.get(target.metric)
        if before is None or after is None:
            return before is not after
        return abs(after.value - before.value) >= target.matters

    def mends(self, other: Candidate) -> list[Target]:
        return [
            each for each in self.missed if other.status(each) == Status.HOLDS and self.moves(other, each)
        ]

    def breaks(self, other: Candidate) -> list[Target]:
        held = (each for each in self.targets if each not in self.missed)
        return [each for each in held if other.status(each) == Status.MISSED and self.moves(other, each)]

    def merit(self, other: Candidate) -> tuple[Any, ...]:
        mends = self.mends(other)
        return bool(self.breaks(other)), -len(mends), -sum(map(self.now.miss, mends)), abs(other.offset)

    def remedy(self, target: Target) -> Remedy | None:
        """What the sweep offers for a missed target."""
        if target not in self.missed:
            return None
        offers = {(other.status(target), self.moves(other, target)) for other in self.usable}
        if (Status.HOLDS, True) in offers:
            return Remedy.MENDED
        if (Status.HOLDS, False) in offers:
            return Remedy.SLIGHT
        return Remedy.MAYBE if (Status.UNCLEAR, True) in offers else Remedy.NONE

    def advice(self, other: Candidate) -> Advice:
        worse = [
            each for each in self.missed if other.miss(each) > self.now.miss(each) and self.moves(other, each)
        ]
        return Advice(
            label=other.label,
            mends=tuple(each.metric for each in self.mends(other)),
            breaks=tuple(each.metric for each in self.breaks(other)),
            worsens=tuple(each.metric for each in worse),
        )

    def standing(self, target: Target) -> Standing:
        sound = self.usable if self.now.broken else [self.now, *self.usable]
        holding = (each for each in sound if each.status(target) == Status.HOLDS)
        return Standing(
            metric=target.metric,
            status=self.now.status(target),
            miss=self.now.miss(target),
            remedy=self.remedy(target),
            holds_at=tuple(each.label for each in sorted(holding, key=lambda each: each.offset)),
        )


def judge(
    targets: Sequence[Target],
    now: Candidate,
    others: Sequence[Candidate],
    ordered: bool,
    players: int,
    play: Play,
) -> Judgement:
    """`ordered` says whether the values run from fewer to more."""
    worst_first = sorted(targets, key=lambda target: (now.status(target) == Status.HOLDS, -now.miss(target)))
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
        verdict = Verdict.TRADE_OFF
    elif best and ordered:
        verdict = Verdict.TOO_MANY if best.offset < 0 else Verdict.TOO_FEW
    elif best:
        verdict = Verdict.CHANGE_IT
    elif Remedy.MAYBE in remedies:
        verdict = Verdict.UNDECIDED
    elif Remedy.NONE in remedies:
        verdict = Verdict.NOT_THE_LEVER if others else Verdict.NEEDS_WORK
    elif now.broken:
        verdict = Verdict.NEEDS_WORK
    elif all(now.status(each) in (Status.HOLDS, Status.MISSED) for each in targets):
        verdict = Verdict.ABOUT_RIGHT
    else:
        verdict = Verdict.UNDECIDED

    return Judgement(
        players=players,
        play=play,
        verdict=verdict,
        best=case.advice(best) if best else None,
        other_way=case.advice(other_way[0]) if other_way else None,
        targets=tuple(map(case.standing, worst_first)),
    )
