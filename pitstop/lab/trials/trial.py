"""One rule set, played by one group: its line-ups, their tallies, and the figures that those give."""

import functools
import math
import operator
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from pitstop.lab.figures import figures_by_seat_and_card, in_order, player_of
from pitstop.lab.measures import EQUALS, batch_for, rules_for
from pitstop.lab.training.strong import Prepared
from pitstop.lab.trials.design import Design, is_judged, is_measured
from reports.findings.evidence import Doubt, Figure, Sample
from reports.findings.groups import Play
from reports.findings.targets import RISK_OF_A_CLAIM, Target, miss_at
from simulator.execution.batch import Batch, seed_for
from simulator.rules import Rules
from simulator.stats.estimates import RISK, Estimate
from simulator.stats.metrics import STALLING, Metric, cards_in_play
from simulator.stats.tally import Tally

FIRST_LOOK = 1000  # races, which also show whether more are affordable
_AFFORDABLE_TURNS = 50  # in a race; rules that drag on past this get fewer races


@dataclass(eq=False)
class Trial:
    design: Design
    rules: Rules
    play: Play
    seed: int
    player: Prepared
    wanted: dict[str, int]  # races, by line-up. Trials that have the same seed share it, and so keep in step
    tallies: dict[str, Tally] = field(default_factory=dict)  # by line-up
    _affordable: float | None = None  # the share of the wanted races that it plays
    _figures: dict[str, dict[str, Figure]] = field(default_factory=dict)  # by line-up, until it plays on

    @functools.cached_property
    def metrics(self) -> dict[str, Metric]:
        """Those that mean something for this group."""
        metrics = (it for it in self.design.metrics.values() if is_measured(it, self.play))
        return {it.name: it.for_titles if self.play is Play.SEASON else it for it in metrics}

    @functools.cached_property
    def targets(self) -> dict[str, Target]:
        judged = (it for it in self.design.targets if is_judged(self.design.metrics[it.metric], self.play))
        return {target.metric: target for target in judged}

    def line_ups(self, for_targets: bool) -> set[str]:
        """Those that the targets need, or all that there are under these rules."""
        metrics = [self.metrics[name] for name in (self.targets if for_targets else self.metrics)]
        in_play = (None, *cards_in_play(self.rules))
        return {EQUALS, *(metric.line_up for metric in metrics if metric.forbidden_card in in_play)}

    def want(self, line_up: str, races: int) -> None:
        self.wanted[line_up] = max(self.wanted.get(line_up, 0), races)

    def batches(self) -> Iterator[tuple[str, Batch]]:
        """Yield the next races that are wanted of each line-up."""
        casual = self.design.players.strategies[Play.CASUAL]
        for line_up, races in self.wanted.items():
            metric = next(metric for metric in self.metrics.values() if metric.line_up == line_up)
            affordable = races * self._affordable if self._affordable else min(races, FIRST_LOOK)
            season = rules_for(metric, self.rules).season_length
            until = max(math.ceil(affordable / season), 2) * season
            done = self.tallies[line_up]["races"] if line_up in self.tallies else 0
            if until > done:
                batch = batch_for(metric, self.rules, self.player.strategy, casual, self.design.own)
                seed = seed_for(self.seed, line_up)
                yield line_up, replace(batch, seed=seed, games=until - done, first=done)

    def add(self, line_up: str, tally: Tally) -> None:
        self.tallies[line_up] = self.tallies[line_up] + tally if line_up in self.tallies else tally
        self._figures.pop(line_up, None)
        if line_up == EQUALS and self._affordable is None:
            turns = tally["turns"] + (tally["races"] - tally["finished"]) * self.rules.max_turns
            self._affordable = min(1.0, _AFFORDABLE_TURNS * tally["races"] / turns)

    def seat(self, player: Prepared) -> None:
        """Start again with a player who has trained."""
        self.player = player
        self.tallies = {}
        self._figures = {}
        self._affordable = None

    @property
    def stalls(self) -> bool:
        return (self.figure("unfinished_rate").value or 0.0) > STALLING

    def sample(self, rule_set: str) -> Sample:
        tally = self.tallies[EQUALS]
        return Sample(
            rule_set=rule_set,
            players=self.rules.players,
            play=self.play,
            player=player_of(self.player.strategy.entrant(self.rules)),
            races=tally["races"],
            seed=self.seed,
            stalls=self.stalls,
            rough=self.player.rough,
            learning=self.player.learning,
            lengths=in_order(tally.lengths),
            season_scores=in_order(functools.reduce(operator.add, tally.totals)),
        )

    def figures(self, rule_set: str, in_full: bool) -> list[Figure]:
        """Those that a verdict needs, or all."""
        names = self.metrics if in_full else dict.fromkeys([*self.targets, "unfinished_rate"])
        figures = [replace(self.figure(name), rule_set=rule_set) for name in names]
        if in_full:
            tally = self.tallies[EQUALS]
            for metric, of, estimate in figures_by_seat_and_card(tally, self.rules):
                figures.append(self._row(metric, estimate, tally["races"], rule_set, of))
        return figures

    def figure(self, name: str) -> Figure:
        known = self._figures.setdefault(self.metrics[name].line_up, {})
        if name not in known:
            known[name] = self._measure(self.metrics[name], self.targets.get(name))
        return known[name]

    def _measure(self, metric: Metric, target: Target | None) -> Figure:
        if metric.line_up not in self.tallies:
            figure = self._row(metric.name, None, 0)
            return replace(figure, status=target.status(None)) if target else figure
        tally = self.tallies[metric.line_up]
        rules = rules_for(metric, self.rules)
        from_the_cards = metric.formula(tally, rules, RISK)
        from_training = self.player.movement.get(metric.name, 0.0)
        figure = self._row(metric.name, _widened(metric, from_the_cards, from_training), tally["races"])
        if target is None:
            return figure
        sure = _widened(metric, metric.formula(tally, rules, RISK_OF_A_CLAIM), from_training)
        steps = target.steps_of(sure)
        return replace(
            figure,
            status=target.status(sure),
            sure_low=sure.low if sure else None,
            sure_high=sure.high if sure else None,
            miss=miss_at(steps.value) if steps else 0.0,
            doubt=_chief_doubt(from_the_cards, from_training),
        )

    def _row(
        self,
        metric: str,
        estimate: Estimate | None,
        races: int,
        rule_set: str = "",
        of: int | str | None = None,
    ) -> Figure:
        value, low, high = estimate or (None, None, None)
        return Figure(
            rule_set=rule_set,
            players=self.rules.players,
            play=self.play,
            metric=metric,
            of=of,
            value=value,
            low=low,
            high=high,
            races=races,
        )


def _widened(metric: Metric, figure: Estimate | None, by: float) -> Estimate | None:
    """A rate stays between 0 and 1."""
    if figure is None or not by:
        return figure
    if math.isinf(by) or figure.low is None or figure.high is None:
        return Estimate(figure.value, None, None)
    if metric.forbidden_card or figure.low < 0:
        return figure.widened(by)
    most = 1.0 if metric.unit == "%" else math.inf
    return Estimate(figure.value, max(figure.low - by, 0.0), min(figure.high + by, most))


def _chief_doubt(from_the_cards: Estimate | None, from_training: float) -> Doubt:
    """More races are of no use once training leaves twice as much doubt as the cards do."""
    if from_the_cards is None:
        return Doubt.UNMEASURED
    if math.isinf(from_training):
        return Doubt.NOT_LEARNT
    _, low, high = from_the_cards
    is_narrow = low is not None and high is not None and high - low < from_training
    return Doubt.PLAYERS_DIFFER if is_narrow else Doubt.FEW_RACES
