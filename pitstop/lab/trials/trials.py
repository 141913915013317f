"""All the trials of one study: it has their players trained and their races played, and sums them up."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from pitstop.lab.figures import setup_of
from pitstop.lab.measures import EQUALS
from pitstop.lab.training.essentials import rules_to_learn
from pitstop.lab.training.strong import Need, Prepared, at_hand, tasks_to_compile, trained
from pitstop.lab.trials.design import Design
from pitstop.lab.trials.trial import FIRST_LOOK, Trial
from reports.findings.declared import glossary_of
from reports.findings.evidence import Evidence, RuleSet
from reports.findings.groups import STYLES, Group, Play
from simulator.execution.batch import seed_for
from simulator.execution.runner import Runner
from simulator.execution.tasks import BatchTask
from simulator.rules import Rules


@dataclass(frozen=True, eq=False)
class Candidate:
    """A rule set that is to be tried."""

    about: RuleSet
    rules: Mapping[int, Rules]  # by the groups' table sizes; empty if it makes no game
    deals: object = None  # one that comes twice, or that a search has seen, gets deals of its own by this

    @property
    def name(self) -> str:
        return self.about.name

    def with_blanks(self, cards: Sequence[str]) -> "Candidate":
        """With as many blanks in the place of these cards, which shows what the cards themselves do."""
        rules = {
            players: rules.with_blanks_for([rules.card_names().index(card) for card in cards])
            for players, rules in self.rules.items()
        }
        name = f"{self.name}, with blanks for {' and '.join(cards)}"
        return Candidate(RuleSet(name=name, blanks_in=self.name, blanks_for=tuple(cards)), rules)


class Trials:
    """Candidates that put the same cards in play share a trial."""

    def __init__(self, design: Design, runner: Runner) -> None:
        self.design = design
        self._runner = runner
        self._trials: dict[tuple[Candidate, Group], Trial] = {}
        self._by_game: dict[str, Trial] = {}
        self._wanted: dict[int, dict[str, int]] = {}  # by seed

    def of(self, candidates: Iterable[Candidate], groups: Iterable[Group] | None = None) -> list[Trial]:
        """By default, in every group that is judged."""
        groups = list(self.design.groups if groups is None else groups)
        found = (
            self.trial(candidate, group) for candidate in candidates if candidate.rules for group in groups
        )
        return list(dict.fromkeys(found))

    def trial(self, candidate: Candidate, group: Group) -> Trial:
        if (candidate, group) not in self._trials:
            rules = candidate.rules[group.players]
            game = json.dumps([rules.as_played(), group.play, candidate.deals])
            if game not in self._by_game:
                self._by_game[game] = self._new_trial(rules, group.play, candidate.deals)
            self._trials[candidate, group] = self._by_game[game]
        return self._trials[candidate, group]

    def _new_trial(self, rules: Rules, play: Play, deals: object) -> Trial:
        # Scores change no race of players who ignore the standings. So rule sets that differ in nothing else
        # are played on the same deals, and luck cannot set them apart.
        races = rules if play is Play.SEASON else rules_to_learn(rules, "wins")
        seed = seed_for(self.design.seed, races.for_seeds(), play, deals)
        strategy = self.design.players.strategies[play]
        player = Prepared(strategy, {}, None, rough=False)
        if play.is_strong and self.design.players.train:
            player = at_hand(strategy, rules)
            player = replace(player, rough=True) if self.design.players.lessons else player
        return Trial(self.design, rules, play, seed, player, self._wanted.setdefault(seed, {}))

    def want(self, trials: Iterable[Trial], races: int) -> None:
        """Ask for at least so many races of each line-up that the targets need.

        One that serves a single target starts with fewer, if it may play on wherever that is in doubt.
        """
        fewer = min(races, max(races // 4, FIRST_LOOK)) if self.design.effort.plays_on else races
        for trial in trials:
            for line_up in trial.line_ups(for_targets=True):
                trial.want(line_up, races if line_up == EQUALS else fewer)

    def compile_for(self, trials: Sequence[Trial]) -> None:
        """Let all that is not yet compiled be compiled side by side."""
        batches = (BatchTask(batch) for trial in trials for _, batch in trial.batches())
        needs = needs_of(trial for trial in trials if trial.player.rough)
        self._runner.expect(chain(batches, tasks_to_compile(needs)))

    def train(self, trials: Iterable[Trial]) -> None:
        """Train the players of those that are rough."""
        rough = [trial for trial in trials if trial.player.rough]
        for trial, player in zip(rough, trained(self._runner, needs_of(rough)), strict=True):
            trial.seat(player)

    def play(self, trials: Sequence[Trial] | None = None) -> None:
        """Play all the races that are wanted, by default of every trial."""
        while self.play_next(trials):
            pass

    def play_next(self, trials: Sequence[Trial] | None = None) -> bool:
        """Give a new trial its first look, and any other the races that it lacks. False if none did."""
        trials = list(self._by_game.values()) if trials is None else trials
        # The studies of a report share their races, unless their number was fixed.
        shared = self._runner.shared if self.design.effort.plays_on else None
        for trial in trials if shared else ():
            for line_up, batch in list(trial.batches()):
                if shared and not batch.first and (tally := shared.borrow(batch)):
                    trial.add(line_up, tally)
        due = [(trial, *part) for trial in trials for part in trial.batches()]
        tallies = self._runner.play([batch for *_, batch in due])
        for (trial, line_up, batch), tally in zip(due, tallies, strict=True):
            trial.add(line_up, tally)
            if shared:
                shared.keep(batch, trial.tallies[line_up])
        return bool(due)

    def evidence(self, candidates: Sequence[Candidate], in_full: bool = True) -> Evidence:
        """Of the groups that have played. Unless it is `in_full`, it holds only what a verdict needs."""
        played = [
            (candidate.name, group, trial)
            for (candidate, group), trial in self._trials.items()
            if candidate in candidates and trial.tallies
        ]
        return Evidence(
            groups=tuple(group for group in self.design.groups if any(group == it for _, it, _ in played)),
            targets=self.design.targets,
            glossary=glossary_of(self.design.metrics.values()),
            playtests=self.design.players.playtests,
            reading=sheet.reading if (sheet := self.design.players.sheet) else None,
            rule_sets=tuple(
                replace(candidate.about, setups=tuple(map(setup_of, candidate.rules.values())))
                for candidate in candidates
            ),
            samples=tuple(trial.sample(name) for name, _, trial in played),
            figures=tuple(
                figure
                for name, group, trial in played
                for figure in trial.figures(name, in_full and group.play not in STYLES)
            ),
        )


def needs_of(trials: Iterable[Trial]) -> list[Need]:
    """The figures that must hold still in training are those of the targets."""
    return [
        Need(
            trial.design.players.strategies[trial.play],
            trial.rules,
            tuple(trial.metrics[name] for name in trial.targets),
            tuple(metric for metric in trial.design.own if metric.declaration.name in trial.targets),
            trial.design.players.lessons,
        )
        for trial in trials
    ]
