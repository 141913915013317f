"""The strong player for any rules and goal: it trains in doubling stages until its figures hold still.

Nothing here depends on a study's seed, so each stage, and the races that measure it, are kept in the user's
cache for the next question about the same rules.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pitstop.lab.training.essentials import goal_of, is_printed, rules_to_learn
from pitstop.lab.training.trainee import Trainee
from pitstop.plugins.strategies import NamedStrategy
from pitstop.version import __version__
from reports.findings.codec import from_data
from reports.findings.learning import Learning
from simulator.execution.batch import BEHAVIOUR, OwnMetric, key_for
from simulator.execution.cache_store import CacheStore
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.metrics import Metric
from strategies.learner.averaging import Leg
from strategies.learner.training import LESSONS_A_RACE
from strategies.learner.weights import Weights, printed_weights

_METHOD = 2  # raise it with any change to the stages or their checks, or the cache would hide the change
_USUAL_LESSONS = 1_000_000  # take as long as a training, with the races that check it


@dataclass(frozen=True)
class Need:
    """A strong player that a study needs for one rule set."""

    player: NamedStrategy  # with its goal set. One that does not learn is taken as it is
    rules: Rules
    metrics: tuple[Metric, ...] = ()  # the figures that the answer rests on
    own: tuple[OwnMetric, ...] = ()  # the code of the user's metrics among them
    lessons: int | None = None  # fixes the number

    @property
    def by(self) -> str:
        return goal_of(self.player, self.rules)

    @property
    def takes_training(self) -> bool:
        return self.player.learns and (bool(self.lessons) or at_hand(self.player, self.rules).rough)

    def trainee(self) -> Trainee:
        return Trainee(self.player, self.rules, self.metrics, self.own, self.lessons)

    def file_name(self) -> str:
        """Name the trained player by all that decides it."""
        start = self.player.entrant(self.rules)
        metrics = [(metric.name, metric.matters) for metric in self.metrics]
        own = [metric.identity() for metric in self.own]
        facts = [self.rules.as_played(), start.identity(), metrics, own, self.lessons]
        return key_for([__version__, BEHAVIOUR, _METHOD, *facts], self.rules, [start], self.own) + ".player"


@dataclass(frozen=True)
class Prepared:
    """A strategy as it sits down to play one rule set."""

    strategy: NamedStrategy
    # By metric: how far more lessons might move the figure. It is infinite where the limit came first.
    movement: Mapping[str, float]
    learning: Learning | None  # None if no training was needed
    rough: bool  # it has not been trained for these rules, and should be


def at_hand(player: NamedStrategy, rules: Rules) -> Prepared:
    """Take the nearest shipped player as it comes, whatever the cache holds."""
    by = goal_of(player, rules)
    is_shipped = player.learns and player.built_in and player.weights is None
    if is_shipped and is_printed(rules_to_learn(rules, by)):
        movement = printed_weights(rules, by == "titles").about.get("movement", {})
        return Prepared(player, movement, None, rough=False)
    return Prepared(player, {}, None, rough=player.learns)


def trained(runner: Runner, needs: Sequence[Need]) -> list[Prepared]:
    """Train a player for each need, side by side, or find it in the cache."""
    store = CacheStore(runner.store)
    runner = runner.with_store(store)
    found = [_ready(store, need) for need in needs]
    trainees = {place: need.trainee() for place, need in enumerate(needs) if not found[place]}
    with runner.watcher.training(races_to_train([needs[place] for place in trainees])):
        while trainees:
            _train_one_leg(runner, list(trainees.values()))
            for place, trainee in list(trainees.items()):
                if trainee.outcome:
                    store.write(needs[place].file_name(), trainee.outcome.to_bytes())
                    found[place] = _prepared_with(trainee.outcome, needs[place])
                    del trainees[place]
    return [player for player in found if player]


def trained_further(runner: Runner, need: Need, stages: Mapping[int, NamedStrategy]) -> Prepared:
    """Check a player that was trained elsewhere, given its stages by their lessons, and go on if need be."""
    runner = runner.with_store(CacheStore(runner.store))
    trainee = need.trainee()
    trainee.go_on_from(runner, stages)
    while not trainee.outcome:
        _train_one_leg(runner, [trainee])
    return _prepared_with(trainee.outcome, need)


def races_to_train(needs: Sequence[Need]) -> int:
    """Estimate how long `trained` will take, as a number of races."""
    to_train = [need for need in needs if not _ready(CacheStore(), need)]
    return sum(need.lessons or _USUAL_LESSONS for need in to_train) // LESSONS_A_RACE


def tasks_to_compile(needs: Sequence[Need]) -> Iterator[Leg]:
    """Yield tasks for `Runner.expect`, so that the trainer is compiled beside the engine."""
    return (need.trainee().next_leg() for need in needs if need.takes_training)


def _train_one_leg(runner: Runner, trainees: Sequence[Trainee]) -> None:
    """Give each its next leg. Those that share a player share the leg."""
    legs = [trainee.next_leg() for trainee in trainees]
    # With the longest first, the workers finish at about the same time.
    distinct = sorted({leg.name: leg for leg in legs}.values(), key=lambda leg: -leg.cost)
    results = dict(zip((leg.name for leg in distinct), runner.kept_results(distinct), strict=True))
    for trainee, leg in zip(trainees, legs, strict=True):
        trainee.finish_leg(runner, results[leg.name])


def _ready(store: CacheStore, need: Need) -> Prepared | None:
    if not need.takes_training:
        return at_hand(need.player, need.rules)
    name = need.file_name()
    return store.read(name, lambda content: _prepared_with(Weights.from_bytes(content, name), need))


def _prepared_with(weights: Weights, need: Need) -> Prepared:
    labels = tuple(variant.label for variant in need.rules.variants)
    learning = replace(from_data(weights.about["learning"], Learning), variants=labels)
    player = replace(need.player, weights=weights, file=None)
    return Prepared(player, weights.about["movement"], learning, rough=False)
