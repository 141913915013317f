"""Whole rule sets side by side, each against the first."""

from pitstop.options.rule_sets import RuleSets
from pitstop.studies.common.bench import Bench
from pitstop.studies.common.request import Plan, Request
from reports.findings.compare import Comparison, NamedTrial
from reports.words.phrases import told_apart
from simulator.errors import blaming
from simulator.execution.runner import Runner
from simulator.rules import EDITIONS, Rules


def prepare(request: Request) -> Plan:
    sets = request["rule_sets"] or RuleSets().read(tuple(EDITIONS))
    for name in request.settings:
        if name != "variants" and all(name in each.settings for each in sets):
            request.refuse_idle(name, "each of the rule sets has its own")
    with blaming("rule_sets"):
        sets = [each.on(request.settings) for each in sets]
        rule_sets = [Rules.of(**request.roster.with_variants(each.settings)) for each in sets]
    bench = Bench(request, rule_sets)
    names = told_apart([each.name for each in sets])

    def carry_out(runner: Runner) -> Comparison:
        # A rule set that is named again still gets deals of its own.
        played = [rules.as_played() for rules in rule_sets]
        arms = [played[:place].count(game) or None for place, game in enumerate(played)]
        trials = bench.trials(runner, list(zip(rule_sets, arms, strict=True)))
        precise = bench.play(runner, trials)
        return Comparison(
            origin=request.origin(),
            terms=bench.terms(precise),
            rule_sets=tuple(map(NamedTrial, names, bench.side_by_side(trials))),
        )

    return Plan(bench.races(rule_sets), carry_out)
