"""What a study brings to each of its trials: the players, the targets and the effort."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from pitstop.options.targets import Target, targets_after
from pitstop.plugins.roster import Contender
from pitstop.studies.common.box import box_size
from pitstop.studies.common.figures import cards_of, in_order, player_of, season_scores, seats_of, setup_of
from pitstop.studies.common.learning import BRIEF_LESSONS, adapted, lessons_to_adapt
from pitstop.studies.common.measures import SIDE_SHARE, Measures, metrics_asked
from pitstop.studies.common.optimise import tunable
from pitstop.studies.common.request import Request
from pitstop.studies.common.retuning import is_tuned_for, retuned
from pitstop.studies.common.shifts import shifts
from pitstop.studies.common.trial import Trial, effects, play_trials
from reports.findings.declared import glossary_of
from reports.findings.trials import (
    Audience,
    Cause,
    Check,
    Doubt,
    Play,
    PlayFigures,
    Shifts,
    Status,
    Style,
    Terms,
    TrialFigures,
    Wanted,
)
from simulator.errors import PitstopError, blaming
from simulator.execution.batch import seed_for
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules
from simulator.stats.estimates import RISK
from simulator.stats.metrics import claims_in
from strategies.learner.training import LESSONS_A_RACE
from strategies.presets import CASUAL_STYLES

LOOKS = 12  # at most, under `precision`; the races double from one to the next
_PILOT_GAMES = 1000
_AFFORDABLE_TURNS = 50  # a race; rules that drag on past this get fewer races
_RETUNE_FACTOR = 8  # races for a search, as a multiple of `games`
_RETUNE_GAMES = 100_000  # in place of `games`, where that is left out
_BRIEF_RETUNING = 0.4  # of that
_PLAYERS_TRAINED = 2  # for each rule set, since training has luck of its own

InDoubt = Callable[[], Iterable[tuple[Trial, Check]]]


def table_sizes(request: Request) -> list[int]:
    """The headline's first: the usual table, or the nearest to it."""
    sizes = sorted(request["players"])
    usual = min(sizes, key=lambda players: abs(players - SETTINGS["players"].default))
    return sorted(sizes, key=lambda players: players != usual)


