"""What a change of rules surely does to the metrics and the targets. Noise is neither a gain nor a cost."""

from collections.abc import Mapping

from pitstop.lab.trials.trial import (
    Trial,
)
from pitstop.options.targets import Target
from reports.findings.trials import Check, MetricChange, PlayLevel, Shifts, Size, Status
from simulator.stats.estimates import Estimate, difference
from simulator.stats.metrics import Metric

Goals = Mapping[Check, Target]
Figures = Mapping[Check, Estimate | None]


def miss_of(target: Target, figure: Estimate | None) -> float:
    return target.miss(figure.value) if figure else float(target.status(figure) is Status.MISSED)


def change_of(after: Estimate | None, before: Estimate | None, same_races: bool) -> Estimate | None:
    """A figure that the same races give twice has not changed at all, however unsure it is itself."""
    return Estimate(0.0, 0.0, 0.0) if same_races and after and after == before else difference(after, before)


def is_sure(target: Target, before: Estimate | None, after: Estimate | None) -> bool:
    """Whether a change is more than luck, and seems large enough to matter."""
    if (change := difference(after, before)) is None:
        return {target.status(before), target.status(after)} == {Status.HOLDS, Status.MISSED}
    beyond_luck = change.low is not None and change.high is not None and change.low * change.high > 0
    return beyond_luck and abs(change.value) >= target.matters


def shifts(goals: Goals, before: Figures, after: Figures) -> Shifts:
    """Within each kind, the worst miss before the change comes first."""
    kinds: dict[str, list[Check]] = {"mends": [], "breaks": [], "worsens": [], "eases": []}
    for check in sorted(goals, key=lambda check: -miss_of(goals[check], before.get(check))):
        target, old, new = goals[check], before.get(check), after.get(check)
        if not is_sure(target, old, new):
            continue
        was_missed, status = target.status(old) is Status.MISSED, target.status(new)
        if was_missed and status is Status.HOLDS:
            kinds["mends"].append(check)
        elif status is Status.MISSED and not was_missed:
            kinds["breaks"].append(check)
        elif miss_of(target, new) > miss_of(target, old):
            kinds["worsens"].append(check)
        elif miss_of(target, new) < miss_of(target, old):
            kinds["eases"].append(check)
    return Shifts(**{kind: tuple(checks) for kind, checks in kinds.items()})


def effects(after: Trial, before: Trial, play: PlayLevel, risk: float) -> tuple[MetricChange, ...]:
    return tuple(
        effect(
            metric,
            after.measure(name, play, risk),
            before.measure(name, play, risk),
            after.seed == before.seed,
        )
        for name, metric in after.measures.metrics.items()
    )


def effect(
    metric: Metric, after: Estimate | None, before: Estimate | None, same_races: bool = False
) -> MetricChange:
    """A change in a metric, and whether it matters. Merely being sure that it is not zero is not enough."""
    change, matters = change_of(after, before, same_races), metric.matters
    size = Size.UNCLEAR
    if change and change.low is not None and change.high is not None:
        if change.low >= matters or change.high <= -matters:
            size = Size.MATTERS
        elif -matters < change.low and change.high < matters:
            size = Size.SMALL
    return MetricChange(metric.name, change, size)
