"""What the advice hangs on: the same figures are judged again under a looser target."""

import math
from collections.abc import Sequence
from dataclasses import replace

from pitstop.lab.verdicts.changes import total_gain, with_changes
from pitstop.lab.verdicts.verdict import advised_among, standings_of
from reports.findings.evidence import Evidence
from reports.findings.targets import Target
from reports.findings.verdicts import Hinge

_MOST_BOUNDS = 12  # that are tried for one target


def hinge_of(evidence: Evidence, advised: str, enough: float) -> Hinge | None:
    """The first target without which the advice would be another, from the one that it owes most to."""
    effects = [effect for change in evidence.map_of(advised) for effect in change.effects]
    owed = {
        target.metric: total_gain([effect for effect in effects if effect.metric == target.metric]).value
        for target in evidence.targets
    }
    targets = sorted(evidence.targets, key=lambda target: -owed[target.metric])
    if owed[targets[0].metric] <= 0:
        return None
    judged = {target.metric for target in targets} | {"unfinished_rate"}
    evidence = replace(evidence, figures=tuple(it for it in evidence.figures if it.metric in judged))
    for target in (target for target in targets if owed[target.metric]):
        side = _side_at_stake(evidence, target)
        bound = None
        for looser in _looser_bounds(evidence, target, side):
            if advice_under(evidence, replace(target, **{side: looser}), enough) == advised:  # type: ignore[arg-type]
                break
            bound = looser
        if bound is not None:
            return Hinge(owes_most_to=targets[0].metric, metric=target.metric, side=side, bound=bound)
    return Hinge(owes_most_to=targets[0].metric)


def advice_under(evidence: Evidence, target: Target, enough: float) -> str | None:
    """What would be advised with this target in the place of the one on the same metric."""
    targets = tuple(target if old.metric == target.metric else old for old in evidence.targets)
    evidence = with_changes(replace(evidence, targets=targets))
    return advised_among(evidence, standings_of(evidence), enough)


def _values(evidence: Evidence, target: Target) -> list[float]:
    """Of the figures that are held to a target, under all the rule sets that could be advised."""
    figures = (
        figure
        for rule_set in (evidence.present, *evidence.alternatives)
        for figure in evidence.judged(rule_set.name)
        if figure.metric == target.metric and not rule_set.barred
    )
    return [figure.value for figure in figures if figure.value is not None]


def _side_at_stake(evidence: Evidence, target: Target) -> str:
    figures = (it for it in evidence.judged(evidence.present.name) if it.metric == target.metric)
    worst = next((figure.value for figure in figures if figure.value is not None), 0.0)
    return "low" if target.nearest_bound(worst) == target.low else "high"


def _looser_bounds(evidence: Evidence, target: Target, side: str) -> Sequence[float]:
    """Round numbers, from one that every figure meets back to the present bound."""
    sign = -1 if side == "low" else 1
    bound = sign * getattr(target, side)
    furthest = max((sign * value for value in _values(evidence, target)), default=bound)
    if furthest <= bound:
        return []
    rough_step = max((furthest - bound) / _MOST_BOUNDS, target.matters / 2)
    power = 10 ** math.floor(math.log10(rough_step))
    step = next(multiple * power for multiple in (1, 2, 5, 10) if multiple * power >= rough_step)
    places = range(math.ceil(furthest / step), math.floor(bound / step + 1e-9), -1)
    return [sign * round(place * step, 9) + 0.0 for place in places]
