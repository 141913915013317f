"""Findings from figures that are made up, so that what is decided and said of them takes no race."""

import random
from dataclasses import replace

from pitstop.lab.candidates.sweeps import candidate_with, candidates_of
from pitstop.lab.figures import setup_of
from pitstop.lab.trials.design import is_judged, is_measured
from pitstop.lab.trials.trials import Candidate
from pitstop.lab.verdicts.changes import with_changes
from pitstop.lab.verdicts.hinge import hinge_of
from pitstop.lab.verdicts.verdict import MOST_OF_THE_GAIN, NEARLY_ALL_THE_GAIN, decide
from reports.findings.common import Origin, Player
from reports.findings.declared import axis_of, glossary_of
from reports.findings.evidence import Doubt, Evidence, Figure, RuleSet, Sample
from reports.findings.groups import STYLES, Group, Play
from reports.findings.targets import Target, miss_at
from reports.findings.verdicts import Assessment, Search
from simulator.rules import Rules
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import metrics_for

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
NINE = tuple(
    Group(players, play) for play in (Play.CASUAL, Play.STRONG, Play.SEASON) for players in (2, 4, 6)
)
WIDER = 3.29 / 1.96  # the interval that decides, over the one that is shown


def about(figure):
    """A number is known to a thousandth of itself. A tuple is a figure and its interval."""
    if figure is None or isinstance(figure, tuple):
        return figure and Estimate(*figure)
    return Estimate(figure, figure - abs(figure) / 1000, figure + abs(figure) / 1000)


class Lab:
    """A game has figures by metric: for all groups, or under a key such as "casual", 6 or (6, "casual").

    With `luck`, each figure is off at random, and its margin is so many times the least that matters.
    """

    def __init__(self, targets=TARGETS, groups=NINE, variants=(), own=(), turn_seconds=20, luck=0, seed=0):
        self.metrics = metrics_for([Rules.of(variants=variants)], own, turn_seconds)
        self.targets = {
            name: Target(name, *band, self.metrics[name].matters) for name, band in targets.items()
        }
        self.groups, self.luck, self.seed = tuple(groups), luck, seed
        self.present = {
            players: Rules.of(players=players)
            for players in sorted({group.players for group in groups}, key=lambda size: abs(size - 4))
        }

    def _figures(self, name, group, game):
        play = Play.CASUAL if group.play in STYLES else group.play
        values = SOUND | game
        for key in (play, group.players, (group.players, play), group.play, (group.players, group.play)):
            values |= game.get(key, {})
        row = {"rule_set": name, "players": group.players, "play": group.play, "races": 2000}
        for metric in (each for each in self.metrics.values() if is_measured(each, group.play)):
            estimate = about(values.get(metric.name, 0.5))
            if self.luck and estimate.value:
                margin = self.luck * metric.matters
                value = random.Random(f"{self.seed} {row} {metric.name}").gauss(estimate.value, margin / 1.96)
                estimate = Estimate(value, value - margin, value + margin)
            value, low, high = estimate or (None, None, None)
            figure = Figure(**row, metric=metric.name, value=value, low=low, high=high)
            target = self.targets.get(metric.name)
            yield _judged(figure, target) if target and is_judged(metric, group.play) else figure
        # The seats win less and less, from the first to the last.
        ratio, seats = about(values["seat_ratio"]).value, group.players
        wins = [ratio - (ratio - 1) * seat / (seats - 1) for seat in range(seats)]
        details = [("laid", "WILD", 1), *((f"win_rate_dealt_{n}", "WILD", 0.2 + n / 10) for n in range(4))]
        for seat, won in enumerate(wins, 1):
            details += [
                ("win_rate", seat, won / sum(wins)),
                ("over_fair_share", seat, seats * won / sum(wins)),
            ]
        for metric, of, value in details:
            yield Figure(**row, metric=metric, of=of, **about(value)._asdict())

    def evidence(self, games):
        """`games` has the figures of each candidate, the present rules first."""
        samples, figures = [], []
        for place, (candidate, game) in enumerate(games.items()):
            styles = [Group(size, style) for style in STYLES if style in game for size in self.present]
            for group in (*self.groups, *styles) if candidate.rules else ():
                rows = list(self._figures(candidate.name, group, game))
                figures += rows
                samples.append(
                    Sample(
                        rule_set=candidate.name,
                        players=group.players,
                        play=group.play,
                        player=Player("master" if group.play.is_strong else "casual", "someone", {}),
                        races=2000,
                        seed=place,
                        stalls=next(row.value for row in rows if row.metric == "unfinished_rate") > 0.01,
                        rough=game.get("rough", False) and group.play.is_strong,
                        lengths={4 * group.players + 1: 5, 5 * group.players: 4, 6 * group.players - 1: 1},
                        season_scores={-5: 1, 20: 8, 45: 1},
                    )
                )
        evidence = Evidence(
            groups=self.groups,
            targets=tuple(self.targets.values()),
            glossary=glossary_of(self.metrics.values()),
            rule_sets=tuple(
                replace(it.about, setups=tuple(map(setup_of, it.rules.values()))) for it in games
            ),
            samples=tuple(samples),
            figures=tuple(figures),
        )
        return with_changes(evidence)

    def _assessed(self, study, games, enough=MOST_OF_THE_GAIN, **more):
        evidence = self.evidence(games)
        verdict = decide(evidence, enough)
        if verdict.advised:
            verdict = replace(verdict, hinge=hinge_of(evidence, verdict.advised, enough))
        return Assessment(origin=origin(study), verdict=verdict, evidence=evidence, **more)

    def check_up(self, game):
        return self._assessed("balance", {candidate_with(self.present, {}): game})

    def sweep(self, setting, games, listed=True, fill=None):
        """`games` is by value. A value that takes a card out is advised only if it is `listed`."""
        candidates = candidates_of(self.present, [setting], {setting: list(games)}, fill)
        if not listed:
            candidates = [
                replace(it, about=replace(it.about, barred=bool(it.about.drops))) for it in candidates
            ]
        by_candidate = {candidate: games[candidate.about.settings[setting]] for candidate in candidates}
        return self._assessed("balance", by_candidate, swept=(axis_of(setting),))

    def compare(self, rule_sets, blanks=None):
        """`rule_sets` has each name's settings and game. `blanks` is the last one's game with blanks."""
        games = {}
        for name, (settings, game) in rule_sets.items():
            rules = {players: base.changed(**settings) for players, base in self.present.items()}
            games[Candidate(RuleSet(name=name, is_named=name != "printed"), rules)] = game
        if blanks is not None:
            *_, last = games
            usual = next(iter(last.rules.values()))
            games[last.with_blanks([usual.card_names()[card] for card in usual.acting_cards()])] = blanks
        return self._assessed("compare", games)

    def suggest(self, now, *proposals):
        games = {candidate_with(self.present, it, len(it)): game for it, game in (({}, now), *proposals)}
        search = Search(allow=("wilds",), most_changes=5, may_drop=(), hold_box=False, tried=120)
        return self._assessed("suggest", games, NEARLY_ALL_THE_GAIN, search=search)


