"""Writes `pitstop/__init__.pyi`, from which editors learn the functions that are made at run time."""

import inspect
from pathlib import Path

import pitstop
from pitstop.options.kinds import Place, PlaceForRows, Values
from pitstop.options.studies import PLAY, STUDIES, WORK, Study
from pitstop.options.variants import RULE_OPTIONS
from reports.studies import presentation_of
from simulator.values import Choice, Integer, Kind, ListOf, Real, Switch

PATH = Path(pitstop.__file__).with_suffix(".pyi")
HEAD = """\
# Written by `make docs` from the declarations. Do not edit.
# ruff: noqa: I001, RUF022
# fmt: off
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from threading import Event
from typing import Any, Literal, TypedDict, Unpack
"""


def type_of(kind: Kind) -> str:
    """Anything may also be given as the text of its flag."""
    if isinstance(kind, Choice):
        return f"Literal[{', '.join(map(repr, kind.words))}] | str | None"
    if type(kind) in (Integer, Real):
        return "float | str | None"
    if isinstance(kind, Integer) or (isinstance(kind, ListOf | Values) and isinstance(kind.item, Integer)):
        return "Iterable[int] | float | str | None"
    if isinstance(kind, PlaceForRows):
        return "str | PathLike[str] | bool | None"
    return {Switch: "bool | str | None", Place: "str | PathLike[str] | None"}.get(type(kind), "Any")


def shared_keywords() -> list[str]:
    """`players` is left to each function, as some take several table sizes."""
    lines = ["", "class _Rules(TypedDict, total=False):", "    rules: str | Mapping[str, Any] | None"]
    lines += [f"    {name}: {type_of(each.kind)}" for name, each in RULE_OPTIONS.items() if name != "players"]
    lines += [f"    debug: {type_of(WORK['debug'].kind)}", "", "class _RulesAndWork(_Rules, total=False):"]
    lines += [f"    {name}: {type_of(each.kind)}" for name, each in WORK.items() if name != "debug"]
    return [*lines, "    on_look: Callable[[Result[Any]], object] | None", "    cancel: Event | None"]


def function(study: Study, returns: str, rest: str) -> list[str]:
    parameters, starred = [], False
    for name, each in inspect.signature(getattr(pitstop, study.name)).parameters.items():
        if each.kind is each.VAR_POSITIONAL:
            parameters, starred = [f"*{name}: Any"], True
        elif name == "players" or any(option.name == name for option in study.own):
            if each.kind is each.KEYWORD_ONLY and not starred:
                parameters, starred = [*parameters, "*"], True
            parameters.append(f"{name}: {type_of(study.options[name].kind)} = None")
    if study.is_argument and study.first == "rule_sets":
        parameters[1] = "*more: Any"
    parameters += [f"**options: Unpack[{rest}]"] * study.has_rules
    listed = [f"    {each}," for each in parameters]
    return [
        "",
        f"def {study.name}(",
        *listed,
        f") -> {returns}:",
        f'    """{getattr(pitstop, study.name).__doc__}"""',
    ]


def stub() -> str:
    found = {name: presentation_of(name).findings for name in STUDIES}
    lines = [HEAD, "from pitstop.version import __version__ as __version__"]
    lines += [f"from {module} import {name} as {name}" for name, module in pitstop._HOMES.items()]
    lines += [f"from {each.__module__} import {each.__name__}" for each in dict.fromkeys(found.values())]
    lines += ["from simulator.strategy.player import Strategy", ""]
    lines += ["__all__ = [", *(f'    "{name}",' for name in pitstop.__all__), "]", ""]
    lines += [f"{name}: type[Strategy]" for name in (*pitstop._PLAYERS, "random")]
    lines += shared_keywords()
    for name, findings in found.items():
        lines += function(STUDIES[name], f"Result[{findings.__name__}]", "_RulesAndWork")
    return "\n".join([*lines, *function(PLAY, "None", "_Rules"), ""])


if __name__ == "__main__":
    PATH.write_text(stub(), encoding="utf-8")
