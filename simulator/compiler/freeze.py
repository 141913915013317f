"""A user's class cut loose from its module: a copy of all the code, constants and arrays that it reaches.

The copy's digests name its compiled code and its stored results. So an edit to a helper, a constant
or an imported file takes effect, two classes with one name never mix, and one from a notebook is
no special case. The copy also pickles by value, which is how it reaches a cluster.
"""

import enum
import inspect
import os
import random
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

import numba
import numpy as np
from numba.extending import is_jitted

from simulator.compiler.jit import IS_PLAIN
from simulator.compiler.loops import checked_njit
from simulator.compiler.sources import Chain, effect_of, is_library, is_ours, lookups, names_in
from simulator.errors import PitstopError
from simulator.knobs import Knob

SECONDS_ALLOWED = 10.0


@dataclass(frozen=True, eq=False)
class Frozen:
    name: str
    digest: str  # of all that decides how it behaves
    code_digest: str  # of all that decides its machine code: as a rule, arrays count by their type alone
    knobs: dict[str, Knob]
    base: type  # ours, which the user's class builds on
    members: dict[str, Any]  # those that differ from the base's
    helpers: list[FunctionType]  # functions that the members call
    users_own: list[FunctionType]  # the helpers that are a user's, and no built-in strategy's
    arrays: list[Any]  # in the order in which they were met
    opaque: list[str]  # the names of what is compiled into it, and whose edits no digest can see
    seconds_allowed: float  # for one call of a function that loops, before a warning

    def all_members(self) -> dict[str, Any]:
        return members_of(self.base) | self.members


def members_of(cls: type) -> dict[str, Any]:
    """A class's methods, properties and constants, inherited ones included."""
    members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
    return {name: member for name, member in members.items() if not name.startswith("__") and name != "knobs"}


def freeze(cls: Any, base: type) -> Frozen:
    copier, plain, members = _Copier(), members_of(base), {}
    seconds = getattr(cls, "seconds_allowed", SECONDS_ALLOWED)
    if not isinstance(seconds, int | float) or not seconds > 0:
        raise PitstopError(f"{cls.__name__}.seconds_allowed must be a plain number above 0, such as 60.")
    for name, member in members_of(cls).items():
        if name not in plain or member is not plain[name]:
            members[name] = copier.named(name, member, _Use({()}, set()))
    if copier.opaque:
        copier.code.update(os.urandom(16))  # so it is compiled afresh
    digest, code_digest = copier.behaviour.hexdigest()[:24], copier.code.hexdigest()[:24]
    found = copier.helpers, copier.users_own, copier.arrays, copier.opaque
    return Frozen(cls.__name__, digest, code_digest, cls.knobs, base, members, *found, float(seconds))


@dataclass(frozen=True)
class _Use:
    """How a function uses a value. An empty path means that it passes the value on, or gives it a name."""

    paths: set[Chain]
    names: set[str]  # all that the function looks up on anything

    def attributes(self) -> set[str]:
        return {path[0] for path in self.paths if path} | (self.names if () in self.paths else set())

    def of(self, attribute: str) -> "_Use":
        paths = {path[1:] for path in self.paths if path[:1] == (attribute,)}
        return _Use(paths | (self.paths & {()}), self.names - {attribute})


def _is_unseeded(value: Any, use: _Use) -> bool:
    generators = (random.Random, np.random.RandomState, np.random.Generator)
    module = value is random or value is np.random or (value is np and "random" in use.attributes())
    return module or isinstance(getattr(value, "__self__", value), generators)


def _is_built_on(value: Any) -> bool:
    """Whether it is a class of the kind that gets frozen, whose methods a subclass may call by name."""
    return inspect.isclass(value) and isinstance(getattr(value, "knobs", None), dict)


def _is_namespace(value: Any, use: _Use) -> bool:
    """Whether it is a user's module, a class that only holds functions and constants, or leads to one."""
    if inspect.ismodule(value) and is_ours(value.__name__):
        leads_on = any(_is_built_on(getattr(value, name, None)) for name in use.attributes())
        return leads_on or not is_library(value.__name__)
    if not inspect.isclass(value):
        return inspect.ismodule(value) and not is_library(value.__name__)
    if _is_built_on(value):
        return True
    if issubclass(value, enum.Enum | tuple | BaseException) or is_library(value.__module__):
        return False
    makes_objects = inspect.isfunction(value.__init__) and not is_ours(value.__init__.__module__)
    return not (makes_objects and () in use.paths)