def _judged(figure, target):
    value, low, high = figure.estimate or (None, None, None)
    if low is not None:
        figure = replace(
            figure, sure_low=value - WIDER * (value - low), sure_high=value + WIDER * (high - value)
        )
    steps = target.steps_of(figure.sure)
    doubt = Doubt.FEW_RACES if low is not None else Doubt.NOT_LEARNT if value else Doubt.UNMEASURED
    return replace(
        figure, status=target.status(figure.sure), miss=miss_at(steps.value) if steps else 0, doubt=doubt
    )


def origin(study):
    return Origin(format=2, version="0", study=study, command=f"pitstop {study}", seed=1)


def wilds_game(wilds):
    """Much as the printed game is: with fewer wilds races are longer, and more players can start."""
    more = wilds - 8
    game = {}
    for group in NINE:
        strong = group.play is Play.STRONG
        game[group.players, group.play] = {
            "seat_ratio": 1 + group.players * (0.25 if strong else 0.05),
            "turns_each": (5.4 if strong else 7) - 0.4 * group.players - 0.13 * more,
            "never_could_start": (0.03 * group.players + 0.07 * (not group.play.is_strong)) * 1.1**more,
        }
    return game


def too_many_wilds():
    return Lab().sweep("wilds", {wilds: wilds_game(wilds) for wilds in (2, 4, 6, 8, 10)})


def second_printing():
    fair = {"seat_ratio": 1.08, "casual": {"dead_heat_rate": 0.08}, 6: {"dead_heat_rate": 0.24}}
    changes = {"finish_round": True, "wilds": 4, "starts": 14}
    return Lab().compare({"printed": ({}, wilds_game(8)), "the second printing": (changes, fair)})
