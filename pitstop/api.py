"""Every command as a function. A study's is made from its declaration.

Each takes its command's flags as keywords (`hand_size=5`), as Python values or as the same text. One
that is left out, or None, has the command's default. `rules` takes a whole rule set, as in an
experiments file, and the other keywords win over it. `on_look` is called with each provisional result, and
`cancel` is an event that stops the study.
"""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import Parameter, Signature
from numbers import Number
from pathlib import Path
from threading import Event
from typing import Any

from pitstop.options.studies import PLAY, STUDIES, WORK, Study
from pitstop.options.variants import Variants
from pitstop.result import AnyPath, Report, Result
from pitstop.studies import planner_of
from pitstop.watching import KEYWORDS, Caller, OnLook
from simulator.errors import PitstopError
from simulator.files import path_of
from simulator.values import ListOf


@functools.cache
def function_for(name: str) -> Callable[..., Any]:
    """Make the Python function of a study, or of `play`."""
    if name == "play":
        from pitstop.playing.loop import play

        return _function(PLAY, play, ["debug"])
    from pitstop.running import run_study

    def run(options: Mapping[str, Any]) -> Result[Any]:
        # A number there is the count of a designer's card, which may well be called CANCEL.
        watching = {key: options[key] for key in KEYWORDS if not _is_a_count(options.get(key, 0))}
        others = {key: value for key, value in options.items() if key not in watching}
        return run_study(name, others, Caller(**watching))

    run.__doc__ = planner_of(name).__doc__
    return _function(STUDIES[name], run, [*WORK, *KEYWORDS])


def _is_a_count(value: Any) -> bool:
    return isinstance(value, Number | str) and not isinstance(value, bool)


def _function(study: Study, run: Callable[[Mapping[str, Any]], Any], work: Iterable[str]) -> Any:
    def function(*arguments: Any, **options: Any) -> Any:
        return run(options | _as_option(study, arguments, options))

    keywords = [*study.options, "rules", *work] if study.has_rules else []
    parameters = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None) for name in keywords if name != study.first
    ]
    if study.first and _takes_several(study):
        parameters.insert(0, Parameter(study.first, Parameter.VAR_POSITIONAL))
    elif study.first:
        parameters.insert(0, Parameter(study.first, Parameter.POSITIONAL_OR_KEYWORD, default=None))
    # For `help` and IPython. Editors read `__init__.pyi`, which `make docs` writes from this.
    vars(function)["__signature__"] = Signature([*parameters, Parameter("options", Parameter.VAR_KEYWORD)])
    function.__name__ = function.__qualname__ = study.name
    function.__module__ = "pitstop"
    function.__doc__ = run.__doc__
    return function


def _takes_several(study: Study) -> bool:
    return study.argument is not None and isinstance(study.options[study.argument].kind, ListOf | Variants)


def _as_option(study: Study, arguments: Sequence[Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """Turn positional arguments into the study's first option. `f("a", "b")` and `f(["a", "b"])` agree."""
    if not arguments:
        return {}
    if study.first is None:
        raise PitstopError(f"{study.name} takes keywords only, as in {study.name}(seed=7).")
    if options.get(study.first) is not None:
        raise PitstopError(f"{study.first} is given twice, with a keyword and without: keep one.")
    if not _takes_several(study):
        return {study.first: arguments[0] if len(arguments) == 1 else list(arguments)}
    items = [item for given in arguments for item in (given if isinstance(given, list | tuple) else [given])]
    return {study.first: items or None}


def report(
    file: AnyPath = "experiments.yaml",
    *,
    only: str | Iterable[str] | None = None,
    out: AnyPath | None = None,
    variants: Any = None,
    language: str | None = None,
    on_look: OnLook | None = None,
    cancel: Event | None = None,
    **work: Any,
) -> Report:
    """Run an experiments file and write its report. Returns a dict of the results, by experiment name.

    `work` may hold threads, scheduler, store and debug, as for any study.
    """
    from pitstop.experiments.report import make_report

    return make_report(file, only, out, work, Caller(on_look, cancel), variants, language).report


def load(path: AnyPath, language: str | None = None) -> Result[Any] | Report:
    """Open a study's JSON, a report.json or a stored .json.gz. No race is played."""
    from pitstop import opening

    return opening.load(path_of(path), language)


def init(file: AnyPath = "experiments.yaml") -> Path:
    """Write a commented starter experiments file, and a cards.yaml beside it."""
    from pitstop.experiments.starter import write_starter

    return write_starter(path_of(file))[0]
