"""Remakes strategies/weights/, for each edition, table size and goal.

Usage: python benchmarks/train_master.py [spanish:4:wins english:2:titles ...]

The same commands give the same weights on any processor. A player for titles starts from the one for wins,
and must then hold still among its equals. Each file then notes how far more lessons would move its figures.
"""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pitstop.lab.training.movement import Trend, trends_of
from pitstop.options.targets import DEFAULTS
from pitstop.plugins.resolver import Resolver
from pitstop.plugins.strategies import NamedStrategy
from pitstop.running import open_runner
from simulator.execution.runner import Runner
from simulator.execution.watcher import Watcher
from simulator.rules import Rules
from simulator.stats.metrics import METRICS
from strategies.learner.averaging import Leg
from strategies.learner.training import Rivals, Training
from strategies.learner.weights import Weights, file_name

FOLDER = Path(__file__).parent.parent / "strategies" / "weights"
MILLIONS = {
    "wins": {2: 30, 3: 10, 4: 16, 5: 6, 6: 5},
    "titles": {2: 10, 3: 6, 4: 10, 5: 4, 6: 3},
}
LEG, PACE = 125_000, 0.3  # of the last lessons, whose weights are averaged
LEGS_TO_SETTLE, LEGS_TO_CHECK = 7, 2
MEASURING_RACES = 12_000
TARGETS = [target.metric for target in DEFAULTS]


def pool(edition: str, players: int, by: str) -> list[str]:
    """The tables that take seasons in turn.

    With too few experts, a player for titles does not learn to tell the tables apart. With too many it
    expects them, and a rival can profit by that: soonest in the Spanish edition, and at a table of two.
    """
    if by == "wins" or (edition, players) == ("spanish", 2):
        return ["self"] * 3 + ["expert"]
    return ["self"] + ["expert"] * (1 if edition == "spanish" else players - 1)


def train(edition: str, players: int, by: str) -> Weights:
    words = ["pitstop", "train", "--edition", edition, "--players", str(players), "--by", by]
    words += [word for rival in pool(edition, players, by) for word in ("--against", rival)]
    words += ["--start", "master(titles=false)" if by == "titles" else "none"]
    words += ["--lessons", f"{MILLIONS[by][players]}M", "--games", "20k", "--seed", "1"]
    with TemporaryDirectory() as folder:
        saved = Path(folder, "weights.npz")
        subprocess.run([sys.executable, "-m", *words, "--save", str(saved)], check=True)
        return Weights.read(saved)


def master_with(weights: Weights) -> NamedStrategy:
    return replace(Resolver().find("master"), weights=weights)


def trained_on(
    runner: Runner, weights: Weights, rules: Rules, tables: tuple[Rivals, ...], legs: int
) -> Weights:
    """Go on for some legs, and average the weights of all but the first quarter."""
    averages = []
    for leg in range(legs):
        training = Training(
            rules, master_with(weights).entrant(rules), tables, LEG, PACE, seed=100 * legs + leg
        )
        [(weights, average)] = runner.run([Leg(training, is_first=False)])
        averages.append(average)
    return Weights.mean_of(averages[legs // 4 :])


def trends_between(runner: Runner, weights: Weights, further: Weights, rules: Rules) -> list[Trend]:
    stages = [(master_with(further), MEASURING_RACES), (master_with(weights), MEASURING_RACES)]
    metrics = [metric for metric in METRICS.values() if metric.line_up in ("equals", "skill")]
    return trends_of(runner, stages, rules, [it.for_titles if weights.titles else it for it in metrics])


def with_movement(weights: Weights, trends: list[Trend]) -> Weights:
    return weights.noting(movement={trend.metric.name: round(trend.movement_left, 5) for trend in trends})


def settled(runner: Runner, weights: Weights, rules: Rules) -> Weights:
    """Seasons among experts teach a player for titles to pit more than pays among its equals.

    Unlearning that costs titles among experts, so it is done only where it moves a target's figure.
    """
    equals = (None,) * (rules.players - 1)
    if weights.titles:
        experts = (Resolver().find("expert").entrant(rules),) * (rules.players - 1)
        tables = (equals,) if rules.players == 2 else (equals, equals, equals, experts)
        further = trained_on(runner, weights, rules, tables, LEGS_TO_SETTLE)
        trends = trends_between(runner, weights, further, rules)
        if all(trend.holds_still for trend in trends if trend.metric.name in TARGETS):
            return with_movement(weights, trends)
        weights = further
    further = trained_on(runner, weights, rules, (equals,), LEGS_TO_CHECK)
    return with_movement(weights, trends_between(runner, weights, further, rules))


def remake(runner: Runner, edition: str, players: int, by: str) -> None:
    weights = settled(runner, train(edition, players, by), Rules.of(edition=edition, players=players))
    weights = weights.noting(command=f"python benchmarks/train_master.py {edition}:{players}:{by}")
    (FOLDER / file_name(edition, players, by == "titles")).write_bytes(weights.to_bytes())


if __name__ == "__main__":
    everything = [
        f"{edition}:{players}:{by}"
        for by in MILLIONS
        for edition in ("spanish", "english")
        for players in range(2, 7)
    ]
    with open_runner(Watcher(), threads=1) as one_core:
        for cell in sys.argv[1:] or everything:
            edition, players, by = cell.split(":")
            remake(one_core, edition, int(players), by)
