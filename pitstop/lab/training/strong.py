"""The strong player for any rules and goal: it trains in doubling stages until its figures hold still.

Nothing here depends on a study's seed, so every stage, and the races that measure it, are kept in the user's
cache for the next question about the same rules.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pitstop.lab.training import movement
from pitstop.lab.training.challenge import MOST_RACES, Challenge, routines_for, seated
from pitstop.lab.training.essentials import is_printed, rules_to_learn
from pitstop.lab.training.learning import train_all
from pitstop.lab.training.movement import Trend, batch_for
from pitstop.plugins.strategies import NamedStrategy
from pitstop.version import __version__
from reports.findings.codec import from_data, to_data
from reports.findings.learning import Challenger, Learning
from simulator.execution.batch import BEHAVIOUR, Batch, OwnMetric, key_for, seed_for
from simulator.execution.cache_store import CacheStore
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.estimates import RISK
from simulator.stats.metrics import Metric, metrics_for
from simulator.values import key_of
from strategies.learner.training import LESSONS_A_RACE, Training
from strategies.learner.weights import SUFFIX, Weights

FIRST_STAGE = 31_250
MOST_LESSONS = 4_000_000
_USUAL_LESSONS = 250_000  # for the progress bar
_STAGES_COMPARED = 2
_PACE = 1.0
_MEASURING_RACES = 6000
_MOST_RIVALS = 3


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
        return "titles" if self.player.untrained(self.rules).parameters.get("titles") else "wins"

    @property
    def takes_training(self) -> bool:
        return self.player.learns and (bool(self.lessons) or at_hand(self.player, self.rules).rough)

    def file_name(self) -> str:
        """Name the trained player by all that decides it."""
        start = self.player.entrant(self.rules)
        method = [__version__, BEHAVIOUR, FIRST_STAGE, MOST_LESSONS, _PACE, _MEASURING_RACES, movement.STILL]
        metrics = [(metric.name, metric.matters) for metric in self.metrics]
        own = [metric.identity() for metric in self.own]
        facts = [method, self.rules.as_played(), start.identity(), metrics, own, self.lessons]
        return key_for(facts, self.rules, [start], self.own) + SUFFIX


@dataclass(frozen=True)
class StrongPlayers:
    copies: tuple[NamedStrategy, ...]  # they share a study's races equally
    # By metric: how far more lessons might move the figure. It is infinite where the limit came first.
    movement: Mapping[str, float]
    learning: Learning | None  # None if no training was needed
    rough: bool  # they have not been trained for these rules, and should be


def at_hand(player: NamedStrategy, rules: Rules) -> StrongPlayers:
    """Take the nearest shipped player as it comes, whatever the cache holds."""
    is_shipped = player.built_in and player.weights is None
    is_settled = is_shipped and is_printed(rules_to_learn(rules, Need(player, rules).by))
    return StrongPlayers((player,), {}, None, rough=player.learns and not is_settled)


def races_to_train(needs: Sequence[Need]) -> int:
    """Estimate how long `trained` will take, as a number of races."""
    to_train = [need for need in needs if need.takes_training and not _kept(CacheStore(), need)]
    return sum(need.lessons or _USUAL_LESSONS for need in to_train) // LESSONS_A_RACE


def trained(runner: Runner, needs: Sequence[Need]) -> list[StrongPlayers]:
    """Train a player for each need, side by side, or find it in the cache."""
    store = CacheStore(runner.store)
    runner = runner.with_store(store)
    found = [
        _kept(store, need) if need.takes_training else at_hand(need.player, need.rules) for need in needs
    ]
    going = {place: _Practice(need) for place, need in enumerate(needs) if not found[place]}
    while going:
        _next_stage(runner, list(going.values()))
        for place, practice in list(going.items()):
            if weights := practice.outcome(runner):
                store.write(practice.need.file_name(), weights.to_bytes())
                found[place] = _players_with(weights, practice.need)
                del going[place]
    return [players for players in found if players]


def _kept(store: CacheStore, need: Need) -> StrongPlayers | None:
    name = need.file_name()
    return store.read(name, lambda content: _players_with(Weights.from_bytes(content, name), need))


def _players_with(weights: Weights, need: Need) -> StrongPlayers:
    labels = tuple(variant.label for variant in need.rules.variants)
    learning = replace(from_data(weights.about["learning"], Learning), variants=labels)
    player = replace(need.player, weights=weights, file=None)
    return StrongPlayers((player,), weights.about["movement"], learning, rough=False)


def _next_stage(runner: Runner, practices: Sequence["_Practice"]) -> None:
    """Give each player its next lessons, and then play the races that measure it."""
    trainings = [practice.next_training() for practice in practices]
    for practice, [weights] in zip(practices, train_all(runner, trainings), strict=True):
        practice.stages.append(replace(practice.need.player, weights=weights, file=None))


class _Practice:
    """One player on its way through the stages."""

    def __init__(self, need: Need) -> None:
        self.need = need
        self.stages: list[NamedStrategy] = []  # the player after each stage so far
        self._rules = rules_to_learn(need.rules, need.by)
        self._winners: list[Challenger] = []  # that beat it after the last stage
        # The lessons that it has had after each stage.
        self._totals = [need.lessons or MOST_LESSONS]
        while self._totals[0] >= 2 * FIRST_STAGE or len(self._totals) < _STAGES_COMPARED:
            self._totals.insert(0, self._totals[0] // 2)
        known = metrics_for([self._rules])
        played = [f"{key_of(self._rules.card_names()[card])}_played" for card in self._rules.acting_cards()]
        always = {name: known[name] for name in ("turns_each", *played)}
        self._metrics = [*(always | {metric.name: metric for metric in need.metrics}).values()]

    @property
    def _lessons(self) -> int:
        return self._totals[len(self.stages) - 1] if self.stages else 0

    def next_training(self) -> Training:
        rules = self._rules
        player = self.stages[-1] if self.stages else self.need.player
        self_play = (None,) * (rules.players - 1)
        with_winners = [(seated(winner, player, rules), *self_play[1:]) for winner in self._winners]
        lessons = self._totals[len(self.stages)] - self._lessons
        seed = seed_for(self._lessons, "practice")
        pool = (self_play, *with_winners)
        return Training(rules, player.entrant(rules), pool, lessons, _PACE, seed, routines_for(rules))

    def outcome(self, runner: Runner) -> Weights | None:
        """Check the latest stage. If it is the last, return its weights with a note of how it stands."""
        if len(self.stages) < _STAGES_COMPARED:
            return None
        player = self.stages[-1]
        challenge = Challenge(runner, self._rules, self.need.by, MOST_RACES, seed_for(0, "challenge"))
        shares = challenge.shares([player])
        self._winners = [rival for rival in shares if challenge.is_beaten_by(shares[rival])][:_MOST_RIVALS]
        is_at_limit = len(self.stages) == len(self._totals)
        if not is_at_limit and (self.need.lessons or self._winners):
            return None
        moving = {trend.metric.name: trend for trend in self._trends(runner, self._rules) if trend.is_moving}
        if moving and not is_at_limit:
            return None
        best = next(iter(shares))
        learning = Learning(
            variants=(),
            players=self._rules.players,
            by=self.need.by,
            lessons=self._lessons,
            settled=not self._winners and not moving,
            challenger=best,
            share=shares[best],
            beaten=bool(self._winners),
            moving=next(iter(moving.values())).as_finding() if moving else None,
        )
        left = {trend.metric.name: trend.movement_left for trend in self._trends(runner, self.need.rules)}
        left |= dict.fromkeys(
            [metric.name for metric in self._metrics] if self._winners else moving, math.inf
        )
        assert player.weights
        return player.weights.noting(learning=to_data(learning), movement=left)

    def _trends(self, runner: Runner, rules: Rules) -> list[Trend]:
        stages = self.stages[-_STAGES_COMPARED:]
        batches: dict[tuple[str, int], Batch] = {}
        for metric in self._metrics:
            for place, player in enumerate(stages):
                if (metric.line_up, place) not in batches and (
                    batch := batch_for(metric, player, rules, self.need.own, _MEASURING_RACES)
                ):
                    batches[metric.line_up, place] = batch
        tallies = dict(zip(batches, runner.play(list(batches.values())), strict=True))
        trends = []
        for metric in self._metrics:
            keys = [key for key in batches if key[0] == metric.line_up]
            figures = [metric.formula(tallies[key], batches[key].rules, RISK) for key in keys]
            if figures and all(figures):
                trends.append(Trend(metric, [figure for figure in figures if figure]))
        return trends
