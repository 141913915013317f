"""Trials: one rule set, played by strong and by casual players, and measured in full."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pitstop.options.targets import Target, targets_after
from pitstop.plugins.roster import Contender
from pitstop.studies.common.figures import cards_of, in_order, player_of, season_scores, seats_of, setup_of
from pitstop.studies.common.measures import SIDE_SHARE, Measures, metrics_asked
from pitstop.studies.common.optimise import Arena, prune, search, tunable
from pitstop.studies.common.request import Request
from reports.findings.declared import glossary_of
from reports.findings.trials import Effect, Play, PlayFigures, Size, Terms, TrialFigures, Wanted
from simulator.errors import blaming
from simulator.execution.batch import Batch, LineUp, seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats import estimates
from simulator.stats.estimates import RISK, Estimate
from simulator.stats.metrics import STALLING, Metric, cards_in_play, claims_in
from simulator.stats.tally import Tally

LOOKS = 12  # at most, under `precision`; the races double from one to the next
LONG_SEASON = 100
_PILOT_GAMES = 1000
_AFFORDABLE_TURNS = 50  # a race; rules that drag on past this get fewer races
_RETUNE_FACTOR = 8  # races for a search, as a multiple of `games`
_WORTH_RETUNING = 0.005  # of win rate
# These decide scores, seasons or when to give up, and not who wins a race.
_NOT_IN_PLAY = ("win_points", "pit_penalty", "pit_keeps_laps", "season_length", "dealer", "max_turns")


@dataclass
class Trial:
    rules: Rules
    strong: Contender
    casual: Contender
    seed: int
    games: int
    measures: Measures
    retuned: bool = False
    tallies: dict[str, Tally] = field(default_factory=dict)

    def line_ups(self) -> dict[str, LineUp]:
        rules, rivals, cards = self.rules, self.rules.players - 1, cards_in_play(self.rules)
        strong, casual = self.strong.entrant(rules), self.casual.entrant(rules)
        line_ups = {"strong": (strong,) * rules.players, "casual": (casual,) * rules.players}
        line_ups["skill"] = line_ups["long_season"] = (strong, *[casual] * rivals)
        for each in self.measures.metrics.values():
            if each.shuns in cards:
                line_ups[each.line_up] = (replace(strong, shuns=cards[each.shuns]), *[strong] * rivals)
        return line_ups

    def batches(self, names: Iterable[str] | None = None) -> dict[str, Batch]:
        """The batches of the named line-ups, or of all, each as far as it has yet to go."""
        line_ups, shares, batches = self.line_ups(), self.measures.shares(self.rules), {}
        for name in (name for name in names or shares if name in shares):
            played = self.rules.changed(season_length=LONG_SEASON) if name == "long_season" else self.rules
            seasons = max(math.ceil(self.games * shares[name] / played.season_length), 2)
            done = self.tallies[name]["races"] if name in self.tallies else 0
            if (games := seasons * played.season_length - done) > 0:
                detailed, own = (
                    name in (*Play, "long_season"),
                    self.measures.own if name in tuple(Play) else (),
                )
                batches[name] = Batch(
                    played, line_ups[name], seed_for(self.seed, name), games, done, detailed, own
                )
        return batches

    def measure(self, name: str, play: Play, risk: float = RISK) -> Estimate | None:
        metric = self.measures.metrics[name]
        tally = self.tallies.get(self.measures.line_up_for(name, play))
        rules = (
            replace(self.rules, season_length=LONG_SEASON) if metric.line_up == "long_season" else self.rules
        )
        return metric.formula(tally, rules, risk) if tally else None

    def stalls(self, play: Play) -> bool:
        unfinished = self.measure("unfinished_rate", play)
        return unfinished is not None and unfinished.value > STALLING

    @property
    def broken(self) -> bool:
        return any(map(self.stalls, Play))


class Bench:
    """The players, targets and effort that a study brings to each of its trials."""

    def __init__(self, request: Request, rule_sets: Sequence[Rules]) -> None:
        """Between them, `rule_sets` have every variant that the study will try."""
        with blaming("strong"):
            self.strong = request.roster.find(request["strong"])
        with blaming("casual"):
            self.casual = request.roster.find(request["casual"])
        self.metrics, own = metrics_asked(request, rule_sets)
        with blaming("targets"):
            self.targets: list[Target] = targets_after(request["targets"], self.metrics)
        self.measures = Measures(self.metrics, own, frozenset(each.metric for each in self.targets))
        request.roster.compile_metrics(own)
        self.games, self.seed = request["games"], request["seed"]
        self.retune = request["retune"] and bool(tunable(self.strong))
        self.precision = request.given.get("precision")
        # Looking again and again gives chance more tries, so each look gets a share of the risk.
        self.risk = RISK / LOOKS if self.precision else RISK
        # Races for one search.
        self.retuning = min(self.games, 1_000_000) * _RETUNE_FACTOR if self.retune else 0

    def races(self, rule_sets: Sequence[Rules]) -> int:
        """About how many races the trials of these rule sets take."""
        games = max(self.games, int(2 / self.precision**2) if self.precision else 0)
        retuning = sum(self._would_retune(rules) for rules in rule_sets) * self.retuning * 1.3
        return int(sum(sum(self.measures.shares(rules).values()) for rules in rule_sets) * games + retuning)

    def terms(self, precision_reached: bool) -> Terms:
        return Terms(
            targets=tuple(Wanted(each.metric, each.low, each.high) for each in self.targets),
            strong=self.strong.label,
            casual=self.casual.label,
            retune=self.retune,
            precision=self.precision,
            precision_reached=precision_reached,
            glossary=glossary_of(self.metrics.values()),
            side_share=SIDE_SHARE,
        )

    def status_risk(self, trials: int) -> float:
        """One risk for all the claims of a study together, so that none is made by luck."""
        return self.risk / (trials * len(self.targets) * len(Play))

    def figures(self, trial: Trial, among: int, against: Trial | None = None) -> TrialFigures:
        """All that one of so many trials measured, and how it differs from another."""
        change_risk = self.risk / (max(among - 1, 1) * claims_in(self.metrics) * len(Play))

        def under(play: Play, contender: Contender) -> PlayFigures:
            tally = trial.tallies[play]
            return PlayFigures(
                player=player_of(contender.entrant(trial.rules)),
                stalls=trial.stalls(play),
                metrics={name: trial.measure(name, play, self.risk) for name in self.metrics},
                seats=seats_of(tally, trial.rules, self.risk),
                cards=cards_of(tally, trial.rules, self.risk),
                seasons=season_scores(tally.totals),
                lengths=in_order(tally.lengths),
                targets={
                    each.metric: each.status(trial.measure(each.metric, play, self.status_risk(among)))
                    for each in self.targets
                },
                changes=effects(trial, against, play, change_risk) if against else (),
            )

        return TrialFigures(
            setup=setup_of(trial.rules),
            games=trial.tallies[Play.STRONG]["races"],
            retuned=trial.retuned,
            strong=under(Play.STRONG, trial.strong),
            casual=under(Play.CASUAL, trial.casual),
        )

    def side_by_side(self, trials: Sequence[Trial]) -> list[TrialFigures]:
        first, *others = trials
        return [
            self.figures(first, len(trials)),
            *(self.figures(each, len(trials), first) for each in others),
        ]

    def trial(self, runner: Runner, rules: Rules, arm: object = None, effort: float = 1.0) -> Trial:
        """A trial yet to be played, with its strong player retuned. Each `arm` has deals of its own."""
        trial = self.quick_trial(runner, rules, self.strong, self.games, arm)
        if self._would_retune(rules):
            # The seed depends on the rules alone: the same rules always get the same player.
            games = int(effort * self.retuning * trial.games / self.games)
            tuned = _retune(
                runner, rules, self.strong, games, seed_for(self.seed, "retune", _race_rules(rules))
            )
            trial.strong, trial.retuned = tuned, tuned is not self.strong
        return trial

    def quick_trial(self, runner: Runner, rules: Rules, strong: Contender, games: int, arm: object) -> Trial:
        seed = seed_for(self.seed, rules.as_played(), arm)
        trial = Trial(rules, strong, self.casual, seed, games, self.measures)
        pilot = replace(
            trial, rules=rules.changed(season_length=1), seed=seed_for(seed, "pilot"), games=_PILOT_GAMES
        )
        tallies = runner.play(
            [replace(each, detailed=False, metrics=()) for each in pilot.batches(Play).values()]
        )
        turns = max(each["turns"] + (each["races"] - each["finished"]) * rules.max_turns for each in tallies)
        return replace(trial, games=min(games, games * _AFFORDABLE_TURNS * _PILOT_GAMES // turns))

    def play(self, runner: Runner, trials: Sequence[Trial]) -> bool:
        """Play the trials in full. Returns False if the precision asked for was not reached."""
        for _ in range(LOOKS):
            play_trials(runner, trials)
            trials = [trial for trial in trials if not self._precise(trial)]
            if not trials:
                return True
            for trial in trials:
                trial.games *= 2
        return False

    def _precise(self, trial: Trial) -> bool:
        if not self.precision or trial.broken:
            return True
        for target in self.targets:
            for play in Play:
                figure = trial.measure(target.metric, play, self.risk)
                if figure and figure.low is not None and figure.high is not None:
                    scale = 1 if self.metrics[target.metric].unit == "%" else abs(figure.value)
                    if (figure.high - figure.low) / 2 > self.precision * scale:
                        return False
        return True

    def _would_retune(self, rules: Rules) -> bool:
        printed = (Rules.of(players=rules.players, edition=edition) for edition in ("spanish", "english"))
        already_tuned = self.strong.preset.tuned and _race_rules(rules) in map(_race_rules, printed)
        return self.retune and not already_tuned


def play_trials(runner: Runner, trials: Sequence[Trial], names: Sequence[str] | None = None) -> None:
    wanted = [(trial, name, batch) for trial in trials for name, batch in trial.batches(names).items()]
    for (trial, name, _), tally in zip(wanted, runner.play([batch for *_, batch in wanted]), strict=True):
        trial.tallies[name] = trial.tallies[name] + tally if name in trial.tallies else tally


def _race_rules(rules: Rules) -> dict[str, Any]:
    return {name: value for name, value in rules.as_played().items() if name not in _NOT_IN_PLAY}


def _retune(runner: Runner, rules: Rules, strong: Contender, games: int, seed: int) -> Contender:
    """A better answer to a table of `strong`, if a brief search finds one that fresh deals confirm."""
    arena = Arena(runner, rules, [(strong,) * (rules.players - 1)])
    tuned = search(arena, strong, tunable(strong), games, seed)
    if tuned is strong:
        return strong
    gain = arena.check(tuned, strong, games // 15, seed_for(seed, "confirm")).gain
    if gain.value < _WORTH_RETUNING or not gain.low or gain.low <= 0:
        return strong
    return prune(arena, tuned, strong, games // 30, seed_for(seed, "pare"), _WORTH_RETUNING / 2)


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
