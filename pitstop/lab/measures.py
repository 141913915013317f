"""The metrics of a study, the user's own included."""

import re
from collections.abc import Sequence

from pitstop.options.request import Request
from simulator.errors import PitstopError, for_option
from simulator.execution.batch import OwnMetric
from simulator.rules import Rules
from simulator.stats.metrics import Metrics, metrics_for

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
