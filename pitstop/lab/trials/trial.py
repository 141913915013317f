"""A trial: the line-ups that play one rule set, and the figures that they give."""

import functools
import math
import operator
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from pitstop.options.request import Request
from pitstop.options.targets import Target
from pitstop.plugins.strategies import NamedStrategy
from reports.findings.learning import Learning
from reports.findings.trials import Cause, Check, PlayLevel, Status
from simulator.errors import PitstopError, for_option
from simulator.execution.batch import Batch, LineUp, OwnMetric, seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats import estimates
from simulator.stats.estimates import RISK, Estimate
from simulator.stats.metrics import STALLING, Metrics, cards_in_play, metrics_for
from simulator.stats.tally import Tally

SIDE_SHARE = 0.25  # of the races, for a line-up that no target needs
# A metric's name is a key of JSON and a column of tables, beside these and the settings.
_PERCENTILES = re.compile(r"turns(_each)?_(p10|median|p90)")
_COLUMNS = ("rule_set", "players", "play", "present", "playable", "stalls", "value", "note")

LONG_SEASON = 100


def metrics_asked(request: Request, rule_sets: Sequence[Rules]) -> tuple[Metrics, tuple[OwnMetric, ...]]:
    """All the metrics of a study of these rule sets, and the user's own among them."""
    own = request.resolver.metrics(request["metrics"])
    with for_option("metrics"):
        metrics = metrics_for(rule_sets, [each.declaration for each in own], request["turn_seconds"])
        columns = {*_COLUMNS, *(name for rules in rule_sets for name in rules.settings)}
        columns |= {f"{name}_{end}" for name in metrics for end in ("low", "high")}
        for name in (each.declaration.name for each in own):
            if name in columns or _PERCENTILES.fullmatch(name):
                raise PitstopError(f"Results already have a column called {name}: rename your metric.")
    return metrics, own


@dataclass(frozen=True)
class Measures:
    """What every trial of a study measures."""

    metrics: Metrics  # of all its rule sets together, the user's own included
    own: tuple[OwnMetric, ...]
    targeted: frozenset[str]

    def line_up_for(self, metric: str, play: PlayLevel) -> str:
        line_up = self.metrics[metric].line_up
        return play if line_up == "equals" else line_up

    @property
    def needed(self) -> list[str]:
        """The line-ups that a verdict hangs on."""
        return sorted(
            {*PlayLevel, *(self.line_up_for(name, play) for name in self.targeted for play in PlayLevel)}
        )

    def shares(self, rules: Rules) -> dict[str, float]:
        """Every line-up that these rules can have, and its share of a trial's races."""
        possible = (
            name
            for name, each in self.metrics.items()
            if each.forbidden_card in (None, *cards_in_play(rules))
        )
        names, needed = (self.line_up_for(name, play) for name in possible for play in PlayLevel), self.needed
        return {name: 1.0 if name in needed else SIDE_SHARE for name in names}


