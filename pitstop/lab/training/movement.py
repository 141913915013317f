"""Measures a player after each stage of its training, to see how far its figures still move.

The constants were fitted on rule sets other than those of `benchmarks/settling.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pitstop.lab.measures import batch_for
from pitstop.plugins.resolver import Resolver
from pitstop.plugins.strategies import NamedStrategy
from reports.findings.learning import Movement
from simulator.execution.batch import Batch, OwnMetric, seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.estimates import RISK, Estimate, difference
from simulator.stats.metrics import Metric, cards_in_play
from simulator.stats.tally import Tally

RECENT_STAGES = 3  # the latest included. Each stage before them counts half as much as the next
_SMALL_SHARE = 0.05  # of a large figure: a change is small up to this, even if it is more than what matters
_UNSEEN = 0.5  # of a small change: so far may a figure that holds still yet drift in a long training
_IN_CARD_PLAY = 2  # times as much is small, since how often a card is played turns on near ties in value
_ONE_STANDARD_ERROR = 0.5  # of the margin of a 95% interval
_FEWEST_SEASONS = 10


@dataclass(frozen=True)
class Trend:
    """One figure, after each stage of a training."""

    metric: Metric
    figures: Sequence[Estimate]  # the latest last

    @property
    def holds_still(self) -> bool:
        return self._change(luck=1.0) <= self._tolerance

    @property
    def is_unknown(self) -> bool:
        """Whether it has lately moved so much that nothing can be said of where it will end."""
        recent = replace(self, figures=self.figures[-RECENT_STAGES:])
        return recent._change(luck=1.0) > 2 * self._tolerance

    @property
    def movement_left(self) -> float:
        """Estimate how far more lessons might yet take the figure."""
        value = self.figures[-1].value
        unseen = _UNSEEN * self._small_change
        if self.metric.unit == "%" and not self.metric.forbidden_card:  # what never happens cannot drift
            unseen = min(unseen, abs(value) / 2, abs(1 - value) / 2)
        return self._change(luck=_ONE_STANDARD_ERROR) + unseen

    def as_finding(self) -> Movement:
        metric = self.metric
        latest = self.figures[-1]
        return Movement(
            label=metric.label,
            unit=metric.unit,
            before=max(self.figures[-RECENT_STAGES:], key=lambda figure: abs(figure.value - latest.value)),
            after=latest,
            card=metric.card,
            aspect=metric.aspect,
            metric=metric.name,
            matters=metric.matters,
            own=metric.own,
        )

    @property
    def _small_change(self) -> float:
        is_card_play = self.metric.aspect == "played" or self.metric.name == "least_played"
        small = max(self.metric.matters, _SMALL_SHARE * abs(self.figures[-1].value))
        return small * _IN_CARD_PLAY if is_card_play else small

    @property
    def _tolerance(self) -> float:
        """A new way to play shows first in the length of a race, so that must hold stiller than the rest."""
        return self._small_change / 2 if self.metric.name == "turns_each" else self._small_change

    def _change(self, luck: float) -> float:
        """Find the largest change up to the latest figure, less this share of its margin of error."""
        largest = 0.0
        for stages_ago, earlier in enumerate(reversed(self.figures[:-1]), 1):
            change = difference(self.figures[-1], earlier)
            if change and change.low is not None and change.high is not None:
                margin = change.value - change.low if change.value > 0 else change.high - change.value
                weight = 0.5 ** max(stages_ago + 1 - RECENT_STAGES, 0)
                largest = max(largest, weight * (abs(change.value) - luck * margin))
        return largest


def trends_of(
    runner: Runner,
    stages: Sequence[tuple[NamedStrategy, int]],
    rules: Rules,
    metrics: Sequence[Metric],
    own: tuple[OwnMetric, ...] = (),
) -> list[Trend]:
    """Measure each stage's player in its number of races. A metric with no figure here has no trend."""
    measurable = [metric for metric in metrics if metric.forbidden_card in (None, *cards_in_play(rules))]
    line_ups = {metric.line_up: metric for metric in measurable}
    batches = [
        (line_up, _batch_for(metric, player, rules, own, races))
        for line_up, metric in line_ups.items()
        for player, races in stages
    ]
    played: dict[str, list[tuple[Tally, Rules]]] = {line_up: [] for line_up in line_ups}
    for (line_up, batch), tally in zip(batches, runner.play([batch for _, batch in batches]), strict=True):
        played[line_up].append((tally, batch.rules))
    trends = []
    for metric in measurable:
        figures = [metric.formula(tally, its_rules, RISK) for tally, its_rules in played[metric.line_up]]
        if figures[-1]:
            trends.append(Trend(metric, [figure for figure in figures if figure]))
    return trends


def _batch_for(
    metric: Metric, player: NamedStrategy, rules: Rules, own: tuple[OwnMetric, ...], races: int
) -> Batch:
    """The deals are fixed, so that the races need never be played twice."""
    batch = batch_for(metric, rules, player, Resolver().find("casual"), own)
    season = batch.rules.season_length
    return replace(batch, seed=seed_for(0, "movement"), games=max(races // season, _FEWEST_SEASONS) * season)
