"""Whole rule sets side by side, each against the first."""

import functools
from collections.abc import Sequence

from pitstop.lab.assessing import assess, races_for
from pitstop.lab.trials.design import Design
from pitstop.lab.trials.players import table_sizes
from pitstop.lab.trials.trials import Candidate
from pitstop.options.request import Plan, Request
from pitstop.options.rule_sets import RuleSet, RuleSets
from reports.findings import evidence
from reports.findings.groups import USUAL_SIZE
from reports.findings.verdicts import Assessment
from reports.words.phrases import told_apart
from simulator.errors import PitstopError, for_option
from simulator.execution.runner import Runner
from simulator.rules import EDITIONS, Rules


def compare(request: Request) -> Plan:
    """Set rule sets side by side: `compare({"printed": {}, "fair": {"finish_round": True}})`."""
    given = request["rule_sets"] or RuleSets().read(tuple(EDITIONS))
    for name in [*request.settings, *request.given.keys() & {"players"}]:
        if name != "variants" and all(name in rule_set.settings for rule_set in given):
            request.reject_unused(name, "each of the rule sets has its own")
    rule_sets = [rule_set.on(request.settings) for rule_set in given]

    def rules_at(players: int) -> list[Rules]:
        with for_option("rule_sets"):
            settings = ({"players": players, **rule_set.settings} for rule_set in rule_sets)
            return [Rules.of(**request.resolver.with_variants(each)) for each in settings]

    if sized := [rule_set.name for rule_set in rule_sets if "players" in rule_set.settings]:
        # There is then one size of group, which goes by the first rule set's.
        size, *others = request.given.get("players", [USUAL_SIZE])
        with for_option("players"):
            if others:
                raise PitstopError(
                    f"'{sized[0]}' has a table size of its own. Take it out, or give one size."
                )
        by_size = {rules_at(size)[0].players: rules_at(size)}
    else:
        by_size = table_sizes(request, rules_at)
    candidates = _candidates(rule_sets, by_size)
    every_rules = [rules for row in by_size.values() for rules in row]
    design = Design.read(request, by_size, every_rules)

    def carry_out(runner: Runner) -> Assessment:
        sum_up = functools.partial(Assessment, origin=design.origin(request, every_rules))
        return assess(runner, design.fitted(request, runner), candidates, sum_up)

    return Plan(races_for(design, candidates), carry_out)


def _candidates(rule_sets: Sequence[RuleSet], by_size: dict[int, list[Rules]]) -> list[Candidate]:
    games = [rules.as_played() for rules in next(iter(by_size.values()))]
    names = told_apart([rule_set.name for rule_set in rule_sets])
    return [
        Candidate(
            evidence.RuleSet(name=name, is_named=rule_set.is_named),
            {players: row[place] for players, row in by_size.items()},
            deals=games[:place].count(games[place]) or None,
        )
        for place, (name, rule_set) in enumerate(zip(names, rule_sets, strict=True))
    ]
