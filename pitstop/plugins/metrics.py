"""Turns what a user calls a metric into one."""

from collections.abc import Sequence
from typing import Any

from pitstop.plugins.specs import Files, Spec, source_of
from simulator.compiler.freeze import freeze
from simulator.errors import PitstopError
from simulator.execution.batch import OwnMetric
from simulator.stats.declaring import Declared, class_of


def find_metrics(given: Sequence[Any], files: Files, debug: bool) -> tuple[OwnMetric, ...]:
    """A file with no name after it gives all that it holds. One that is given twice counts once."""
    found = (metric for each in given for metric in _find(each, files, debug))
    return tuple({(each.declaration, each.code.digest): each for each in found}.values())


def _find(given: Any, files: Files, debug: bool) -> list[OwnMetric]:
    if not isinstance(given, str):
        if not (declared := class_of(given)):
            name = getattr(given, "__name__", repr(given))
            raise PitstopError(f"{name} is not a metric: put @pitstop.metric above a function.")
        return [_metric(declared, source_of(declared), debug)]
    spec = Spec.read(given, "metric") if ".py" in given.lower() else None
    if spec is None or spec.file is None or spec.knobs:
        raise PitstopError(
            f"'{given}' is not a metric of your own: write file.py or file.py:name. The built-in ones need "
            "no naming: simulate --detail, balance, compare and suggest give them all."
        )
    classes = files.find(spec.file, spec.name, Declared, "metric")
    return [_metric(cls, f"{files.path(spec.file)}:{name}", debug) for name, cls in classes.items()]


def _metric(declared: type[Declared], spec: str, debug: bool) -> OwnMetric:
    return OwnMetric(declared.__declaration__, spec, freeze(declared, Declared), debug)
