"""Figures with honest intervals, from tallies.

A figure is a ratio of two sums over seasons. Its error comes from how the seasons differ, so
whatever ties the races of a season together is allowed for.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, permutations
from statistics import NormalDist
from typing import NamedTuple

from simulator.kernel.counters import PARTS
from simulator.stats.tally import Sums, Tally

RISK = 0.05  # that an interval misses the truth
_ENOUGH_SEASONS = 30  # to believe that a figure which never varied cannot vary
_QUANTILES = {"p10": 0.1, "median": 0.5, "p90": 0.9}

Weights = Mapping[str, int]  # a weighted sum of counters
Part = tuple[Tally, Weights, Weights]  # one batch's share of a numerator and a denominator


class Estimate(NamedTuple):
    """A value and its interval. A bound that cannot be estimated is None."""

    value: float
    low: float | None
    high: float | None

    def widened(self, by: float) -> "Estimate":
        low = None if self.low is None else self.low - by
        high = None if self.high is None else self.high + by
        return Estimate(self.value, low, high)

    def times(self, factor: float) -> "Estimate":
        low, high = (None if bound is None else bound * factor for bound in (self.low, self.high))
        return Estimate(self.value * factor, low, high)


class Ratio(NamedTuple):
    """What there is to know of a ratio before an interval is chosen."""

    value: float
    variance: float
    trials: int  # the denominator
    seasons: int


def critical_value(risk: float, seasons: int) -> float:
    """Student's t, two-sided."""
    freedom = seasons - 1
    if freedom < 500:
        from scipy.special import stdtrit  # slow to import, and long runs can do without

        return float(stdtrit(freedom, 1 - risk / 2))
    normal = NormalDist().inv_cdf(1 - risk / 2)
    return normal + (normal**3 + normal) / (4 * freedom)


def _sum(tally: Tally, weights: Weights) -> int:
    return sum(weight * tally[name] for name, weight in weights.items())


def _product(tally: Tally, left: Weights, right: Weights) -> int:
    place = tally.names.index
    pairs = ((first, second) for first in left for second in right)
    return sum(left[a] * right[b] * tally.products[place(a), place(b)] for a, b in pairs)


def pooled_ratio(parts: Sequence[Part]) -> Ratio | None:
    """Numerators over denominators, each summed over independent batches."""
    trials = sum(_sum(tally, under) for tally, _, under in parts)
    if not trials:
        return None
    total, variance, seasons = sum(_sum(tally, over) for tally, over, _ in parts), 0.0, 1
    for tally, over, under in parts:
        counted = tally["seasons"] if "seasons" in under else tally.samples
        if counted > 1:
            # Residuals are taken `trials` times, to keep them whole: the terms are huge and all but cancel.
            squares = trials**2 * _product(tally, over, over) + total**2 * _product(tally, under, under)
            squares -= 2 * trials * total * _product(tally, over, under)
            residuals = trials * _sum(tally, over) - total * _sum(tally, under)
            variance += (counted * squares - residuals**2) / ((counted - 1) * trials**4)
            seasons += counted - 1
    return Ratio(total / trials, variance, trials, seasons)


def ratio(tally: Tally, over: Weights, under: Weights) -> Ratio | None:
    return pooled_ratio([(tally, over, under)])


def _of_sums(sums: Sums, seasons: int) -> Ratio | None:
    if not sums.cases:
        return None
    value = Fraction(sums.total, sums.cases)
    residuals = sums.total_squared - 2 * value * sums.total_by_cases + value**2 * sums.cases_squared
    squares = residuals * Fraction(seasons, seasons - 1) if seasons > 1 else 0
    return Ratio(float(value / PARTS), float(squares / (sums.cases * PARTS) ** 2), sums.cases, seasons)


def detail_rate(tally: Tally, key: str, risk: float = RISK, unit: int = 1) -> Estimate | None:
    return rate(_of_sums(tally.detail[key], tally.samples), risk, unit)


def detail_mean(tally: Tally, key: str, risk: float = RISK) -> Estimate | None:
    """Only the seasons that have a value show how it varies, and they may be few."""
    return mean(_of_sums(tally.detail[key], tally.detail[key].seasons), risk)


def clustered_ratio(clusters: Sequence[Sequence[Part]]) -> Ratio | None:
    """As `pooled_ratio`, where the clusters were themselves drawn at random.

    How they differ holds the luck of that draw as well as the luck of the cards.
    """
    ratios = [figure for parts in clusters if (figure := pooled_ratio(parts))]
    if not ratios:
        return None
    trials = sum(each.trials for each in ratios)
    value = sum(each.value * each.trials for each in ratios) / trials
    squares = sum(((each.value - value) * each.trials) ** 2 for each in ratios)
    return Ratio(value, squares * len(ratios) / max(len(ratios) - 1, 1) / trials**2, trials, len(ratios))


def unfinished_rate(tallies: Iterable[Tally]) -> Estimate | None:
    return rate(pooled_ratio([(tally, {"races": 1, "finished": -1}, {"races": 1}) for tally in tallies]))


