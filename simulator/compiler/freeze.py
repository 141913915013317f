"""A user's class cut loose from its module: a copy of all the code and constants that it reaches.

The copy's digest names its compiled code and its stored results. So an edit to a helper, a constant
or an imported file takes effect, two classes with one name never mix, and one from a notebook is
no special case. The copy also pickles by value, which is how it reaches a cluster.
"""

import enum
import inspect
import random
import sys
import sysconfig
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from simulator.errors import PitstopError
from simulator.knobs import Knob

_ENGINE = ("simulator", "pitstop", "numpy", "numba")
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))


@dataclass(frozen=True, eq=False)
class Frozen:
    name: str
    digest: str
    knobs: dict[str, Knob]
    base: type  # ours, which the user's class builds on
    members: dict[str, Any]  # those that differ from the base's
    helpers: list[FunctionType]  # functions that the members call

    def all_members(self) -> dict[str, Any]:
        return members_of(self.base) | self.members


def members_of(cls: type) -> dict[str, Any]:
    """A class's methods, properties and constants, inherited ones included."""
    members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
    return {name: member for name, member in members.items() if not name.startswith("__") and name != "knobs"}


def names_in(code: Any) -> set[str]:
    nested = (names_in(constant) for constant in code.co_consts if inspect.iscode(constant))
    return set(code.co_names).union(*nested)


def freeze(cls: Any, base: type) -> Frozen:
    copier, plain = _Copier(), members_of(base)
    members = {}
    for name, member in members_of(cls).items():
        if name not in plain or member is not plain[name]:
            copier.note(name)
            members[name] = copier.copy(member, set())
    return Frozen(cls.__name__, copier.digest.hexdigest()[:24], cls.knobs, base, members, copier.helpers)


def _is_library(module_name: str | None) -> bool:
    package = (module_name or "").partition(".")[0]
    if package in sys.stdlib_module_names:  # unless a file of the user's has taken the name
        file = getattr(sys.modules.get(package), "__file__", None)
        return package in sys.modules and (file is None or _STANDARD_LIBRARY in Path(file).parents)
    return package in _ENGINE


def _is_unseeded(value: Any, names: set[str]) -> bool:
    generators = (random.Random, np.random.RandomState, np.random.Generator)
    module = value is random or value is np.random or (value is np and "random" in names)
    return module or isinstance(getattr(value, "__self__", value), generators)


class _Copier:
    def __init__(self) -> None:
        self.digest = sha256()
        self.helpers: list[FunctionType] = []
        self._copies: dict[FunctionType, FunctionType] = {}

    def note(self, *facts: object) -> None:
        self.digest.update(repr(facts).encode())

    def copy(self, value: Any, names: set[str]) -> Any:
        """`names` are the attributes that the code which holds the value might look up on it."""
        value = getattr(value, "py_func", value)  # a helper under @njit must check bounds too
        if _is_unseeded(value, names):
            raise PitstopError(
                "A strategy cannot use the random module or numpy's, or a seed would not repeat its races. "
                "Use self.roll(sides) or self.chance(probability)."
            )
        if isinstance(value, property):
            return property(self.copy(value.fget, names))
        if isinstance(value, staticmethod):
            return staticmethod(self.copy(value.__func__, names))
        if inspect.isfunction(value) and not _is_library(value.__module__):
            return self._function(value)
        if inspect.ismodule(value) and not _is_library(value.__name__):
            return self._namespace(value, names)
        holds_functions = inspect.isclass(value) and not issubclass(value, enum.Enum | tuple | BaseException)
        if holds_functions and not _is_library(value.__module__):
            return self._namespace(value, names)
        self.note(_describe(value))
        return value.copy() if isinstance(value, np.ndarray) else value

    def _namespace(self, source: Any, names: set[str]) -> ModuleType:
        copy = ModuleType(f"<{source.__name__}>")
        for name in sorted(names):
            if hasattr(source, name):
                self.note(name)
                setattr(copy, name, self.copy(getattr(source, name), names - {name}))
        return copy

    def _function(self, source: FunctionType) -> FunctionType:
        if source in self._copies:
            self.note("again", list(self._copies).index(source))
            return self._copies[source]
        names, cells = names_in(source.__code__), tuple(CellType() for _ in source.__closure__ or ())
        scope: dict[str, Any] = {"__name__": __name__, "__builtins__": __builtins__}
        copy = self._copies[source] = FunctionType(source.__code__, scope, None, source.__defaults__, cells)
        copy.__kwdefaults__ = source.__kwdefaults__
        self.helpers.append(copy)
        self.note(_describe((source.__code__, source.__defaults__, source.__kwdefaults__)))
        for name in sorted(names & source.__globals__.keys()):
            self.note(name)
            scope[name] = self.copy(source.__globals__[name], names)
        for cell, original in zip(cells, source.__closure__ or (), strict=True):
            cell.cell_contents = self.copy(original.cell_contents, names)
        return copy


def _describe(value: Any) -> object:
    """What decides a constant's effect, the same in every process. Line numbers do not."""
    if isinstance(value, CodeType):
        parts = (value.co_code, value.co_exceptiontable, value.co_names, value.co_varnames, value.co_consts)
        return value.co_argcount, _describe(parts)
    if isinstance(value, np.ndarray):
        return str(value.dtype), value.shape, sha256(value.tobytes()).hexdigest()
    if isinstance(value, tuple | list):
        return getattr(value, "_fields", ()), [_describe(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(repr(item) for item in value)
    if isinstance(value, Knob):
        return type(value.default)
    if isinstance(value, enum.EnumMeta):
        return repr(value.__members__)
    if inspect.ismodule(value) or (callable(value) and hasattr(value, "__name__")):
        return getattr(value, "__module__", None), value.__name__, getattr(value, "_fields", ())
    return repr(value)