class _Copier:
    def __init__(self) -> None:
        self.behaviour, self.code = sha256(), sha256()
        self.helpers: list[FunctionType] = []
        self.users_own: list[FunctionType] = []
        self.arrays: list[Any] = []
        self.opaque: list[str] = []
        self._copies: dict[int, tuple[Any, Any]] = {}  # by id: an original, and its copy
        self._name = ""
        self._arrays_are_code = False

    def _note(self, *facts: object) -> None:
        for digest in (self.behaviour, self.code):
            digest.update(repr(facts).encode())

    def named(self, name: str, value: Any, use: _Use) -> Any:
        self._name = name
        self._note(name)
        return self._copy(value, use)

    def _copy(self, value: Any, use: _Use) -> Any:
        if is_jitted(value):  # a helper under @njit must be checked too
            value = value.py_func
        if _is_unseeded(value, use):
            raise PitstopError(
                "A plug-in cannot use the random module or numpy's, or a seed would not repeat its races. "
                "Use self.roll(sides) or self.chance(probability)."
            )
        if id(value) in self._copies:
            self._note("again", list(self._copies).index(id(value)))
            return self._copies[id(value)][1]
        if isinstance(value, property):
            self._note("property")
            return property(self._copy(value.fget, use))
        if isinstance(value, staticmethod):
            self._note("staticmethod")
            return staticmethod(self._copy(value.__func__, use))
        # `functools.wraps` can lend a function any `__module__`, but not the globals.
        if inspect.isfunction(value) and not is_library(value.__globals__.get("__name__")):
            return self._function(value)
        if _is_namespace(value, use):
            return self._namespace(value, use)
        if isinstance(value, np.ndarray) and not value.dtype.hasobject:
            return self._array(value)
        if isinstance(value, tuple):
            self._note(len(value), self._describe(type(value)))
            items = [self._item(item, _Use({()}, use.names)) for item in value]
            return tuple.__new__(type(value), items) if hasattr(value, "_fields") else tuple(items)
        self._note(self._describe(value))
        return value

    def _item(self, value: Any, use: _Use) -> Any:
        """A function in a tuple stays under @njit. numba may call it by address, away from our arrays."""
        if not is_jitted(value):
            return self._copy(value, use)
        self._note("njit")
        outside = self._copies, self._arrays_are_code
        if not self._arrays_are_code:
            self._copies, self._arrays_are_code = {}, True
        copy = self._copy(value, use)
        self._copies, self._arrays_are_code = outside
        return checked_njit(copy)

    def _array(self, source: Any) -> Any:
        copy = np.array(source, order="C")
        self._copies[id(source)] = source, copy
        if self._arrays_are_code:
            self._note(self._describe(copy))
            return copy
        self.arrays.append(copy)
        self._note("array", str(copy.dtype), copy.ndim)
        for digest in (self.behaviour, self.code) if IS_PLAIN else (self.behaviour,):
            digest.update(repr(self._describe(copy)).encode())
        return copy

    def _namespace(self, source: Any, use: _Use) -> ModuleType:
        copy = ModuleType(f"<{source.__name__}>")
        names = [name for name in sorted(use.attributes()) if hasattr(source, name)]
        self._note("namespace", len(names))
        for name in names:
            member = getattr(source, name)
            if _is_built_on(source) and inspect.isfunction(member) and id(member) not in self._copies:
                self._function(member)  # even a default, which is ours
            setattr(copy, name, self.named(name, member, use.of(name)))
        return copy

    def _function(self, source: FunctionType) -> FunctionType:
        code, built_in = source.__code__, str(source.__globals__.get("__name__")).startswith("strategies.")
        paths, names = lookups(code), names_in(code)
        cells = tuple(CellType() for _ in code.co_freevars)
        scope = {"__name__": __name__, "__builtins__": __builtins__}
        copy = FunctionType(code, scope, None, None, cells)
        self._copies[id(source)] = source, copy
        self.helpers.append(copy)
        if not built_in:
            self.users_own.append(copy)
        self._note(self._describe(code))
        self.code.update(repr(built_in).encode())

        def take(name: str, value: Any) -> Any:
            return self.named(name, value, _Use(paths.get(name, {()}), names))

        copy.__defaults__ = source.__defaults__ and take("a default value", source.__defaults__)
        copy.__kwdefaults__ = source.__kwdefaults__ and {
            name: take(name, value) for name, value in source.__kwdefaults__.items()
        }
        for name in sorted((paths.keys() & source.__globals__.keys()) - set(code.co_freevars)):
            scope[name] = take(name, source.__globals__[name])
        for name, cell, original in zip(code.co_freevars, cells, source.__closure__ or (), strict=True):
            cell.cell_contents = take(name, original.cell_contents)
        return copy

    def _describe(self, value: Any) -> object:
        """What decides a constant's effect, the same in every process."""
        if isinstance(value, enum.Enum):
            return self._describe(type(value)), value.name
        if isinstance(value, enum.EnumMeta):
            members: Any = value.__members__
            return issubclass(value, int), self._describe({name: members[name].value for name in members})
        if isinstance(value, np.ndarray | np.generic) and not value.dtype.hasobject:
            return str(value.dtype), value.shape, sha256(value.tobytes()).hexdigest()
        for plain in (bool, int, float, complex, str, bytes, range, slice):
            if isinstance(value, plain):
                return plain.__repr__(value)
        if isinstance(value, CodeType):
            return self._describe(effect_of(value))
        if isinstance(value, tuple | list):
            return type(value).__name__, [self._describe(item) for item in value]
        if isinstance(value, set | frozenset):
            return sorted(repr(self._describe(item)) for item in value)
        if isinstance(value, dict):
            return "dict", self._describe(list(value.items()))
        if isinstance(value, Knob):
            return type(value.default), value.least_in_play
        if inspect.isclass(value) and issubclass(value, tuple):
            return self._describe([getattr(value, part, None) for part in ("_fields", "_field_defaults")])
        if name := _library_name(value):
            return name
        if value is None or value is ... or isinstance(value, np.dtype | numba.types.Type):
            return repr(value)
        if inspect.isclass(value) and issubclass(value, BaseException):
            return [base.__name__ for base in value.__mro__]
        if is_ours(type(value).__module__):  # such as Cards
            return repr(value)
        if _can_be_compiled(value):
            self.opaque.append(self._name)
            return type(value).__name__, _what_shows_of(value)
        self.behaviour.update(repr(value).encode())  # it may yet be used as ordinary Python
        return type(value).__name__


