"""Whether a default study's strong players give the figures of players who have had 4 million lessons.

Usage: python benchmarks/settling.py FOLDER [SEED [FIRST..LAST]]

It draws 24 rule sets from the seed: two for each edition, goal and table size. Each changes one to three
settings, within the ranges that a sweep tries. The long trainings take half an hour of one core, and are kept
in FOLDER. They come from `pitstop train`, so they share neither their luck nor their pace with the study's.
"""

import random
import statistics
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pitstop
from pitstop.lab.candidates.sweeps import values_around
from pitstop.lab.trials import trials
from reports.findings.evidence import Figure
from reports.findings.targets import Status
from simulator.rules import EDITIONS, SETTINGS, Rules, Scope, Unplayable

LONG_TRAINING = 4_000_000
GAMES = 40_000  # of the players who had it


def draw(luck: random.Random, edition: str, players: int, by: str) -> dict:
    """Draw settings that make a game, and that matter to players with this goal."""
    printed = Rules.of(edition=edition, players=players)
    ignored = (Scope.RUNNING,) if by == "titles" else (Scope.RUNNING, Scope.SCORES)
    fixed = ("edition", "players", "decks", "dealer")
    names = [name for name, setting in SETTINGS.items() if name not in fixed and setting.scope not in ignored]
    now = printed.as_dict()
    others = {name: [value for value in values_around(printed, name) if value != now[name]] for name in names}
    while True:
        chosen = luck.sample(names, luck.randint(1, 3))
        settings = {name: luck.choice(others[name]) for name in chosen}
        with suppress(Unplayable):
            if printed.changed(**settings).as_played() != printed.as_played():
                return {"edition": edition, "players": players, **settings}


def long_trained(folder: Path, name: str, by: str, rules: dict) -> Path:
    weights = folder / f"{name}.npz"
    if not weights.exists():
        began = time.process_time()
        pitstop.train(by=by, lessons=LONG_TRAINING, games=1000, seed=1, save=weights, threads=1, **rules)
        weights.with_suffix(".seconds").write_text(str(time.process_time() - began))
    return weights


def default_study(by: str, rules: dict) -> tuple[pitstop.Result, float]:
    """Return a check-up, and the processor seconds that its training took with nothing in the cache."""
    seconds = []

    def timed(*arguments: object, train=trials.trained) -> object:
        began = time.process_time()
        players = train(*arguments)
        seconds.append(time.process_time() - began)
        return players

    with (
        TemporaryDirectory() as empty,
        patch("simulator.execution.cache_store.folder", lambda: Path(empty)),
        patch.object(trials, "trained", timed),
    ):
        return pitstop.balance(by=by, audience="strong", seed=2, threads=1, **rules), sum(seconds)


def judged(result: pitstop.Result) -> dict[str, Figure]:
    evidence = result.findings.evidence
    return {figure.metric: figure for figure in evidence.judged(evidence.present.name) if figure.estimate}


def compared(ours: Figure, theirs: Figure) -> str:
    if {ours.status, theirs.status} == {Status.HOLDS, Status.MISSED}:
        return "opposite"
    if None in (ours.low, ours.high, theirs.low, theirs.high):
        return "unbounded"
    return "overlap" if ours.low <= theirs.high and theirs.low <= ours.high else "apart"


def main(folder: Path, seed: int, first: int, last: int) -> None:
    folder.mkdir(exist_ok=True)
    luck = random.Random(seed)
    tables = list(product(range(2), EDITIONS, (2, 4, 6), ("wins", "titles")))
    drawn = [(by, draw(luck, edition, players, by)) for _, edition, players, by in tables]
    counts = Counter()
    costs = []
    for number, (by, rules) in list(enumerate(drawn, 1))[first - 1 : last]:
        weights = long_trained(folder, f"{seed}-{number}", by, rules)
        long = pitstop.balance(
            strong=weights, retune=False, audience="strong", games=GAMES, seed=1, threads=1, **rules
        )
        study, seconds = default_study(by, rules)
        learning = study.findings.evidence.samples[0].learning
        counts["inconclusive rule sets"] += not learning.settled
        costs.append(seconds / float(weights.with_suffix(".seconds").read_text()) * LONG_TRAINING)
        print(f"{number}. {rules}, for {by}: {learning.lessons:,} lessons, in the time of {costs[-1]:,.0f}")
        theirs = judged(long)
        for metric, ours in judged(study).items():
            outcome = compared(ours, theirs[metric]) if metric in theirs else "unbounded"
            counts[outcome] += 1
            if outcome != "overlap":
                print(f"    {outcome}: {metric} is {ours.estimate}, for {theirs.get(metric, ours).estimate}")
    print(dict(counts))
    print(f"The median training takes as long as {statistics.median(costs):,.0f} lessons, checks included.")


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    span = map(int, sys.argv[3].split("..")) if sys.argv[3:] else (1, 24)
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 2027, *span)
