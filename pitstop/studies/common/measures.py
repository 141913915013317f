"""Which metrics a study has, and which line-ups they take."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pitstop.studies.common.request import Request
from reports.findings.trials import Play
from simulator.errors import PitstopError, blaming
from simulator.execution.batch import OwnMetric
from simulator.rules import Rules
from simulator.stats.metrics import Metrics, cards_in_play, metrics_for

SIDE_SHARE = 0.25  # of the races, for a line-up that no target needs
# A metric's name is a key of JSON and a column of tables, beside these and the settings.
_PERCENTILES = re.compile(r"turns(_each)?_(p10|median|p90)")
_COLUMNS = ("rule_set", "players", "play", "present", "playable", "stalls", "value", "note")


def metrics_asked(request: Request, rule_sets: Sequence[Rules]) -> tuple[Metrics, tuple[OwnMetric, ...]]:
    """All the metrics of a study of these rule sets, and the user's own among them."""
    own = request.roster.metrics(request["metrics"])
    with blaming("metrics"):
        metrics = metrics_for(rule_sets, [each.declaration for each in own], request["turn_seconds"])
        columns = {*_COLUMNS, *(name for rules in rule_sets for name in rules.settings)}
        columns |= {f"{name}_{end}" for name in metrics for end in ("low", "high")}
        for name in (each.declaration.name for each in own):
            if name in columns or _PERCENTILES.fullmatch(name):
                raise PitstopError(f"Results already have a column called {name}: rename your metric.")
    return metrics, own


@dataclass(frozen=True)
class Measures:
    """What every trial of a study measures."""

    metrics: Metrics  # of all its rule sets together, the user's own included
    own: tuple[OwnMetric, ...]
    targeted: frozenset[str]

    def line_up_for(self, metric: str, play: Play) -> str:
        line_up = self.metrics[metric].line_up
        return play if line_up == "equals" else line_up

    @property
    def needed(self) -> list[str]:
        """The line-ups that a verdict hangs on."""
        return sorted({*Play, *(self.line_up_for(name, play) for name in self.targeted for play in Play)})

    def shares(self, rules: Rules) -> dict[str, float]:
        """Every line-up that these rules can have, and its share of a trial's races."""
        possible = (
            name
            for name, each in self.metrics.items()
            if each.forbidden_card in (None, *cards_in_play(rules))
        )
        names, needed = (self.line_up_for(name, play) for name in possible for play in Play), self.needed
        return {name: 1.0 if name in needed else SIDE_SHARE for name in names}
