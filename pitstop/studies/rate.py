"""A verdict on each card in play: dud, fair, too strong or harmful."""

from collections.abc import Sequence

from pitstop.lab.rating.rater import EARLY_DRAWS, Rater, deals_in, subjects_of
from pitstop.lab.trials.design import TrialDesign
from pitstop.lab.trials.effort import offer_look
from pitstop.lab.trials.summing_up import figures_of
from pitstop.options import shared
from pitstop.options.request import Plan, Request, study
from pitstop.plugins.strategies import rules_for
from reports.studies.rate.findings import CardRating, Ratings
from simulator.execution.runner import Runner

_MOST_LESSONS = 250_000  # at first: challengers call for more where a card needs them


@study(*shared.of_trials(10_000, 80_000), first="variants")
def rate(request: Request) -> Plan:
    """Rate each card against a blank: `rate(variants="cards.yaml:NITRO")`."""
    rules = rules_for(None, request.settings)
    design = TrialDesign(request, [rules], _MOST_LESSONS)

    def sum_up(rater: Rater, cards: Sequence[CardRating]) -> Ratings:
        return Ratings(
            origin=request.origin([rules], design.adapting_options),
            cards=tuple(cards),
            best_printed={ground: rater.best_printed(ground) for ground in rater.scales},
            thresholds=rater.thresholds,
            early_draws=EARLY_DRAWS,
            terms=design.terms(True),
            trial=figures_of(design, rater.trial, 1 + sum(bool(each.blanks) for each in cards)),
        )

    def carry_out(runner: Runner) -> Ratings:
        design.fit_casual(runner)
        rater = Rater(design, runner, rules)
        return sum_up(rater, rater.ratings(lambda: offer_look(runner, lambda: sum_up(rater, rater.so_far()))))

    subjects = len(subjects_of(rules))
    line_ups = 2 * (len(deals_in(rules)) + subjects) + len(design.measures.needed) * (1 + min(subjects, 3))
    return Plan(
        design.adapting([rules] * 2) + line_ups * design.effort.games + design.effort.most_games, carry_out
    )