class Bench:
    """The players, targets and effort that a study brings to each of its trials."""

    def __init__(self, request: Request, rule_sets: Sequence[Rules]) -> None:
        """Between them, `rule_sets` have every variant that the study will try."""
        self.strong, self.by = _strong_player(request)
        with blaming("casual"):
            self.casual = request.roster.find(request["casual"])
        is_usual = self.casual.built_in and self.casual.spec == "casual"
        self.styles = {style: request.roster.find(name) for style, name in CASUAL_STYLES.items() if is_usual}
        self.audience = Audience(request["audience"])
        self.metrics, own = metrics_asked(request, rule_sets)
        with blaming("targets"):
            self.targets: list[Target] = targets_after(request["targets"], self.metrics)
        self.measures = Measures(self.metrics, own, frozenset(each.metric for each in self.targets))
        request.roster.compile_metrics(own)
        self.seed = request["seed"]
        self.retune = request["retune"] and (self.strong.learns or bool(tunable(self.strong)))
        if "lessons" in request.given and not (self.retune and self.strong.learns):
            request.refuse_idle("lessons", "the strong player does not learn here")
        self._lessons_asked: int | None = request["lessons"]
        self.lessons: int | None = None  # that each strong player had, once they have adapted
        self.precision = request.given.get("precision")
        self.games, self.most_games = _effort(request)
        # Looking again and again gives chance more tries, so each look gets a share of the risk.
        looks = LOOKS if self.precision else 1 + math.ceil(math.log2(self.most_games / self.games))
        self.risk = RISK / looks
        # Races for one search.
        searched = min(request.given.get("games", _RETUNE_GAMES), 1_000_000)
        self._retuning = searched * _RETUNE_FACTOR if self.retune else 0

    def races(self, rule_sets: Sequence[Rules]) -> int:
        """About how many races the trials of these rule sets take."""
        games = max(self.games, int(2 / self.precision**2) if self.precision else 0)
        shares = sum(sum(self.measures.shares(rules).values()) + len(self.styles) for rules in rule_sets)
        return int(shares * games) + self.most_games - self.games + self.adapting(rule_sets)

    def adapting(self, rule_sets: Sequence[Rules]) -> int:
        """About how many races it takes for the strong players to adapt to these rule sets."""
        if self.retune and self.strong.learns:
            return len(rule_sets) * _PLAYERS_TRAINED * self._lessons_for(rule_sets) // LESSONS_A_RACE
        return int(sum(map(self._would_retune, rule_sets)) * self._retuning * 1.3)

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
            by=self.by,
            lessons=self.lessons,
            audience=self.audience,
            most_games=self.most_games if self.most_games > self.games else None,
        )

    def goals(self, audience: Audience) -> dict[Check, Target]:
        targets = {each.metric: each for each in self.targets}
        return {check: targets[check.metric] for check in self.terms(True).checks(audience)}

    def status_risk(self, trials: int) -> float:
        """One risk for all the claims of a study together, so that none is made by luck."""
        return self.risk / (trials * len(self.targets) * len(Play))

    def figures(self, trial: Trial, among: int, against: Trial | None = None) -> TrialFigures:
        """All that one of so many trials measured, and how it differs from another."""
        change_risk = self.risk / (max(among - 1, 1) * claims_in(self.metrics) * len(Play))

        status_risk = self.status_risk(among)

        def in_style(style: str) -> Style:
            return Style(
                {each.metric: trial.in_style(each.metric, style, self.risk) for each in self.targets},
                {it.metric: it.status(trial.in_style(it.metric, style, status_risk)) for it in self.targets},
            )

        def under(play: Play, contender: Contender) -> PlayFigures:
            tally = trial.tally(play)
            judged = {each: trial.measure(each.metric, play, status_risk) for each in self.targets}
            return PlayFigures(
                player=player_of(contender.entrant(trial.rules)),
                stalls=trial.stalls(play),
                metrics={name: trial.measure(name, play, self.risk) for name in self.metrics},
                seats=seats_of(tally, trial.rules, self.risk),
                cards=cards_of(tally, trial.rules, self.risk),
                seasons=season_scores(tally.totals),
                lengths=in_order(tally.lengths),
                targets={each.metric: each.status(figure) for each, figure in judged.items()},
                by_player={
                    name: tuple(each) for name in self.metrics if (each := trial.by_player(name, play))
                },
                changes=effects(trial, against, play, change_risk) if against else (),
                games=tally["races"],
                doubts={
                    each.metric: Doubt(
                        Cause.PLAYERS_DIFFER if is_disputed(trial, each, play) else Cause.FEW_RACES, figure
                    )
                    for each, figure in judged.items()
                    if each.status(figure) is Status.UNCLEAR
                },
                styles={style: in_style(style) for style in trial.styles if play is Play.CASUAL},
            )

        return TrialFigures(
            setup=setup_of(trial.rules),
            games=trial.tally(Play.STRONG)["races"],
            retuned=trial.retuned,
            strong=under(Play.STRONG, trial.strong),
            casual=under(Play.CASUAL, trial.casual),
            box=box_size(trial.rules),
            shifts=self._shifts(trial, against, status_risk) if against else None,
        )

    def _shifts(self, after: Trial, before: Trial, risk: float) -> Shifts:
        goals = self.goals(Audience.BOTH)
        now, then = (
            {it: trial.measure(it.metric, it.play, risk) for it in goals} for trial in (before, after)
        )
        return shifts(goals, now, then)

    def side_by_side(self, trials: Sequence[Trial], rule_sets: int) -> list[list[TrialFigures]]:
        """For each rule set, its figures at each table size. `trials` come table size by table size."""
        firsts = trials[::rule_sets]
        return [
            [
                self.figures(trial, len(trials), first if place else None)
                for trial, first in zip(trials[place::rule_sets], firsts, strict=True)
            ]
            for place in range(rule_sets)
        ]

    def trials(
        self, runner: Runner, arms: Sequence[tuple[Rules, object]], by: str | None = None
    ) -> list[Trial]:
        """Trials yet to be played, whose strong players have adapted alike. Each arm has deals of its own."""
        strong = self.strong.with_knobs(titles=by == "titles") if by else self.strong
        quick = (self.quick_trial(runner, rules, strong, self.games, arm) for rules, arm in arms)
        trials = [replace(trial, styles=self.styles) for trial in quick]
        rule_sets = [trial.rules for trial in trials]
        if self.retune and strong.learns:
            self.lessons = self._lessons_for(rule_sets)
            players = adapted(runner, strong, rule_sets, self.lessons, self.seed, _PLAYERS_TRAINED)
            return [replace(trial, strongs=each) for trial, each in zip(trials, players, strict=True)]
        return [self._retuned(runner, trial, 1.0) for trial in trials]

    def adapted_briefly(self, runner: Runner, rule_sets: Sequence[Rules]) -> list[Contender]:
        """A strong player for each rule set, good enough for a search to steer by."""
        if self.retune and self.strong.learns:
            lessons = min(self._lessons_asked or BRIEF_LESSONS, BRIEF_LESSONS)
            return [player for [player] in adapted(runner, self.strong, rule_sets, lessons, self.seed, 1)]
        trials = (self.quick_trial(runner, rules, self.strong, self.games, None) for rules in rule_sets)
        return [self._retuned(runner, trial, _BRIEF_RETUNING).strong for trial in trials]

    def _lessons_for(self, rule_sets: Sequence[Rules]) -> int:
        return self._lessons_asked or lessons_to_adapt(rule_sets, self.by == "titles")

    def _retuned(self, runner: Runner, trial: Trial, effort: float) -> Trial:
        if not self._would_retune(trial.rules):
            return trial
        games = int(effort * self._retuning * trial.games / self.games)
        tuned = retuned(runner, trial.rules, self.strong, self.by, games, self.seed)
        return replace(trial, strongs=(tuned,), retuned=tuned is not self.strong)

    def quick_trial(self, runner: Runner, rules: Rules, strong: Contender, games: int, arm: object) -> Trial:
        seed = seed_for(self.seed, rules.as_played(), arm)
        trial = Trial(rules, (strong,), self.casual, seed, games, self.measures)
        pilot = replace(
            trial,
            rules=rules.changed(season_length=1),
            seed=seed_for(seed, "pilot"),
            games=_PILOT_GAMES,
            parts={},
        )
        tallies = runner.play(
            [replace(each, detailed=False, metrics=()) for each in pilot.batches(Play).values()]
        )
        turns = max(each["turns"] + (each["races"] - each["finished"]) * rules.max_turns for each in tallies)
        return replace(trial, games=min(games, games * _AFFORDABLE_TURNS * _PILOT_GAMES // turns))

    def play(self, runner: Runner, trials: Sequence[Trial], in_doubt: InDoubt | None = None) -> bool:
        """Play the trials, and then on where they are in doubt: by default, wherever a target is unclear.

        Returns False if the precision asked for was not reached.
        """
        if self.precision:
            return self._play_precisely(runner, trials)
        most_growth, growing = self.most_games / self.games, True
        while growing:
            play_trials(runner, trials)
            doubts = in_doubt() if in_doubt else self.unclear(trials, len(trials))
            wanted = {
                (id(trial), self.measures.line_up_for(it.metric, it.play)): trial for trial, it in doubts
            }
            growing = False
            for (_, line_up), trial in wanted.items():
                if (growth := trial.growth.get(line_up, 1)) < most_growth and not trial.broken:
                    trial.growth[line_up], growing = min(2 * growth, most_growth), True
        return True

    def unclear(self, trials: Sequence[Trial], among: int) -> list[tuple[Trial, Check]]:
        """The audience's targets that more races might settle."""
        return [
            (trial, check)
            for trial in trials
            for check, target in self.goals(self.audience).items()
            if target.status(trial.measure(check.metric, check.play, self.status_risk(among)))
            is Status.UNCLEAR
            and not is_disputed(trial, target, check.play)
        ]

    def _play_precisely(self, runner: Runner, trials: Sequence[Trial]) -> bool:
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
        return self.retune and not is_tuned_for(self.strong, rules, self.by)


def is_disputed(trial: Trial, target: Target, play: Play) -> bool:
    """Whether one strong player holds the target and another misses it."""
    return {Status.HOLDS, Status.MISSED} <= set(map(target.status, trial.by_player(target.metric, play)))


def _effort(request: Request) -> tuple[int, int]:
    """The races of every line-up, and the most that one in doubt may get."""
    if "precision" in request.given and "most_games" in request.given:
        request.refuse_idle("most_games", "precision says when to stop")
    games, most = request["games"], request["most_games"]
    if "most_games" not in request.given:
        return games, games if request.given.keys() & {"games", "precision"} else most
    with blaming("most_games"):
        if most < games and "games" in request.given and "most_games" not in request.inherited:
            raise PitstopError(
                f"most_games is {most:,}, which is fewer than games. Raise it, or leave it out."
            )
    return (games, max(games, most)) if "games" in request.given else (min(games, most), most)


def _strong_player(request: Request) -> tuple[Contender, str]:
    """The strong player, and whether it plays for wins or for titles."""
    with blaming("strong"):
        strong, by = request.roster.find(request["strong"]), request["by"]
    if not strong.learns:
        if by == "titles" and not (request["retune"] and tunable(strong)):
            request.refuse_idle("by", f"{strong.label} can play for titles only by having its knobs retuned")
            return strong, "wins"
        return strong, by
    titles = strong.weights.titles if strong.weights else strong.knobs.get("titles")
    if titles is None:
        for_titles = strong.with_knobs(titles=True)
        return replace(for_titles, label=f"{strong.label}(titles=true)") if by == "titles" else strong, by
    own = "titles" if titles else "wins"
    if "by" in request.given and by != own:
        request.refuse_idle("by", f"{strong.label} plays for {own}")
    return strong, own
