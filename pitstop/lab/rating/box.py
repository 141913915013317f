"""Rates the cards of one box at each table size, and sets the game beside one that has blanks for them."""

from collections.abc import Sequence
from contextlib import suppress

from pitstop.lab.assessing import offer_look
from pitstop.lab.rating import verdict
from pitstop.lab.rating.rater import EARLY_DRAWS, Rater, deals_in, holders_of, subjects_of
from pitstop.lab.training.strong import Need, races_to_train
from pitstop.lab.trials.design import Design
from pitstop.lab.trials.trials import Candidate, Trials
from pitstop.lab.verdicts.changes import with_changes
from reports.findings.common import Origin
from reports.findings.groups import Group, Play
from reports.studies.rate.findings import Ratings
from simulator.execution.runner import Runner
from simulator.rules import Unplayable

_PRINTED_WITH_BLANKS = ("WILD", "PITSTOP", "EXIT")  # with blanks for any other there would be no race


def rate_cards(runner: Runner, design: Design, present: Candidate, origin: Origin) -> Ratings:
    """Play on wherever a verdict is open. Season players are trained only where a verdict needs them."""
    trials = Trials(design, runner)
    raters = [Rater(runner, trials, present, players) for players in design.sizes]

    def ratings(blanks: Sequence[Candidate] = ()) -> Ratings:
        by_size = tuple(rater.ratings() for rater in raters)
        return Ratings(
            origin=origin,
            cards=verdict.for_the_box(by_size),
            thresholds=by_size[0].thresholds,
            early_draws=EARLY_DRAWS,
            by_size=by_size,
            evidence=with_changes(trials.evidence([present, *blanks])),
        )

    groups = [*_groups_for_blanks(design), *(group for rater in raters for group in rater.groups_wanted())]
    while groups:
        trials.want(trials.of([present], groups), design.effort.games)
        trials.compile_for(trials.of([present], groups))
        trials.train(trials.of([present], groups))
        trials.play()
        going = raters
        while going := [rater for rater in going if rater.play_next()]:
            if runner.watcher.wants_look():
                offer_look(runner, ratings())
        groups = [group for rater in raters for group in rater.groups_wanted()]
    for rater in raters:
        rater.play_each_alone()
    return ratings(_play_blanks(trials, present))


def races_for(design: Design, present: Candidate) -> int:
    """Estimate the work of `rate_cards`, as a number of races."""
    strong = design.players.strategies[holders_of(design)]
    usual = design.present
    trained_for = [*present.rules.values(), usual] if design.players.train else []
    needs = [Need(strong, rules, lessons=design.players.lessons) for rules in trained_for]
    line_ups = 2 * len(deals_in(usual)) + 3 * len(subjects_of(usual)) + 4
    return races_to_train(needs) + len(design.sizes) * (
        line_ups * design.effort.games + design.effort.most_games
    )


def _groups_for_blanks(design: Design) -> list[Group]:
    """Blanks decide no verdict, and strong players must train for them. So those play at one size only."""
    strong = Group(design.sizes[0], holders_of(design))
    return [group for group in design.groups if group.play is Play.CASUAL or group == strong]


def _play_blanks(trials: Trials, present: Candidate) -> list[Candidate]:
    """Play the rules with blanks in the place of each card that the answer is about."""
    rules = trials.design.present
    groups = _groups_for_blanks(trials.design)
    acting = [rules.card_names()[card] for card in rules.acting_cards()]
    blanks = []
    for card in subjects_of(rules):
        if card in (*_PRINTED_WITH_BLANKS, *acting):
            with suppress(Unplayable):
                blanks.append(present.with_blanks([card]))
    if len(acting) > 1:  # most of what the players have learnt still holds
        for group in groups:
            for trial in trials.of(blanks, [group]):
                trial.seat(trials.trial(present, group).player)
    trials.train(trials.of(blanks, groups))
    trials.want(trials.of(blanks, groups), trials.design.effort.games)
    trials.play()
    return blanks