def _can_be_compiled(value: Any) -> bool:
    def mention() -> None:
        _ = value

    try:
        numba.njit(mention).compile(())
    except numba.TypingError:
        return False
    except Exception:  # it has a type, but is no use as a constant
        pass
    return True


def _what_shows_of(value: Any) -> object:
    """Of a @vectorize, a jitclass or the like. Seeds are made from digests, so it holds no address."""
    parts = vars(value.__base__).values() if inspect.isclass(value) else [getattr(value, "__wrapped__", None)]
    copier = _Copier()
    with suppress(PitstopError, RecursionError):
        copier.named("parts", tuple(filter(inspect.isfunction, parts)), _Use({()}, set()))
    return getattr(value, "__name__", None), copier.behaviour.hexdigest()


def _library_name(value: Any) -> str | None:
    """The name of a library's module, class or function. Ours keep theirs when they move to another file."""
    if inspect.ismodule(value):
        return value.__name__
    if isinstance(value, np.ufunc):
        return repr(value) if any(value is each for each in vars(np).values()) else None
    module, name = getattr(value, "__module__", None), getattr(value, "__qualname__", None)
    if not callable(value) or not name or not is_library(module) or inspect.ismethod(value):
        return None
    if not is_library(getattr(inspect.unwrap(value), "__module__", module)):  # a user's under @cfunc
        return None
    return f"pitstop.{name}" if is_ours(module) else f"{module}.{name}"
