"""Measures a player after each stage of its training, to see how far its figures still move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pitstop.plugins.resolver import Resolver
from pitstop.plugins.strategies import NamedStrategy
from reports.findings.learning import Movement
from simulator.execution.batch import Batch, OwnMetric, seed_for
from simulator.rules import Rules
from simulator.stats.estimates import Estimate, difference
from simulator.stats.metrics import Metric, cards_in_play

_LONG_SEASON = 100
_FEWEST_SEASONS = 30
_SMALL_SHARE = 0.05  # of a figure: a large one may move by this, though it is more than what matters
STILL = 0.5  # of what matters: a figure holds still if it has surely not moved by more


def batch_for(
    metric: Metric, player: NamedStrategy, rules: Rules, own: tuple[OwnMetric, ...], races: int
) -> Batch | None:
    """Make the races that measure a metric. They are on fixed deals. A card that is not in play has none."""
    strong = player.entrant(rules)
    first = rival = strong
    if metric.forbidden_card:
        if metric.forbidden_card not in cards_in_play(rules):
            return None
        first = replace(strong, forbidden_card=cards_in_play(rules)[metric.forbidden_card])
    elif metric.line_up != "equals":
        rival = Resolver().find("casual").entrant(rules)
    if metric.line_up == "long_season":
        rules = replace(rules, season_length=_LONG_SEASON)
    seasons = max(races // rules.season_length, _FEWEST_SEASONS)
    return Batch(
        rules,
        (first, *[rival] * (rules.players - 1)),
        seed_for(0, "movement"),
        seasons * rules.season_length,
        detailed=metric.line_up in ("equals", "long_season"),
        metrics=own if metric.line_up == "equals" else (),
    )


@dataclass(frozen=True)
class Trend:
    """One figure, after each of the last stages of a training."""

    metric: Metric
    figures: Sequence[Estimate]  # the latest last

    @property
    def is_moving(self) -> bool:
        tolerance = max(self.metric.matters, _SMALL_SHARE * abs(self.figures[-1].value))
        return self._sure_change() > STILL * tolerance

    @property
    def movement_left(self) -> float:
        """How far more lessons might yet take the figure."""
        return max(abs(self.figures[-1].value - figure.value) for figure in self.figures)

    def as_finding(self) -> Movement:
        metric = self.metric
        latest = self.figures[-1]
        return Movement(
            label=metric.label,
            unit=metric.unit,
            before=max(self.figures, key=lambda figure: abs(figure.value - latest.value)),
            after=latest,
            card=metric.card,
            aspect=metric.aspect,
            metric=metric.name,
            matters=metric.matters,
            own=metric.own,
        )

    def _sure_change(self) -> float:
        """The largest change up to the latest figure, less all that the luck of the races could explain."""
        changes = filter(None, (difference(self.figures[-1], figure) for figure in self.figures[:-1]))
        return max((max(change.low or 0.0, -(change.high or 0.0)) for change in changes), default=0.0)
