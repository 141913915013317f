"""Findings from figures that are made up, so that what is said of them takes no race and never drifts."""

from dataclasses import replace

from pitstop.lab.trials.changes import effect
from reports.findings.trials import (
    Audience,
    Cause,
    Check,
    Conditions,
    Doubt,
    PlayFigures,
    PlayLevel,
    Status,
    Style,
    TrialFigures,
    Wanted,
)
from reports.studies.balance.findings import Advice, Balance, Point, Ruling, Standing, Verdict
from reports.studies.compare.findings import Comparison, NamedTrial
from reports.studies.suggest.findings import Proposal, Suggestion

from pitstop.lab.figures import setup_of
from pitstop.options.targets import Target
from reports.findings.common import CardUse, Origin, Player, SeasonScores, Seat
from reports.findings.declared import axis_of, glossary_of
from reports.words.phrases import typed
from simulator.rules import Rules
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import cards_in_play, metrics_for

TARGETS = {
    "seat_ratio": (None, 1.25),
    "turns_each": (4, 8),
    "never_could_start": (None, 0.1),
    "negative_seasons": (None, 0.05),
    "dead_heat_rate": (None, 0.1),
}
# A game that meets those targets. Any other figure is 0.5.
SOUND = {
    "seat_ratio": 1.1,
    "turns": 22,
    "turns_each": 5.5,
    "never_could_start": 0.05,
    "negative_seasons": 0.02,
    "dead_heat_rate": 0,
    "unfinished_rate": 0,
    "full_hands": 0,
    "skill": 1.8,
}


def about(figure):
    """A number is known to a thousandth of itself. A tuple is a figure and its interval."""
    if figure is None or isinstance(figure, tuple):
        return figure and Estimate(*figure)
    return Estimate(figure, figure - abs(figure) / 1000, figure + abs(figure) / 1000)


def checks(text):
    """`strong turns_each, casual seat_ratio`."""
    return tuple(
        Check(metric, PlayLevel(play)) for play, metric in map(str.split, filter(None, text.split(",")))
    )


def offer(label, mends, breaks="", worsens=""):
    return Advice(label=str(label), mends=checks(mends), breaks=checks(breaks), worsens=checks(worsens))


class Lab:
    def __init__(self, targets=TARGETS, variants=(), own=(), turn_seconds=20, **terms):
        self.metrics = metrics_for([Rules.of(variants=variants)], own, turn_seconds)
        self.targets = [Target(name, *band, self.metrics[name]) for name, band in targets.items()]
        self.terms = Conditions(
            targets=tuple(Wanted(name, *band) for name, band in targets.items()),
            strong="master",
            casual="casual",
            retune=False,
            precision=None,
            glossary=glossary_of(self.metrics.values()),
            **{"audience": Audience.BOTH} | terms,
        )

    def table(self, rules, figures, by_habit=False, gentler=None):
        metrics = {name: about((SOUND | figures).get(name, 0.5)) for name in self.metrics}
        statuses = {each.metric: each.status(metrics[each.metric]) for each in self.targets}
        # The seats win less and less, from the first to the last.
        ratio, seats = metrics["seat_ratio"].value, rules.players
        wins = [ratio - (ratio - 1) * seat / (seats - 1) for seat in range(seats)]
        styled = metrics | {name: about(figure) for name, figure in (gentler or {}).items()}
        style = Style(styled, {each.metric: each.status(styled[each.metric]) for each in self.targets})
        return PlayFigures(
            player=Player("someone", "someone", {}, by_habit),
            stalls=False,
            metrics=metrics,
            seats=tuple(Seat(about(it / sum(wins)), about(seats * it / sum(wins))) for it in wins),
            cards={card: CardUse(about(1), (about(0.25),) * 4) for card in cards_in_play(rules)},
            seasons=SeasonScores(None, None, None, {-5: 1, 20: 8, 45: 1}),
            lengths={4 * seats + 1: 5, 5 * seats: 4, 6 * seats - 1: 1},
            targets=statuses,
            doubts={
                name: Doubt(Cause.FEW_RACES, metrics[name])
                for name, status in statuses.items()
                if status is Status.UNCLEAR
            },
            styles={"gentler": style} if gentler else {},
        )

    def trial(self, strong=None, casual=None, gentler=None, **settings):
        rules = Rules.of(**settings)
        return TrialFigures(
            setup=setup_of(rules),
            games=2000,
            retuned=False,
            strong=self.table(rules, strong or {}),
            casual=self.table(rules, casual or {}, bool(rules.variants), gentler),
        )

    def balance(self, verdict, trials, setting=None, other_goal=None, elsewhere=(), **ruling):
        """The first trial is of the present rules. `elsewhere` are the rulings of other table sizes."""
        now, swept = trials[0].setup, (setting,) if setting else ()
        points = [
            Point(
                players=each.setup.players,
                label=typed(each.setup.rules[setting]) if setting else "",
                settings={name: each.setup.rules[name] for name in swept},
                present=all(each.setup.rules[name] == now.rules[name] for name in swept),
                fault=None,
                trial=each,
            )
            for each in trials
        ]
        if setting and axis_of(setting).countable:
            points.sort(key=lambda point: point.settings[setting])
        first = Ruling(
            players=now.players, verdict=Verdict(verdict), **{"best": None, "other_way": None} | ruling
        )
        return Balance(
            origin=origin("balance"),
            verdict=Verdict(verdict),
            settings=swept,
            axes=tuple(map(axis_of, swept)),
            setup=now,
            terms=self.terms,
            by_play=tuple(self._under(it, play, first) for it in points if it.present for play in PlayLevel),
            effects=None,
            points=tuple(points),
            other_goal=other_goal and self.table(Rules.of(), other_goal),
            rulings=(first, *elsewhere),
        )

    def _under(self, point, play, ruling):
        standings = (
            Standing(metric=name, status=status, miss=0, remedy=None, holds_at=())
            for name, status in point.trial.under(play).targets.items()
        )
        return Ruling(
            players=point.players,
            play=play,
            verdict=ruling.verdict,
            best=None,
            other_way=None,
            targets=(*standings,),
        )

    def _against(self, first, trial):
        def changed(play):
            before, after = first.under(play).metrics, trial.under(play)
            effects = (effect(it, after.metrics[name], before[name]) for name, it in self.metrics.items())
            return replace(after, changes=tuple(effects))

        return replace(trial, strong=changed(PlayLevel.STRONG), casual=changed(PlayLevel.CASUAL))

    def compare(self, rule_sets):
        """Each has a trial for each table size."""
        firsts = next(iter(rule_sets.values()))
        named = {name: list(map(self._against, firsts, trials)) for name, trials in rule_sets.items()}
        return Comparison(
            origin=origin("compare"),
            terms=self.terms,
            rule_sets=tuple(
                NamedTrial(name=name, trial=usual, other_sizes=tuple(others))
                for name, (usual, *others) in named.items()
            ),
        )

    def suggest(self, now, *trials):
        def proposal(trial):
            changes = {name: it for name, it in trial.setup.rules.items() if it != now.setup.rules[name]}
            box = sum(trial.setup.cards_in_play.values())
            return Proposal(changes=changes, box=box, met=0, trial=self._against(now, trial))

        return Suggestion(
            origin=origin("suggest"),
            setup=now.setup,
            terms=self.terms,
            hold_box=False,
            most_changes=5,
            allow=("wilds",),
            tried=120,
            present=proposal(now),
            levers={},
            proposals=tuple(map(proposal, trials)),
        )


def origin(study):
    return Origin(version="0", study=study, command=f"pitstop {study}", seed=1)
