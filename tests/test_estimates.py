"""Intervals must cover the truth about 95 times in 100, which a long run stands for."""

from collections import Counter

import numpy as np
import pytest

from pitstop.lab.figures import seats_of
from pitstop.plugins.resolver import Resolver
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk
from simulator.stats import estimates, metrics
from simulator.stats.estimates import Estimate, Ratio

SEEDS = 600


def tally_of(rules, entrants, seed, games):
    return Chunk(Batch(rules, entrants, seed, games)).play().tally


def figures(tally, rules):
    found = {name: metrics.METRICS[name].formula(tally, rules, 0.05) for name in metrics.ALWAYS_COUNTED}
    found |= {by: metrics.entrant_score(tally, 0, by) for by in metrics.SCORES}
    found |= {"season": metrics.season_score(tally, 0), "median": estimates.quantile(tally.lengths, 0.5)}
    return found | {"seat": seats_of(tally, rules)[0].win_rate}


def covers(estimate, truth):
    return estimate.low <= truth <= estimate.high


@pytest.mark.parametrize(
    ("names", "settings"),
    [
        (["blocker", "sprinter"], {"edition": "english"}),  # 0.3% of its races stall: a rare event
        (["blocker", "sprinter", "sprinter", "casual"], {"dealer": "winner"}),
    ],
)
def test_intervals_from_200_races_are_honest(names, settings):
    rules, entrants = Resolver().line_up(names, settings)
    truth = figures(tally_of(rules, entrants, SEEDS, 600_000), rules)
    covered = Counter()
    for seed in range(SEEDS):
        for name, estimate in figures(tally_of(rules, entrants, seed, 200), rules).items():
            covered[name] += covers(estimate, truth[name].value) / SEEDS
    assert min(covered.values()) > 0.92, covered
    # Rare and whole-numbered figures have to err on the safe side. The others must not be too wide.
    assert max(covered[name] for name in ("turns", "wins", "points", "season", "seat")) < 0.985, covered


def test_best_over_worst_of_six_equals_covers_one():
    rules, entrants = Resolver().line_up(["sprinter"], {"players": 6})
    chairs = [f"wins.{entrant}" for entrant in range(6)]
    ratios = [estimates.best_over_worst(tally_of(rules, entrants, seed, 500), chairs) for seed in range(300)]
    assert np.mean([covers(each, 1) for each in ratios]) > 0.93


@pytest.mark.parametrize("expected", [0.05, 0.17, 0.5, 1, 3])
def test_rare_events_are_covered(expected):
    trials = 10_000
    seen = np.random.default_rng(1).poisson(expected, 2000)
    rates = {n: estimates.rate(Ratio(n / trials, 0.0, trials, trials)) for n in set(seen.tolist())}
    assert np.mean([covers(rates[n], expected / trials) for n in seen.tolist()]) > 0.93
    assert rates[0].high > 0


def test_one_season_gives_values_and_no_bounds():
    rules, entrants = Resolver().line_up(["sprinter"], {})
    tally = tally_of(rules, entrants, 1, 7)
    assert metrics.entrant_score(tally, 0, "wins")[1:] == (None, None)
    assert metrics.entrant_score(tally, 0, "titles") is None


def test_the_series_for_students_t_meets_the_exact_value():
    assert estimates.critical_value(0.05, 501) == pytest.approx(estimates.critical_value(0.05, 500), abs=1e-4)
    assert estimates.critical_value(0.05, 20) == pytest.approx(2.093, abs=1e-3)


def test_a_difference_adds_its_margins_in_quadrature():
    assert estimates.difference(Estimate(10, 7, 13), Estimate(2, -2, 6)) == (8, 3, 13)