@dataclass
class Trial:
    rules: Rules
    strongs: tuple[NamedStrategy, ...]  # each trained on luck of its own; they share the races
    casual: NamedStrategy
    seed: int
    games: int
    measures: Measures
    retuned: bool = False
    parts: dict[str, dict[int, Tally]] = field(default_factory=dict)  # by line-up, then by strong player
    styles: Mapping[str, NamedStrategy] = field(default_factory=dict)  # other casual players, by line-up
    growth: dict[str, float] = field(default_factory=dict)  # of a line-up's races, where not 1
    fewest: dict[str, int] = field(default_factory=dict)  # races for each player, as another study had them
    learning: Learning | None = None  # of the strong players, under variants
    blanks: "Trial | None" = None  # the same, with blanks for its new cards
    for_titles: "Trial | None" = None  # the same, with strong players who play for the title
    # By line-up, until it plays more races: a study asks for the same figures many times.
    _totals: dict[str, Tally] = field(default_factory=dict, init=False)
    _known: dict[str, dict[tuple[str, int | None, float], Estimate | None]] = field(
        default_factory=dict, init=False
    )

    @property
    def strong(self) -> NamedStrategy:
        return self.strongs[0]

    def line_ups(self, strong_player: NamedStrategy) -> dict[str, LineUp]:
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

    def shares(self) -> dict[str, float]:
        """Each of its line-ups, and its share of the races."""
        return self.measures.shares(self.rules) | dict.fromkeys(self.styles, 1.0)

    def batches(self, names: Iterable[str] | None = None) -> dict[tuple[str, int], Batch]:
        """The batches of the named line-ups, or of all, each as far as it has yet to go."""
        line_ups, shares, batches = list(map(self.line_ups, self.strongs)), self.shares(), {}
        for name in (name for name in names or shares if name in shares):
            rules = self.rules.changed(season_length=LONG_SEASON) if name == "long_season" else self.rules
            players = 1 if name in (PlayLevel.CASUAL, *self.styles) else len(self.strongs)
            races = self.games * shares[name] * self.growth.get(name, 1)
            races = max(races / players, self.fewest.get(name, 0))
            seasons = max(math.ceil(races / rules.season_length), 2)
            equals = name in (*PlayLevel, *self.styles)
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

    def measure(self, name: str, play: PlayLevel, risk: float = RISK) -> Estimate | None:
        if (line_up := self.measures.line_up_for(name, play)) not in self.parts:
            return None
        together = self._figure(name, line_up, risk)
        if together and self.is_unsettled(name, play):
            return Estimate(together.value, None, None)
        if not together or not (gap := self.gap(name, play)):
            return together
        value, low, high = together.widened(gap)
        if together.low is not None and together.low >= 0 and not self.measures.metrics[name].forbidden_card:
            low = low and max(low, 0.0)
            high = high and min(high, 1.0) if self.measures.metrics[name].unit == "%" else high
        return Estimate(value, low, high)

    def is_unsettled(self, name: str, play: PlayLevel) -> bool:
        """Whether a figure comes from players who have not learnt the rules. It could then be anything."""
        has_not_learnt = self.learning is not None and not self.learning.settled
        return has_not_learnt and self.measures.line_up_for(name, play) != PlayLevel.CASUAL

    def cause_of_doubt(self, target: Target, play: PlayLevel) -> Cause:
        if self.is_unsettled(target.metric, play):
            return Cause.NOT_LEARNT
        return Cause.PLAYERS_DIFFER if self._disputes(target, play) else Cause.FEW_RACES

    def figures(self, checks: Iterable[Check], risk: float) -> dict[Check, Estimate | None]:
        return {check: self.measure(check.metric, check.play, risk) for check in checks}

    def gap(self, name: str, play: PlayLevel) -> float:
        """Between the strong players' figures. An interval is wider on each side by the whole of it.

        Merely taking both in is too bold: were the truth on a bound, and training's the only luck, two
        studies would put it on opposite sides one time in 8. With the whole gap it is one in 23.
        """
        values = [figure.value for figure in self.by_player(name, play) if figure]
        return max(values) - min(values) if values else 0.0

    def sure_gap(self, name: str, play: PlayLevel) -> float:
        """How far the strong players differ, at least: more races will not take that out of an interval."""
        figures = self.by_player(name, play)
        gap = estimates.difference(figures[0], figures[-1]) if figures else None
        return max(gap.low or 0.0, -(gap.high or 0.0), 0.0) if gap else 0.0

    def _disputes(self, target: Target, play: PlayLevel) -> bool:
        """Whether that alone leaves the target unclear."""
        figure, gap = self.measure(target.metric, play), self.sure_gap(target.metric, play)
        if not figure or not gap:
            return False
        return target.status(Estimate(figure.value, figure.value - gap, figure.value + gap)) is Status.UNCLEAR

    def in_style(self, name: str, style: str, risk: float = RISK) -> Estimate | None:
        """Under casual play of another style, where the metric is one of a table of equals."""
        if self.measures.metrics[name].line_up != "equals":
            return self.measure(name, PlayLevel.CASUAL, risk)
        return self._figure(name, style, risk)

    def by_player(self, name: str, play: PlayLevel) -> list[Estimate | None]:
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

    def stalls(self, play: PlayLevel) -> bool:
        unfinished = self.measure("unfinished_rate", play)
        return unfinished is not None and unfinished.value > STALLING

    @property
    def broken(self) -> bool:
        return any(map(self.stalls, PlayLevel))


def play_together(runner: Runner, trials: Sequence[Trial]) -> None:
    """As `play_trials`. In a report, each line-up starts from the most races that any study has given it."""
    if (shared := runner.shared) is None:
        return play_trials(runner, trials)
    due = [(trial, part, batch) for trial in trials for part, batch in trial.batches().items()]
    for trial, (line_up, player), batch in due:
        if player not in trial.parts.get(line_up, {}) and (tally := shared.longest(batch)):
            trial.add(line_up, player, tally)
            for each in (each for each in trials if each.seed == trial.seed):  # which share their deals
                each.fewest[line_up] = max(each.fewest.get(line_up, 0), tally["races"])
    play_trials(runner, trials)
    for trial, (line_up, player), batch in due:
        shared.keep(batch, trial.parts[line_up][player])
    return None


def play_trials(runner: Runner, trials: Sequence[Trial], names: Sequence[str] | None = None) -> None:
    wanted = [(trial, part, batch) for trial in trials for part, batch in trial.batches(names).items()]
    for (trial, part, _), tally in zip(wanted, runner.play([batch for *_, batch in wanted]), strict=True):
        trial.add(*part, tally)
