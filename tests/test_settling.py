"""Verdicts hold still: a study's own playing on and judging, with made-up races whose truth is known.

Every sweep here is a hard case, with one true figure exactly on its bound. For the manual's figures:
python tests/test_settling.py
"""

import math
import random
from collections import Counter
from dataclasses import dataclass, field
from statistics import NormalDist

import pytest
from pitstop.lab.verdicts.sweep import PlayedSweep
from reports.findings.trials import PlayLevel

from pitstop.lab.candidates.sweeps import points_of
from pitstop.lab.trials.design import TrialDesign
from pitstop.lab.trials.trial import Trial
from pitstop.options.request import Request, read_options
from pitstop.plugins.resolver import Resolver
from pitstop.studies import study_named
from simulator.rules import Rules
from simulator.stats.estimates import Estimate

GAMES, MOST_GAMES = 1000, 8000
BOUNDS = {"turns_each": 4, "margin": 4}  # the least that each may be
ERROR = 0.05  # of a figure from GAMES races
OPTIONS = {"strong": "sprinter", "casual": "sprinter", "games": GAMES, "most_games": MOST_GAMES}
OPTIONS["targets"] = ["none", *(f"{name}={bound}.." for name, bound in BOUNDS.items())]


def design_for(options):
    request = Request(study_named("balance"), read_options(study_named("balance"), options), Resolver())
    return TrialDesign(request, [Rules.of()], is_sweep=True)


DESIGN = design_for(OPTIONS)
SMALL_FIRST_LOOK = design_for(OPTIONS | {"games": None, "most_games": None})  # the same multiples, by default
POINTS = points_of(Rules.of(), ["wilds"], {"wilds": [4, 6, 10, 12]}, None)


@dataclass
class Sums:
    races: float
    totals: dict

    def __add__(self, other):
        return Sums(self.races + other.races, {it: self.totals[it] + other.totals[it] for it in BOUNDS})


@dataclass
class MadeUp(Trial):
    truth: dict = field(default_factory=dict)  # by line-up and player, then by metric

    def batches(self, names=None):
        batches = {}
        for (name, player), means in self.truth.items():
            part = self.parts.get(name, {}).get(player)
            races = GAMES * self.growth.get(name, 1) / (2 if name is PlayLevel.STRONG else 1)
            if races := races - (part.races if part else 0):
                batches[name, player] = races, means
        return batches

    def _figure(self, name, line_up, risk, player=None):
        if name not in BOUNDS:
            return None
        tally = self.tally(line_up) if player is None else self.parts[line_up][player]
        mean = tally.totals[name] / tally.races
        margin = NormalDist().inv_cdf(1 - risk / 2) * ERROR * math.sqrt(GAMES / tally.races)
        return Estimate(mean, mean - margin, mean + margin)


class Luck(random.Random):
    shared = None

    def play(self, batches):
        return [
            Sums(
                races, {it: self.gauss(races * means[it], ERROR * math.sqrt(GAMES * races)) for it in BOUNDS}
            )
            for races, means in batches
        ]


def hard_case(number):
    """For each metric and kind of play, the figure now and its slope."""
    rng = random.Random(number)
    checks = [(name, play) for name in BOUNDS for play in PlayLevel]
    lines = {check: (BOUNDS[check[0]] + rng.uniform(-0.6, 1.5), rng.uniform(-0.4, 0.4)) for check in checks}
    check = rng.choice(checks)
    lines[check] = BOUNDS[check[0]] - lines[check][1] * rng.choice(POINTS).offset, lines[check][1]
    return lines


def study(lines, seed, training_luck=0.0, design=DESIGN):
    rng, trials = Luck(seed), {}
    for point in POINTS:
        truth = {
            (play, player): {
                name: lines[name, play][0] + lines[name, play][1] * point.offset + rng.gauss(0, luck)
                for name in BOUNDS
            }
            for play, players, luck in ((PlayLevel.STRONG, 2, training_luck), (PlayLevel.CASUAL, 1, 0))
            for player in range(players)
        }
        trials[point.game] = MadeUp(point.rules, (), None, seed, GAMES, DESIGN.measures, truth=truth)
    sweep = PlayedSweep(design, 4, POINTS, trials, ordered=True)
    design.play(rng, list(trials.values()), sweep.in_doubt, to_top_up=lambda: sweep.to_top_up(sweep.offers()))
    return sweep.ruling(), {point.label: trials[point.game].growth for point in POINTS}


def clashes(verdicts):
    """The share of all pairs of runs that gave different decided verdicts."""
    counts = [count for verdict, count in Counter(verdicts).items() if verdict != "undecided"]
    return (sum(counts) ** 2 - sum(count**2 for count in counts)) / (len(verdicts) * (len(verdicts) - 1))


def verdicts(cases, runs, luck, design):
    return [
        [study(hard_case(case), case * runs + run, luck, design)[0].verdict for run in range(runs)]
        for case in range(cases)
    ]


def steady(turns, slope):
    return dict.fromkeys(hard_case(0), (6, 0)) | {("turns_each", PlayLevel.STRONG): (turns, slope)}


@pytest.mark.parametrize(
    ("training_luck", "design"),
    [(0, DESIGN), (0.15, DESIGN), pytest.param(0.15, SMALL_FIRST_LOOK, marks=pytest.mark.slow)],
)
def test_two_runs_seldom_give_different_decided_verdicts(training_luck, design):
    found = verdicts(15, 12, training_luck, design)
    assert sum(map(clashes, found)) / len(found) < 0.02
    counts = Counter(verdict for each in found for verdict in each)
    assert len(counts) >= 4
    assert counts.total() - counts["undecided"] > 30  # or there would be little that could clash


@pytest.mark.parametrize("design", [DESIGN, SMALL_FIRST_LOOK], ids=["even", "small first look"])
def test_looking_often_does_not_settle_a_figure_that_is_on_its_bound(design):
    rulings = [study(steady(4, -1), seed, design=design)[0] for seed in range(60)]
    undecided = [each for each in rulings if each.verdict == "undecided"]
    assert len(undecided) >= 58
    assert {each.between for each in undecided} == {("too many", "about right")}


def test_races_go_only_where_the_verdict_is_in_doubt_and_stop_when_it_is_settled():
    assert not any(study(steady(3.5, -1), 1)[1].values())
    ruling, growth = study(steady(3.84, -1), 1)
    assert ruling.verdict == "too many"
    assert 1 < growth.pop("8").pop(PlayLevel.STRONG) < MOST_GAMES / GAMES
    assert not any(growth.values())


def test_no_races_are_spent_on_what_the_strong_players_dispute():
    runs = [study(steady(4, -3), seed, training_luck=0.3) for seed in range(20)]
    disputed = [
        growth["8"]
        for ruling, growth in runs
        if [each.cause for each in ruling.questions] == ["strong players differ"]
    ]
    assert sum(not growth for growth in disputed) >= 5


if __name__ == "__main__":
    for luck in (0, 0.15):
        found = verdicts(100, 40, luck, SMALL_FIRST_LOOK)
        shares, undecided = list(map(clashes, found)), sum(each.count("undecided") for each in found) / 4000
        print(f"luck in training {luck:g}: {undecided:.0%} of runs are undecided", end="; ")
        print(f"{sum(shares) / 100:.2%} of pairs clash, and {max(shares):.1%} in the worst case")