def average(counts: Counter[int]) -> Ratio | None:
    """The mean of independent values, from their histogram."""
    seen = counts.total()
    if not seen:
        return None
    value = Fraction(sum(score * times for score, times in counts.items()), seen)
    squares = sum(score**2 * times for score, times in counts.items()) - seen * value**2
    return Ratio(float(value), float(squares / max(seen - 1, 1) / seen), seen, seen)


def mean(figure: Ratio | None, risk: float = RISK) -> Estimate | None:
    """Student's interval."""
    if figure is None:
        return None
    if figure.seasons < 2 or (not figure.variance and figure.seasons < _ENOUGH_SEASONS):
        return Estimate(figure.value, None, None)
    margin = critical_value(risk, figure.seasons) * math.sqrt(figure.variance)
    return Estimate(figure.value, figure.value - margin, figure.value + margin)


def rate(figure: Ratio | None, risk: float = RISK, unit: int = 1) -> Estimate | None:
    """Wilson's interval on the effective sample size. `unit` of the denominator make one trial."""
    if figure is None:
        return None
    if figure.seasons < 2:
        return Estimate(figure.value, None, None)
    share, spread = figure.value, critical_value(risk, figure.seasons) ** 2
    trials = share * (1 - share) / figure.variance if figure.variance else figure.trials / unit
    centre = (share * trials + spread / 2) / (trials + spread)
    margin = math.sqrt(spread * (share * (1 - share) * trials + spread / 4)) / (trials + spread)
    low = min(centre - margin, _rare_floor(share * trials, risk) / trials)
    high = max(centre + margin, 1 - _rare_floor((1 - share) * trials, risk) / trials)
    return Estimate(share, min(max(low, 0.0), share), max(min(high, 1.0), share))


def bounded(
    figure: Ratio | None, least: float, most: float, risk: float = RISK, unit: int = 1
) -> Estimate | None:
    """A figure that cannot leave a range is a rate on that range. At either end it is still uncertain."""
    if figure is None:
        return None
    span = most - least
    share = min(max((figure.value - least) / span, 0.0), 1.0)
    scaled = rate(figure._replace(value=share, variance=figure.variance / span**2), risk, unit)
    if scaled is None or scaled.low is None or scaled.high is None:
        return Estimate(figure.value, None, None)
    return Estimate(
        figure.value, figure.value + (scaled.low - share) * span, figure.value + (scaled.high - share) * span
    )


def _rare_floor(events: float, risk: float) -> float:
    """A bound for the mean behind a few events, where Wilson's is too bold.

    A Poisson count reaches k with a chance of at most mean^k / k!.
    """
    if events > 3.5:
        return math.inf
    return (risk * math.gamma(events + 1)) ** (1 / events) if events > 0.01 else 0.0


def best_over_worst(tally: Tally, counters: Sequence[str], risk: float = RISK) -> Estimate | None:
    """The largest counter over the smallest. All pairs are bounded at once, as any could be the two."""
    counts = [tally[name] for name in counters]
    if not min(counts):
        return None
    value = max(counts) / min(counts)
    if tally.samples < 2:
        return Estimate(value, None, None)
    critical = critical_value(risk / math.comb(len(counters), 2), tally.samples)
    low = high = 1.0
    for over, under in permutations(counters, 2):
        if pair := ratio(tally, {over: 1}, {under: 1}):
            factor = math.exp(min(critical * math.sqrt(pair.variance) / pair.value, 50))
            low, high = max(low, pair.value / factor), max(high, pair.value * factor)
    return Estimate(value, low, high)


def quantile(counts: Counter[int], share: float, risk: float = RISK) -> Estimate | None:
    """The smallest value with at least this share at or below it, between two order statistics."""
    values = sorted(counts)
    if not values:
        return None
    running = list(accumulate(counts[value] for value in values))
    total = running[-1]

    def at(rank: float) -> int | None:
        return (
            next((v for v, seen in zip(values, running, strict=True) if seen >= rank), None)
            if rank > 0
            else None
        )

    margin = NormalDist().inv_cdf(1 - risk / 2) * math.sqrt(total * share * (1 - share)) + 0.5
    middle = float(total * Fraction(str(share)))
    return Estimate(at(middle) or 0, at(middle - margin), at(middle + margin))


def quantiles(name: str, counts: Counter[int]) -> dict[str, Estimate | None]:
    return {f"{name}_{label}": quantile(counts, share) for label, share in _QUANTILES.items()}


def difference(after: Estimate | None, before: Estimate | None) -> Estimate | None:
    """Between independent figures, by Newcombe's rule, which keeps lopsided intervals lopsided."""
    if after is None or before is None:
        return None
    value = after.value - before.value
    if after.low is None or after.high is None or before.low is None or before.high is None:
        return Estimate(value, None, None)
    down = math.hypot(after.value - after.low, before.high - before.value)
    up = math.hypot(after.high - after.value, before.value - before.low)
    return Estimate(value, value - down, value + up)
