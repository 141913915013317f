"""Trials: one rule set, played by strong and by casual players, and measured in full."""

import functools
import math
import operator
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from pitstop.options.targets import Target
from pitstop.plugins.roster import Contender
from pitstop.studies.common.measures import Measures
from reports.findings.trials import Check, Effect, Play, Size, Status
from simulator.execution.batch import Batch, LineUp, seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats import estimates
from simulator.stats.estimates import RISK, Estimate
from simulator.stats.metrics import STALLING, Metric, cards_in_play
from simulator.stats.tally import Tally

LONG_SEASON = 100


@dataclass
class Trial:
    rules: Rules
    strongs: tuple[Contender, ...]  # each trained on luck of its own; they share the races
    casual: Contender
    seed: int
    games: int
    measures: Measures
    retuned: bool = False
    parts: dict[str, dict[int, Tally]] = field(default_factory=dict)  # by line-up, then by strong player
    styles: Mapping[str, Contender] = field(default_factory=dict)  # other casual players, by line-up
    growth: dict[str, float] = field(default_factory=dict)  # of a line-up's races, where it was in doubt
    # By line-up, until it plays more races: a study asks for the same figures many times.
    _totals: dict[str, Tally] = field(default_factory=dict, init=False)
    _known: dict[str, dict[tuple[str, int | None, float], Estimate | None]] = field(
        default_factory=dict, init=False
    )

    @property
    def strong(self) -> Contender:
        return self.strongs[0]

    def line_ups(self, strong_player: Contender) -> dict[str, LineUp]:
        rules, rivals, cards = self.rules, self.rules.players - 1, cards_in_play(self.rules)
        strong, casual = strong_player.entrant(rules), self.casual.entrant(rules)
        line_ups = {"strong": (strong,) * rules.players, "casual": (casual,) * rules.players}
        line_ups["skill"] = line_ups["long_season"] = (strong, *[casual] * rivals)
        line_ups |= {style: (each.entrant(rules),) * rules.players for style, each in self.styles.items()}
        for each in self.measures.metrics.values():
            if each.forbidden_card in cards:
                line_ups[each.line_up] = (
                    replace(strong, forbidden_card=cards[each.forbidden_card]),
                    *[strong] * rivals,
                )
        return line_ups

    def batches(self, names: Iterable[str] | None = None) -> dict[tuple[str, int], Batch]:
        """The batches of the named line-ups, or of all, each as far as it has yet to go."""
        line_ups, batches = list(map(self.line_ups, self.strongs)), {}
        shares = self.measures.shares(self.rules) | dict.fromkeys(self.styles, 1.0)
        for name in (name for name in names or shares if name in shares):
            rules = self.rules.changed(season_length=LONG_SEASON) if name == "long_season" else self.rules
            players = 1 if name in (Play.CASUAL, *self.styles) else len(self.strongs)
            races = self.games * shares[name] * self.growth.get(name, 1)
            seasons = max(math.ceil(races / players / rules.season_length), 2)
            equals = name in (*Play, *self.styles)
            detailed, own = equals or name == "long_season", self.measures.own if equals else ()
            for player in range(players):
                part = self.parts.get(name, {}).get(player)
                done = part["races"] if part else 0
                seed = seed_for(self.seed, name, player) if player else seed_for(self.seed, name)
                if (games := seasons * rules.season_length - done) > 0:
                    batches[name, player] = Batch(
                        rules, line_ups[player][name], seed, games, done, detailed, own
                    )
        return batches

    def add(self, line_up: str, player: int, tally: Tally) -> None:
        parts = self.parts.setdefault(line_up, {})
        parts[player] = parts[player] + tally if player in parts else tally
        self._totals.pop(line_up, None)
        self._known.pop(line_up, None)

    def tally(self, line_up: str) -> Tally:
        if line_up not in self._totals:
            self._totals[line_up] = functools.reduce(operator.add, self.parts[line_up].values())
        return self._totals[line_up]

    def measure(self, name: str, play: Play, risk: float = RISK) -> Estimate | None:
        if (line_up := self.measures.line_up_for(name, play)) not in self.parts:
            return None
        together = self._figure(name, line_up, risk)
        if not together or not (gap := self.gap(name, play)):
            return together
        value, low, high = together.widened(gap)
        if together.low is not None and together.low >= 0 and not self.measures.metrics[name].forbidden_card:
            low = low and max(low, 0.0)
            high = high and min(high, 1.0) if self.measures.metrics[name].unit == "%" else high
        return Estimate(value, low, high)

    def figures(self, checks: Iterable[Check], risk: float) -> dict[Check, Estimate | None]:
        return {check: self.measure(check.metric, check.play, risk) for check in checks}

    def gap(self, name: str, play: Play) -> float:
        """Between the strong players' figures. An interval is wider on each side by the whole of it.

        Merely taking both in is too bold: were the truth on a bound, and training's the only luck, two
        studies would put it on opposite sides one time in 8. With the whole gap it is one in 23.
        """
        values = [figure.value for figure in self.by_player(name, play) if figure]
        return max(values) - min(values) if values else 0.0

    def sure_gap(self, name: str, play: Play) -> float:
        """How far the strong players differ, at least: more races will not take that out of an interval."""
        figures = self.by_player(name, play)
        gap = estimates.difference(figures[0], figures[-1]) if figures else None
        return max(gap.low or 0.0, -(gap.high or 0.0), 0.0) if gap else 0.0

    def disputes(self, target: Target, play: Play) -> bool:
        """Whether that alone leaves the target unclear."""
        figure, gap = self.measure(target.metric, play), self.sure_gap(target.metric, play)
        if not figure or not gap:
            return False
        return target.status(Estimate(figure.value, figure.value - gap, figure.value + gap)) is Status.UNCLEAR

    def in_style(self, name: str, style: str, risk: float = RISK) -> Estimate | None:
        """Under casual play of another style, where the metric is one of a table of equals."""
        if self.measures.metrics[name].line_up != "equals":
            return self.measure(name, Play.CASUAL, risk)
        return self._figure(name, style, risk)

    def by_player(self, name: str, play: Play) -> list[Estimate | None]:
        """Empty unless several strong players had a part in the figure."""
        parts = self.parts.get(line_up := self.measures.line_up_for(name, play), {})
        return [self._figure(name, line_up, RISK, player) for player in parts] if len(parts) > 1 else []

    def _figure(self, name: str, line_up: str, risk: float, player: int | None = None) -> Estimate | None:
        """Of one strong player's races, or of all."""
        known = self._known.setdefault(line_up, {})
        if (key := (name, player, risk)) not in known:
            metric, rules = self.measures.metrics[name], self.rules
            if metric.line_up == "long_season":
                rules = replace(rules, season_length=LONG_SEASON)
            tally = self.tally(line_up) if player is None else self.parts[line_up][player]
            known[key] = metric.formula(tally, rules, risk)
        return known[key]

    def stalls(self, play: Play) -> bool:
        unfinished = self.measure("unfinished_rate", play)
        return unfinished is not None and unfinished.value > STALLING

    @property
    def broken(self) -> bool:
        return any(map(self.stalls, Play))


def play_trials(runner: Runner, trials: Sequence[Trial], names: Sequence[str] | None = None) -> None:
    wanted = [(trial, part, batch) for trial in trials for part, batch in trial.batches(names).items()]
    for (trial, part, _), tally in zip(wanted, runner.play([batch for *_, batch in wanted]), strict=True):
        trial.add(*part, tally)


def effects(after: Trial, before: Trial, play: Play, risk: float) -> tuple[Effect, ...]:
    return tuple(
        effect(metric, after.measure(name, play, risk), before.measure(name, play, risk))
        for name, metric in after.measures.metrics.items()
    )


def effect(metric: Metric, after: Estimate | None, before: Estimate | None) -> Effect:
    """A change in a metric, and whether it matters. Merely being sure that it is not zero is not enough."""
    change, matters = estimates.difference(after, before), metric.matters
    size = Size.UNCLEAR
    if change and change.low is not None and change.high is not None:
        if change.low >= matters or change.high <= -matters:
            size = Size.MATTERS
        elif -matters < change.low and change.high < matters:
            size = Size.SMALL
    return Effect(metric.name, change, size)
