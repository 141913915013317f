"""Whole rule sets side by side, each against the first."""

from collections.abc import Sequence

from pitstop.options.kinds import RuleSets
from pitstop.studies.common.request import Data, Plan, Request
from pitstop.studies.common.trial import PLAYS, Bench, Trial, effect
from simulator.errors import blaming
from simulator.execution.runner import Runner
from simulator.rules import EDITIONS, Rules
from simulator.stats.metrics import METRICS


def prepare(request: Request) -> Plan:
    bench, sets = Bench(request), request["rule_sets"] or RuleSets().read(tuple(EDITIONS))
    with blaming("rule_sets"):
        rule_sets = [Rules.of(**{**request.settings, **each.settings}) for each in sets]
    names = [each.name for each in sets]
    names = [f"{name} ({place + 1})" if names.count(name) > 1 else name for place, name in enumerate(names)]

    def carry_out(runner: Runner) -> Data:
        # A rule set that is named again still gets deals of its own.
        played = [rules.as_played() for rules in rule_sets]
        arms = [played[:place].count(game) or None for place, game in enumerate(played)]
        trials = [bench.trial(runner, rules, arm) for rules, arm in zip(rule_sets, arms, strict=True)]
        precise = bench.play(runner, trials)
        listed = side_by_side(bench, trials)
        named = [{"name": name, **each} for name, each in zip(names, listed, strict=True)]
        return {**bench.data(), "precision_reached": precise, "rule_sets": named}

    return Plan(bench.races(rule_sets), carry_out)


def side_by_side(bench: Bench, trials: Sequence[Trial]) -> list[Data]:
    """Each trial's figures, how it stands with the targets, and how it differs from the first."""
    status_risk = bench.risk / (len(trials) * len(bench.targets) * len(PLAYS))
    change_risk = bench.risk / (max(len(trials) - 1, 1) * len(METRICS) * len(PLAYS))
    listed = []
    for trial in trials:
        data = trial.data(bench.risk)
        for play in PLAYS:
            data[play]["targets"] = {
                target.metric: target.status(trial.measure(target.metric, play, status_risk))
                for target in bench.targets
            }
            data[play]["changes"] = [
                effect(
                    name, trial.measure(name, play, change_risk), trials[0].measure(name, play, change_risk)
                )
                for name in METRICS
                if trial is not trials[0]
            ]
        listed.append(data)
    return listed
