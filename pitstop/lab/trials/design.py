"""What a study brings to each of its trials: the players, the targets and the effort."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pitstop.lab.playtests.fitting import Fitting, simulate_styles
from pitstop.lab.playtests.sheet import ScoreSheet, read_sheet
from pitstop.lab.training.adapting import BRIEF_LESSONS, Practice, adapt, adapting, lessons_to_adapt, practise
from pitstop.lab.training.tuning import is_tuned_for, retuned, tunable
from pitstop.lab.trials.effort import Effort, InDoubt, SumUp, ToTopUp, offer_look
from pitstop.lab.trials.trial import SIDE_SHARE, Measures, Trial, metrics_asked, play_trials
from pitstop.options.request import Request
from pitstop.options.targets import Target, targets_after
from pitstop.plugins.strategies import NamedStrategy
from reports.findings.common import Findings
from reports.findings.declared import glossary_of
from reports.findings.trials import (
    Audience,
    Cause,
    Check,
    Conditions,
    PlayLevel,
    Playtests,
    Status,
    Wanted,
)
from simulator.data_cards import DataCard
from simulator.errors import for_option
from simulator.execution.batch import seed_for
from simulator.execution.runner import Runner
from simulator.execution.tasks import BatchTask, Task
from simulator.rules import SETTINGS, Rules, Scope
from simulator.variants import HOOKS
from strategies.learner import boxes
from strategies.learner.training import LESSONS_A_RACE, Stage
from strategies.presets import CASUAL_STYLES

_PILOT_GAMES, _PREVIEW_GAMES = 1000, 2000
_AFFORDABLE_TURNS = 50  # a race; rules that drag on past this get fewer races
_RETUNE_FACTOR = 8  # races for a search, as a multiple of `games`
_RETUNE_GAMES = 100_000  # in place of `games`, where that is left out
_BRIEF_RETUNING = 0.4  # of that


def table_sizes(request: Request) -> list[int]:
    """The headline's first: the usual table, or the nearest to it."""
    sizes = sorted(request["players"])
    usual = min(sizes, key=lambda players: abs(players - SETTINGS["players"].default))
    return sorted(sizes, key=lambda players: players != usual)


