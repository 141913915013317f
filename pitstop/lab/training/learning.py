"""Has trainings done on the workers, unless the store holds their weights."""

from collections.abc import Sequence
from dataclasses import replace

from pitstop.plugins.strategies import NamedStrategy
from simulator.errors import PitstopError
from simulator.execution.batch import seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules, Scope
from strategies.learner.training import LESSONS_A_RACE, Stage, Training
from strategies.learner.weights import SUFFIX, Weights

_LESSONS_A_STAGE = 100_000  # about a second, for the progress bar
_ADAPTING_PACE = 0.25
BRIEF_LESSONS, _LONG_LESSONS = 120_000, 500_000  # to adapt to other counts of cards, and to other rules


def _stored(runner: Runner, key: str) -> Weights | None:
    content = runner.store and runner.store.read(key + SUFFIX)
    if not content:
        return None
    try:
        return Weights.from_bytes(content, key + SUFFIX)
    except PitstopError:
        runner.watcher.warn(f"The stored weights {key}{SUFFIX} are damaged, so they are trained again.")
        return None


def _keep(runner: Runner, key: str, weights: Weights) -> Weights:
    if runner.store:
        runner.store.write(key + SUFFIX, weights.to_bytes())
    return weights


def train_all(runner: Runner, trainings: Sequence[Training]) -> list[Weights]:
    """Side by side, a few for each worker at a time. One that is asked for twice is done once."""
    wanted = {training.key(): training for training in trainings}
    weights = {key: found for key in wanted if (found := _stored(runner, key))}
    runner.watcher.advance(sum(wanted[key].lessons for key in weights) // LESSONS_A_RACE)
    missing = [key for key in wanted if key not in weights]
    stages = (Stage(wanted[key], None, wanted[key].lessons) for key in missing)
    for key, progress in zip(missing, runner.results(stages), strict=True):
        weights[key] = _keep(runner, key, wanted[key].weights(progress))
    return [weights[training.key()] for training in trainings]


def train_with_snapshots(runner: Runner, training: Training, marks: Sequence[int]) -> list[Weights]:
    """The weights after each of these numbers of lessons, the last of which is all of them."""
    keys = [f"{training.key()}-{mark}" for mark in marks[:-1]] + [training.key()]
    snapshots = [found for key in keys if (found := _stored(runner, key))]
    if len(snapshots) == len(keys):
        runner.watcher.advance(training.lessons // LESSONS_A_RACE)
        return snapshots
    snapshots, progress, done = [], None, 0
    for key, mark in zip(keys, marks, strict=True):
        for until in [*range(done + _LESSONS_A_STAGE, mark, _LESSONS_A_STAGE), mark]:
            [progress], done = runner.run([Stage(training, progress, until, done)]), until
        assert progress
        snapshots.append(_keep(runner, key, training.weights(progress)))
    return snapshots


def lessons_to_adapt(rule_sets: Sequence[Rules], titles: bool) -> int:
    """One number for all the arms of a study, so that none gains by more practice."""
    # Other counts of cards are soon learnt, and scores are nothing to one who races to win.
    ignored = (Scope.BOX, Scope.RUNNING) if titles else (Scope.BOX, Scope.RUNNING, Scope.SCORES)
    return BRIEF_LESSONS if all(rules.is_printed(*ignored) for rules in rule_sets) else _LONG_LESSONS


def adapting(learner: NamedStrategy, rules: Rules, lessons: int, seed: int) -> Training:
    self_play = ((None,) * (rules.players - 1),)
    return Training(rules, learner.entrant(rules), self_play, lessons, _ADAPTING_PACE, seed)


def adapted(
    runner: Runner, learner: NamedStrategy, rule_sets: Sequence[Rules], lessons: int, seed: int, players: int
) -> list[tuple[NamedStrategy, ...]]:
    """For each rule set, so many players, each of which has adapted to it by self-play on luck of its own."""
    trainings = [
        adapting(learner, rules, lessons, seed_for(seed, "adapt", rules.as_played(), number))
        for rules in rule_sets
        for number in range(players)
    ]
    weights = iter(train_all(runner, trainings))
    return [tuple(replace(learner, weights=next(weights)) for _ in range(players)) for _ in rule_sets]
