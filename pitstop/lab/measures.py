"""The metrics of a study, the user's own included, and the races that measure each."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pitstop.options.request import Request
from pitstop.plugins.strategies import NamedStrategy
from simulator.errors import PitstopError, for_option
from simulator.execution.batch import Batch, OwnMetric
from simulator.rules import Rules
from simulator.stats.metrics import Metric, Metrics, cards_in_play, metrics_for

EQUALS = "equals"  # the line-up that has the same player in every seat
_LONG_SEASON = 100
# A metric's name is a key of JSON and a column of tables, beside these and the settings.
_PERCENTILES = re.compile(r"(turns(_each)?|season_score)_(p10|median|p90)")
_COLUMNS = ("rule_set", "players", "play", "present", "playable", "stalls", "rough", "value", "note")


def metrics_asked(request: Request, rule_sets: Sequence[Rules]) -> tuple[Metrics, tuple[OwnMetric, ...]]:
    """All the metrics of a study of these rule sets, and the code of the user's own among them."""
    own = request.resolver.metrics(request["metrics"])
    with for_option("metrics"):
        declarations = [metric.declaration for metric in own]
        metrics = metrics_for(rule_sets, declarations, request["turn_seconds"])
        columns = {*_COLUMNS, *(name for rules in rule_sets for name in rules.settings)}
        columns |= {f"{name}_{end}" for name in metrics for end in ("low", "high")}
        for name in (declaration.name for declaration in declarations):
            if name in columns or _PERCENTILES.fullmatch(name):
                raise PitstopError(f"Results already have a column called {name}: rename your metric.")
    return metrics, own


def rules_for(metric: Metric, rules: Rules) -> Rules:
    """Return the rules under which a metric is measured."""
    return rules.changed(season_length=_LONG_SEASON) if metric.line_up == "long_season" else rules


def batch_for(
    metric: Metric, rules: Rules, player: NamedStrategy, casual: NamedStrategy, own: tuple[OwnMetric, ...]
) -> Batch:
    """Seat the line-up that measures a metric of this player. The caller sets the seed and the races."""
    first = player.entrant(rules)
    rival = casual.entrant(rules) if metric.is_of_skill else first
    if metric.forbidden_card:
        first = replace(first, forbidden_card=cards_in_play(rules)[metric.forbidden_card])
    return Batch(
        rules_for(metric, rules),
        (first, *[rival] * (rules.players - 1)),
        seed=0,
        games=0,
        detailed=metric.line_up in (EQUALS, "long_season"),
        metrics=own if metric.line_up == EQUALS else (),
    )
