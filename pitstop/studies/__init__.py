"""A module for each study, with a function of the same name that checks a request and returns a `Plan`."""

from collections.abc import Callable
from pkgutil import resolve_name

from pitstop.options.request import Plan, Request


def planner_of(study: str) -> Callable[[Request], Plan]:
    """Import a study's function only when it is needed, as it brings in numba."""
    return resolve_name(f"{__name__}.{study}:{study}")
