"""What findings carry of the metrics and settings, taken from where those are declared."""

from collections.abc import Iterable

from reports.findings.common import About, Axis, Glossary
from simulator.rules import BOX_COUNTS, SETTINGS
from simulator.stats.metrics import Metric
from simulator.values import Whole


def glossary_of(metrics: Iterable[Metric]) -> Glossary:
    return {
        each.name: About(each.label, each.unit, each.matters, each.meaning, each.line_up == "equals")
        for each in metrics
    }


def axis_of(setting: str) -> Axis:
    return Axis(setting, isinstance(SETTINGS[setting].kind, Whole), setting in (*BOX_COUNTS, "laps"))