class TrialDesign:
    """The players, targets and effort that a study brings to each of its trials."""

    def __init__(
        self,
        request: Request,
        rule_sets: Sequence[Rules],
        most_lessons: int | None = None,
        is_sweep: bool = False,
    ) -> None:
        """Between them, `rule_sets` have every variant that the study will try.

        `most_lessons` caps the default, for a study that has many players to train.
        """
        self.strong, self.by = _strong_player(request)
        self.has_both_goals = self.strong.built_in and self.strong.learns and not self.strong.weights
        self._request, self._sheet = request, _score_sheet(request, rule_sets[0])
        self.casual = request.strategy("casual")
        is_usual = self.casual.built_in and self.casual.spec == "casual"
        self.styles = {
            style: request.resolver.find(name) for style, name in CASUAL_STYLES.items() if is_usual
        }
        self._played_by = rule_sets[0]
        self._playtests: Playtests | None = None
        self.audience = Audience(request["audience"])
        self.metrics, own = metrics_asked(request, rule_sets)
        with for_option("targets"):
            self.targets: list[Target] = targets_after(request["targets"], self.metrics)
        self.measures = Measures(self.metrics, own, frozenset(each.metric for each in self.targets))
        request.resolver.compile_metrics(own)
        self.seed = request["seed"]
        self.retune = request["retune"] and (self.strong.learns or bool(tunable(self.strong)))
        self._is_previewing = False
        if "lessons" in request.given and not (self.retune and self.strong.learns):
            request.reject_unused("lessons", "the strong player does not learn here")
        self._lessons_asked: int | None = request["lessons"]
        self._most_lessons = most_lessons
        self.lessons: int | None = None  # that each strong player had, wherever they have adapted
        self.effort = Effort.asked_in(request, is_sweep)
        targets, terms = {each.metric: each for each in self.targets}, self.terms(True)
        self._goals = {whom: {it: targets[it.metric] for it in terms.checks(whom)} for whom in Audience}
        # Races for one search.
        searched = min(request.given.get("games", _RETUNE_GAMES), 1_000_000)
        self._retuning = searched * _RETUNE_FACTOR if self.retune else 0

    @property
    def adapting_options(self) -> list[str]:
        return ["strong"] if self.retune and not self._is_previewing else []

    def races(self, rule_sets: Sequence[Rules]) -> int:
        """About how many races the trials of these rule sets take."""
        effort = self.effort
        games = max(effort.games, int(2 / effort.precision**2) if effort.precision else 0)
        shares = sum(sum(self.measures.shares(rules).values()) + len(self.styles) for rules in rule_sets)
        return (
            int(shares * games * effort.least**0.5)
            + effort.most_games
            - effort.games
            + self.adapting(rule_sets)
        )

    def adapting(self, rule_sets: Sequence[Rules]) -> int:
        """About how many races it takes for the strong players to adapt to these rule sets."""
        if self.retune and self.strong.learns:
            new = [rules for rules in rule_sets if self._must_learn(self.strong, rules)]
            return len(new) * boxes.PLAYERS * self._lessons_for(new) // LESSONS_A_RACE
        return int(sum(map(self._would_retune, rule_sets)) * self._retuning * 1.3)

    def terms(self, precision_reached: bool) -> Conditions:
        return Conditions(
            targets=tuple(Wanted(each.metric, each.low, each.high) for each in self.targets),
            strong=self.strong.label,
            casual=self.casual.label,
            retune=bool(self.adapting_options),
            precision=self.effort.precision,
            precision_reached=precision_reached,
            glossary=glossary_of(self.metrics.values()),
            side_share=SIDE_SHARE,
            by=self.by,
            lessons=self.lessons,
            audience=self.audience,
            playtests=self._playtests,
            most_games=self.effort.most_games if self.effort.most_games > self.effort.games else None,
        )

    def goals(self, audience: Audience) -> dict[Check, Target]:
        return self._goals[audience]

    def status_risk(self, trials: int) -> float:
        """One risk for all the claims of a study together, so that none is made by luck."""
        return self.effort.risk / (trials * len(self.targets) * len(PlayLevel))

    def fit_casual(self, runner: Runner) -> None:
        """To the score sheet, if there is one. It must come before any trial."""
        if not self._sheet:
            return
        resolver, rules = self._request.resolver, self._played_by
        fitting = Fitting(
            self._sheet, rules, simulate_styles(runner, resolver, rules, self._sheet, self.seed)
        )
        self._playtests = found = fitting.as_playtests(str(self._request["playtests"]))
        if found.casual:
            self.casual = resolver.find(found.casual)
            self.styles = {style: resolver.find(getattr(found, style)) for style in CASUAL_STYLES}

    def preview(
        self, runner: Runner, arms: Sequence[tuple[Rules, object]], sum_up: Callable[[list[Trial]], Findings]
    ) -> None:
        """For one who waits: a few races of the strong player as it comes, unless a look is soon due."""
        is_soon_due = self.effort.least < 1 and not self.adapting([rules for rules, _ in arms])
        if runner.watcher.wants_look() and self.effort.games > _PREVIEW_GAMES and not is_soon_due:
            runner.expect(task for rules, _ in arms for task in self._sample_tasks(rules, self.strong))
            trials = [self.trial(rules, self.strong, arm, _PREVIEW_GAMES) for rules, arm in arms]
            play_trials(runner, trials, self.measures.needed)
            self._is_previewing = True
            offer_look(runner, lambda: sum_up(trials))
            self._is_previewing = False

    def trials(
        self, runner: Runner, arms: Sequence[tuple[Rules, object]], by: str | None = None
    ) -> list[Trial]:
        """Trials yet to be played, whose strong players have adapted alike. Each has deals of its own."""
        strong = self.strong.with_knobs(titles=by == "titles") if by else self.strong
        runner.expect(task for rules, _ in arms for task in self._sample_tasks(rules, strong))
        # Scores change no race of players who race to win, so rule sets that differ in nothing else share
        # their deals, their players and their number of races. Luck then cannot set them apart.
        shares = (by or self.by) == "wins"
        keys = [json.dumps([_races_of(rules) if shares else rules.as_played(), arm]) for rules, arm in arms]
        firsts = {key: arms[keys.index(key)] for key in keys}
        trials = dict(zip(firsts, self._adapted_trials(runner, list(firsts.values()), strong), strict=True))
        return [
            replace(trials[key], rules=rules, parts={}) for key, (rules, _) in zip(keys, arms, strict=True)
        ]

    def _adapted_trials(
        self, runner: Runner, arms: Sequence[tuple[Rules, object]], strong: NamedStrategy
    ) -> list[Trial]:
        quick = self.piloted(runner, [(rules, strong, arm) for rules, arm in arms], self.effort.games)
        trials = [replace(trial, styles=self.styles) for trial in quick]
        if not (self.retune and strong.learns):
            return [self._retuned(runner, trial, 1.0) for trial in trials]
        practices = [
            Practice(it.rules, self._two_of(strong, it.rules), self.seed, self._challenge_races(it))
            for it in trials
        ]
        new = [each for each in practices if self._must_learn(strong, each.rules)]
        lessons = self._lessons_for([each.rules for each in new]) if new else 0
        self.lessons = self.lessons or lessons
        adapt(runner, new, lessons)
        pairs = zip(trials, practices, strict=True)
        return [replace(trial, strongs=each.players, learning=each.learning) for trial, each in pairs]

    def _must_learn(self, strong: NamedStrategy, rules: Rules) -> bool:
        comes_ready = self.has_both_goals and not strong.knobs.get("titles") and boxes.is_known(rules)
        return self.retune and strong.learns and bool(self._lessons_asked or not comes_ready)

    def _two_of(self, strong: NamedStrategy, rules: Rules) -> tuple[NamedStrategy, ...]:
        """Training has luck of its own, so each has learnt apart, or is about to."""
        if self._must_learn(strong, rules):
            return (strong,) * boxes.PLAYERS
        return tuple(replace(strong, weights=boxes.weights_for(rules, it)) for it in range(boxes.PLAYERS))

    def _challenge_races(self, trial: Trial) -> int:
        """As many as a figure in doubt may get."""
        return trial.games * self.effort.most_games // self.effort.games

    def _sample_tasks(self, rules: Rules, strong: NamedStrategy) -> Iterator[Task[Any]]:
        """Between them they need all the code that a trial does."""
        yield from map(BatchTask, self.trial(rules, strong, None, 1).batches().values())
        if self._must_learn(strong, rules):
            yield Stage(adapting(strong, rules, 1, self.seed), None, 1)

    def adapted_briefly(self, runner: Runner, rule_sets: Sequence[Rules]) -> list[NamedStrategy]:
        """A strong player for each rule set, good enough for a search to steer by."""
        if self.retune and self.strong.learns:
            lessons = min(self._lessons_asked or BRIEF_LESSONS, BRIEF_LESSONS)
            practices = [Practice(rules, (self.strong,), self.seed) for rules in rule_sets]
            practise(runner, [(it, lessons) for it in practices if self._must_learn(self.strong, it.rules)])
            return [each.players[0] for each in practices]
        trials = self.piloted(runner, [(rules, self.strong, None) for rules in rule_sets], self.effort.games)
        return [self._retuned(runner, trial, _BRIEF_RETUNING).strong for trial in trials]

    def _lessons_for(self, rule_sets: Sequence[Rules]) -> int:
        usual = lessons_to_adapt(rule_sets, self.by == "titles")
        return self._lessons_asked or min(usual, self._most_lessons or usual)

    def _retuned(self, runner: Runner, trial: Trial, effort: float) -> Trial:
        if not self._would_retune(trial.rules):
            return trial
        games = int(effort * self._retuning * trial.games / self.effort.games)
        tuned = retuned(runner, trial.rules, self.strong, self.by, games, self.seed)
        return replace(trial, strongs=(tuned,), retuned=tuned is not self.strong)

    def trial(self, rules: Rules, strong: NamedStrategy, arm: object, games: int) -> Trial:
        seed = seed_for(self.seed, rules.as_played(), arm)
        return Trial(rules, (strong,), self.casual, seed, games, self.measures)

    def piloted(
        self, runner: Runner, arms: Sequence[tuple[Rules, NamedStrategy, object]], games: int
    ) -> list[Trial]:
        """Trials of the players as they come, with fewer races where a pilot shows that those drag on."""
        trials = [self.trial(*arm, games) for arm in arms]
        pilots = [
            replace(
                it,
                rules=it.rules.changed(season_length=1),
                seed=seed_for(it.seed, "pilot"),
                games=_PILOT_GAMES,
            )
            for it in trials
        ]
        batches = (batch for pilot in pilots for batch in pilot.batches(PlayLevel).values())
        tallies = iter(runner.play([replace(batch, detailed=False, metrics=()) for batch in batches]))
        for trial in trials:
            both, limit = [next(tallies) for _ in PlayLevel], trial.rules.max_turns
            turns = max(each["turns"] + (each["races"] - each["finished"]) * limit for each in both)
            trial.games = min(games, games * _AFFORDABLE_TURNS * _PILOT_GAMES // turns)
        return trials

    def play(
        self,
        runner: Runner,
        trials: Sequence[Trial],
        in_doubt: InDoubt | None = None,
        sum_up: SumUp | None = None,
        to_top_up: ToTopUp = tuple,
    ) -> bool:
        """Play the trials, and then on where they are in doubt: by default, wherever a target is unclear."""
        in_doubt = in_doubt or (lambda: self.unclear(trials, len(trials)))
        return self.effort.play(runner, trials, in_doubt, to_top_up, sum_up)

    def statuses(self, trial: Trial, among: int, audience: Audience | None = None) -> dict[Check, Status]:
        """Of an audience's targets: by default, the study's."""
        goals = self.goals(audience or self.audience)
        return {
            it: goals[it].status(each) for it, each in trial.figures(goals, self.status_risk(among)).items()
        }

    def unclear(
        self, trials: Sequence[Trial], among: int, audience: Audience | None = None
    ) -> list[tuple[Trial, Check]]:
        """Those that more races might settle."""
        goals = self.goals(audience or self.audience)
        return [
            (trial, check)
            for trial in trials
            for check, status in self.statuses(trial, among, audience).items()
            if status is Status.UNCLEAR and trial.cause_of_doubt(goals[check], check.play) is Cause.FEW_RACES
        ]

    def _would_retune(self, rules: Rules) -> bool:
        return self.retune and not is_tuned_for(self.strong, rules, self.by)


def _score_sheet(request: Request, rules: Rules) -> ScoreSheet | None:
    if "playtests" not in request.given:
        return None
    if "casual" in request.given:
        is_overruled = "playtests" in request.inherited and "casual" not in request.inherited
        request.reject_unused(
            "playtests" if is_overruled else "casual", "playtests decides the casual player"
        )
        return _score_sheet(request, rules)
    with for_option("playtests"):
        request.paths.reads("the score sheet", request["playtests"])
        return read_sheet(request["playtests"], rules)


def _races_of(rules: Rules) -> object:
    """All that decides who wins each race of a seed."""
    in_races = []
    for each in rules.variants:
        if isinstance(card := each.code, DataCard):
            scores = (
                name for place, name in card.knob_names.items() if card.steps[place].operation == "score"
            )
            in_races.append(each.with_knobs(dict.fromkeys(scores, 0)))
        elif each.cards or {*HOOKS} & {*card.members} != {"points"}:
            in_races.append(each)
    return replace(rules, variants=tuple(in_races)).as_played(Scope.SCORES), rules.season_length


def _strong_player(request: Request) -> tuple[NamedStrategy, str]:
    """The strong player, and whether it plays for wins or for titles."""
    strong, by = request.strategy("strong"), request["by"]
    if not strong.learns:
        if by == "titles" and not (request["retune"] and tunable(strong)):
            request.reject_unused(
                "by", f"{strong.label} can play for titles only by having its knobs retuned"
            )
            return strong, "wins"
        return strong, by
    titles = strong.weights.titles if strong.weights else strong.knobs.get("titles")
    if titles is None:
        for_titles = strong.with_knobs(titles=True)
        return replace(for_titles, label=f"{strong.label}(titles=true)") if by == "titles" else strong, by
    own = "titles" if titles else "wins"
    if "by" in request.given and by != own:
        request.reject_unused("by", f"{strong.label} plays for {own}")
    return strong, own
