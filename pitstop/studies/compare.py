"""Whole rule sets side by side, each against the first."""

from collections.abc import Sequence

from pitstop.lab.trials.design import TrialDesign, table_sizes
from pitstop.lab.trials.effort import offer_look
from pitstop.lab.trials.new_cards import add_blanks, add_title_play
from pitstop.lab.trials.summing_up import side_by_side
from pitstop.lab.trials.trial import Trial
from pitstop.options import shared
from pitstop.options.request import Plan, Request, study
from pitstop.options.rule_sets import RuleSets
from reports.studies.compare.findings import Comparison, NamedTrial
from reports.words.phrases import told_apart
from simulator.errors import PitstopError, for_option
from simulator.execution.runner import Runner
from simulator.rules import EDITIONS, Rules
from simulator.values import Option


@study(
    Option("rule_sets", None, RuleSets(), "The rule sets."),
    shared.SIZES,
    shared.PRECISION,
    *shared.of_trials(50_000, 400_000),
    first="rule_sets",
    is_argument=True,
)
def compare(request: Request) -> Plan:
    """Set rule sets side by side: `compare({"printed": {}, "fair": {"finish_round": True}})`."""
    sets = request["rule_sets"] or RuleSets().read(tuple(EDITIONS))
    for name in [*request.settings, *request.given.keys() & {"players"}]:
        if name != "variants" and all(name in each.settings for each in sets):
            request.reject_unused(name, "each of the rule sets has its own")
    sizes = table_sizes(request)
    with for_option("players"):
        if len(sizes) > 1 and (fixed := [each.name for each in sets if "players" in each.settings]):
            raise PitstopError(f"'{fixed[0]}' has a table size of its own. Take it out, or give one size.")
    with for_option("rule_sets"):
        tables = [[each.on(request.settings | {"players": size}) for each in sets] for size in sizes]
        by_size = [
            [Rules.of(**request.resolver.with_variants(each.settings)) for each in row] for row in tables
        ]
    rule_sets = [rules for row in by_size for rules in row]
    design = TrialDesign(request, rule_sets)
    names = told_apart([each.name for each in tables[0]])

    def sum_up(trials: Sequence[Trial], precise: bool = True) -> Comparison:
        figures = zip(names, side_by_side(design, trials, len(names)), strict=True)
        return Comparison(
            origin=request.origin(rule_sets, design.adapting_options),
            terms=design.terms(precise),
            rule_sets=tuple(
                NamedTrial(name=name, trial=usual, other_sizes=tuple(others))
                for name, (usual, *others) in figures
            ),
        )

    def carry_out(runner: Runner) -> Comparison:
        design.fit_casual(runner)
        # A rule set that is named again still gets deals of its own.
        played = [rules.as_played() for rules in rule_sets]
        arms = [(rule_sets[place], played[:place].count(game) or None) for place, game in enumerate(played)]
        design.preview(runner, arms, sum_up)
        trials = design.trials(runner, arms)
        precise = design.play(runner, trials, sum_up=lambda: sum_up(trials))
        at_the_usual_table = trials[: len(names)]
        if any(rules.variants != rule_sets[0].variants for rules in rule_sets):
            offer_look(runner, lambda: sum_up(trials, precise))
            add_blanks(design, runner, at_the_usual_table)
        add_title_play(design, runner, at_the_usual_table)
        return sum_up(trials, precise)

    return Plan(design.races(rule_sets), carry_out)
