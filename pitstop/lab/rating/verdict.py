"""The rules that turn a card's figures into a verdict. It is decided only if it holds for whole intervals."""

import math
from collections.abc import Mapping
from itertools import product

from reports.studies.rate.findings import CardVerdict, Ground, Thresholds
from simulator.rules import Rules
from simulator.stats.estimates import Estimate, difference

_LEAST = 0.01  # of the races, or of the points between winning and ending in the pit
_FAR_MORE = 1.5
_DECISIVE = 2 / 3  # of the way from a fair share to every race
# Where the rules disagree, the highest counts: a card that is good in any way is worth having.
_RANK = (CardVerdict.DUD, CardVerdict.HARMFUL, CardVerdict.FAIR, CardVerdict.TOO_STRONG)

Allowed = Mapping[Ground, set[CardVerdict]]  # the verdicts that each rule leaves open


def thresholds_for(rules: Rules) -> Thresholds:
    fair = 1 / rules.players
    return Thresholds(
        least_wins=_LEAST,
        least_points=_LEAST * max(rules.win_points + rules.pit_penalty, 1),
        far_more=_FAR_MORE,
        decisive=fair + _DECISIVE * (1 - fair),
    )


def _ends(figure: Estimate | None) -> tuple[float, float]:
    if figure is None or figure.low is None or figure.high is None:
        return -math.inf, math.inf
    return figure.low, figure.high


def by_worth(worth: Estimate, least: float, best: Estimate | None) -> set[CardVerdict]:
    """`best` is the best printed card's worth. None for a printed card, which sets the scale."""
    low, high = _ends(worth)
    least_over, most_over = _ends(difference(worth, best.times(_FAR_MORE))) if best else (0, 0)
    is_open = {
        CardVerdict.HARMFUL: low < -least,
        CardVerdict.DUD: low <= least and high >= -least,
        CardVerdict.FAIR: high > least and least_over <= 0,
        CardVerdict.TOO_STRONG: high > least and most_over > 0,
    }
    return {verdict for verdict in _RANK if is_open[verdict]}


def by_win_rate(win_rate: Estimate | None, decisive: float) -> set[CardVerdict]:
    """Below the threshold this rule has no say, which the lowest rank stands for."""
    low, high = _ends(win_rate)
    return {_RANK[-1] if end >= decisive else _RANK[0] for end in (low, high)}


def possible(allowed: Allowed) -> tuple[CardVerdict, ...]:
    found = {max(each, key=_RANK.index) for each in product(*allowed.values())}
    return tuple(verdict for verdict in CardVerdict if verdict in found)


def verdict_on(allowed: Allowed) -> tuple[CardVerdict, Ground]:
    """The verdict, and the rule that decided it or that leaves it open."""
    *others, highest = sorted(possible(allowed), key=_RANK.index)
    if others:
        return CardVerdict.UNSETTLED, next(ground for ground in allowed if highest in allowed[ground])
    if highest is CardVerdict.DUD:
        return highest, Ground.WINS_AND_POINTS
    return highest, next(ground for ground in allowed if allowed[ground] == {highest})


def in_doubt(allowed: Allowed) -> list[Ground]:
    """The rules for which more races could change the verdict."""
    lowest = min(map(_RANK.index, possible(allowed)))
    return [ground for ground, each in allowed.items() if max(map(_RANK.index, each)) > lowest]
