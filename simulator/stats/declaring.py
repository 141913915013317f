"""`@metric`: a function of a finished race, and what a reader needs to know of it."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeVar, overload

from simulator.errors import PitstopError
from simulator.values import Choice, Option, Real, key_of, legible

Function = TypeVar("Function", bound=Callable[..., Any])
Per = Literal["race", "player"]

_ARGUMENTS = {"race": ("race",), "player": ("race", "seat")}


@dataclass(frozen=True)
class Declaration:
    """All of a declared metric but its code, so a stored result can keep it."""

    name: str
    per: str  # "race" or "player"
    unit: str  # "%" for a rate, "x" for a multiple, or else a plural noun
    label: str
    matters: float  # the smallest change that players might notice
    meaning: str


class Declared:
    """Plug-ins are loaded and frozen as classes, so a metric has one, whose only member is its function."""

    __declaration__: ClassVar[Declaration]


def class_of(function: Any) -> type[Declared] | None:
    return getattr(function, "declared_as", None) if inspect.isfunction(function) else None


def declaration_of(function: Callable[..., Any]) -> Declaration:
    declared = class_of(function)
    assert declared
    return declared.__declaration__


@overload
def metric(function: Function, /) -> Function: ...
@overload
def metric(
    *, per: Per | None = None, unit: str = "", label: str | None = None, matters: float | None = None
) -> Callable[[Function], Function]: ...
def metric(
    function: Any = None,
    /,
    *,
    per: Per | None = None,
    unit: str = "",
    label: str | None = None,
    matters: float | None = None,
) -> Any:
    """Make a metric of a function of `race`, or of `race, seat`. Its figure is the mean of the values.

    It returns a number, True or False, or None where there is no value. With `unit="%"` it is a rate.
    `matters` is the smallest change that players might notice: left out, 0.01 of a rate, or else 0.1.
    """

    def declare(function: Any) -> Any:
        if not inspect.isfunction(function) or not function.__name__[0].isalpha():
            raise PitstopError(
                '@metric(per="race", unit="%") goes on a function, made with def, whose name begins with '
                "a letter."
            )
        name = key_of(function.__name__)
        wording = " ".join((function.__doc__ or "").split())
        shown = _text("label", label or name.replace("_", " "))
        least = Option("matters", None, Real(1e-9, 1e6), "")
        declaration = Declaration(
            name=name,
            per=_per(function, per),
            unit=_text("unit", unit),
            label=shown,
            matters=(0.01 if _text("unit", unit) == "%" else 0.1) if matters is None else least.read(matters),
            meaning=legible(wording) or f"{shown.capitalize()}.",
        )
        members = {function.__name__: function, "knobs": {}, "__declaration__": declaration}
        function.declared_as = type(  # type: ignore[attr-defined]
            function.__name__, (Declared,), members | {"__module__": function.__module__}
        )
        return function

    return declare if function is None else declare(function)


def _text(name: str, given: Any) -> str:
    if not isinstance(given, str):
        raise PitstopError(f"A metric's {name} is text, in quotes, and not {given!r}.")
    return legible(given.strip())


def _per(function: Callable[..., Any], given: str | None) -> str:
    """Left out, it goes by the function's arguments."""
    arguments = function.__code__.co_argcount
    if given is None:
        given = "player" if arguments == len(_ARGUMENTS["player"]) else "race"
    per: str = Option("per", None, Choice(tuple(_ARGUMENTS)), "").read(given)
    if not arguments == len(inspect.signature(function).parameters) == len(_ARGUMENTS[per]):
        name = function.__name__
        raise PitstopError(f"{name} is per {per}: write it as def {name}({', '.join(_ARGUMENTS[per])}).")
    return per
