"""Whole rule sets side by side, each against the first."""

from pitstop.options.rule_sets import RuleSets
from pitstop.studies.common.bench import Bench, table_sizes
from pitstop.studies.common.request import Plan, Request
from pitstop.studies.common.summing_up import side_by_side
from reports.findings.compare import Comparison, NamedTrial
from reports.words.phrases import told_apart
from simulator.errors import PitstopError, blaming
from simulator.execution.runner import Runner
from simulator.rules import EDITIONS, Rules


def prepare(request: Request) -> Plan:
    sets = request["rule_sets"] or RuleSets().read(tuple(EDITIONS))
    for name in [*request.settings, *request.given.keys() & {"players"}]:
        if name != "variants" and all(name in each.settings for each in sets):
            request.refuse_idle(name, "each of the rule sets has its own")
    sizes = table_sizes(request)
    with blaming("players"):
        if len(sizes) > 1 and (fixed := [each.name for each in sets if "players" in each.settings]):
            raise PitstopError(f"'{fixed[0]}' has a table size of its own. Take it out, or give one size.")
    with blaming("rule_sets"):
        tables = [[each.on(request.settings | {"players": size}) for each in sets] for size in sizes]
        by_size = [
            [Rules.of(**request.roster.with_variants(each.settings)) for each in row] for row in tables
        ]
    rule_sets = [rules for row in by_size for rules in row]
    bench = Bench(request, rule_sets)
    names = told_apart([each.name for each in tables[0]])

    def carry_out(runner: Runner) -> Comparison:
        # A rule set that is named again still gets deals of its own.
        played = [rules.as_played() for rules in rule_sets]
        arms = [played[:place].count(game) or None for place, game in enumerate(played)]
        trials = bench.trials(runner, list(zip(rule_sets, arms, strict=True)))
        precise = bench.play(runner, trials)
        figures = zip(names, side_by_side(bench, trials, len(names)), strict=True)
        return Comparison(
            origin=request.origin(),
            terms=bench.terms(precise),
            rule_sets=tuple(NamedTrial(name, usual, tuple(others)) for name, (usual, *others) in figures),
        )

    return Plan(bench.races(rule_sets), carry_out)
