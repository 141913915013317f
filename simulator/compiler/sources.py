"""Whose code is whose, what a function's bytecode does, and what identifies the engine's compiled code."""

import ast
import dis
import enum
import functools
import importlib
import inspect
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from itertools import takewhile
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import numpy as np

# ---- Whose code is whose

_STANDARD_LIBRARY = (
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("platstdlib", vars={"platbase": sys.base_exec_prefix}),
    Path(sys.base_exec_prefix, "DLLs"),  # on Windows
)
_OURS = ("pitstop", "simulator", "strategies.learner")  # built-in strategies are treated as users' are


def is_ours(module_name: str | None) -> bool:
    return any(f"{module_name}.".startswith(f"{package}.") for package in _OURS)


def is_library(module_name: str | None) -> bool:
    """Whether a module is one whose version alone says what its functions do."""
    package = (module_name or "").partition(".")[0]
    if package in sys.stdlib_module_names:  # unless a file of the user's has taken the name
        file = getattr(sys.modules.get(package), "__file__", None)
        return package in sys.modules and (file is None or _is_in_standard_library(file))
    return is_ours(module_name) or package in ("numpy", "numba")


@functools.cache
def _is_in_standard_library(file: str) -> bool:
    """Either path may lead through links, as Homebrew's do, and the file may itself be a link."""
    folders = {*Path(file).resolve().parents, *(each.resolve() for each in Path(file).parents)}
    return any(Path(library).resolve() in folders for library in _STANDARD_LIBRARY)


# ---- Bytecode

Chain = tuple[str, ...]  # attributes looked up one after another: `limits.Late.BELOW` has ("Late", "BELOW")

_FROM_OUTSIDE = ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_DEREF")
_ATTRIBUTE = ("LOAD_ATTR", "LOAD_METHOD")


def with_nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from with_nested(constant)


@functools.lru_cache(256)
def _steps(code: CodeType) -> list[dis.Instruction]:
    return [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]


def names_in(code: CodeType) -> set[str]:
    """The names of all its globals and attributes."""
    return {name for each in with_nested(code) for name in each.co_names}


def lookups(code: CodeType) -> dict[str, set[Chain]]:
    """The global and enclosed variables that it reads, each with what it then looks up on them."""
    found = defaultdict(set)
    for each in with_nested(code):
        steps = _steps(each)
        for place, step in enumerate(steps):
            if step.opname == "LOAD_DEREF" and step.argval not in code.co_freevars:
                continue  # a local, which a nested function shares
            if step.opname in _FROM_OUTSIDE:
                chain = takewhile(lambda later: later.opname in _ATTRIBUTE, steps[place + 1 :])
                found[step.argval].add(tuple(link.argval for link in chain))
    return dict(found)


def effect_of(code: CodeType) -> tuple[object, ...]:
    """All that decides what it does: not its lines, its docstring or the names of its locals."""
    steps = [(step.opname, step.argval if step.opcode in dis.hasconst else step.arg) for step in _steps(code)]
    arguments = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    takes_more = code.co_flags & 0b1100  # *arguments and **keywords
    return arguments, code.co_argcount, takes_more, steps, code.co_names, code.co_exceptiontable


# ---- The engine

_ROOT, _PACKAGES = Path(__file__).parents[2], ("simulator", "strategies")
# Code reaches numba only by way of these modules.
_COMPILING = {f"{__package__}.{name}" for name in ("expose", "functions", "jit")}
# Read as the engine is imported: a later edit must not lend its name to the code in memory.
_SOURCES = {
    ".".join(file.relative_to(_ROOT).with_suffix("").parts): file.read_bytes().replace(b"\r\n", b"\n")
    for package in _PACKAGES
    for file in (_ROOT / package).rglob("[a-z]*.py")
}


def digest_of(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:24]


@functools.cache
def source_digest() -> str:
    """Of every byte of the simulator and the built-in strategies."""
    return digest_of(sorted((name, sha256(source).digest()) for name, source in _SOURCES.items()))


def engine_digest() -> str:
    """Of all that decides the engine's machine code. It imports and parses much, so it is slow.

    A module that has anything compiled counts whole, but for its comments and docstrings. A plain one
    counts by the constants and functions that those take from it. There is no list of files to keep.
    """
    compiler = [name for name in sorted(_SOURCES) if name.startswith(f"{__package__}.")]  # not all is in use
    others = map(importlib.import_module, sorted(_SOURCES.keys() - set(compiler)))
    modules = [module for module in others if _compiles(module)]
    seen: set[Any] = {*modules, *map(sys.modules.get, compiler)}
    taken = [(each.__name__, _code_of(each.__name__), _globals_of(each, seen)) for each in modules]
    return digest_of(list(map(_code_of, compiler)), taken)


def _compiles(module: ModuleType) -> bool:
    homes = set()
    for value in vars(module).values():
        home = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", None)
        homes |= {str(home), type(value).__module__}
    return any(home in _COMPILING or home.partition(".")[0] in ("numba", "llvmlite") for home in homes)


def _code_of(module_name: str) -> str:
    class WithoutDocstrings(ast.NodeTransformer):
        def visit_Expr(self, node: ast.Expr) -> ast.Expr | None:
            return None if isinstance(node.value, ast.Constant) else node

    return ast.dump(WithoutDocstrings().visit(ast.parse(_SOURCES[module_name])))


def _globals_of(module: ModuleType, seen: set[Any]) -> list[object]:
    """But for Python's own, and for private lists and dicts in lower case, which change as a run goes on."""
    return [
        (name, _as_compiled(value, seen))
        for name, value in sorted(vars(module).items())
        if not name.startswith("__")
        and not (name.startswith("_") and name.islower() and isinstance(value, list | dict))
    ]


def _as_compiled(value: Any, seen: set[Any]) -> object:
    """All that compiled code could take from a value. What was `seen` is counted elsewhere."""
    if isinstance(value, int | float | str | bytes | range | np.generic | np.dtype):
        return repr(value)
    if isinstance(value, np.ndarray):
        return repr(value.dtype), value.tolist()
    if isinstance(value, tuple | list | dict):
        return [_as_compiled(each, seen) for each in (value.items() if isinstance(value, dict) else value)]
    if isinstance(value, set | frozenset):
        return sorted(repr(_as_compiled(each, seen)) for each in value)
    if isinstance(value, CodeType):
        return _as_compiled(effect_of(value), seen)
    if isinstance(value, enum.EnumMeta):
        return repr(value.__members__)
    if inspect.isclass(value) and issubclass(value, tuple):
        return _as_compiled([getattr(value, part, None) for part in ("_fields", "_field_defaults")], seen)
    if inspect.ismodule(value) and value.__name__ in _SOURCES and value not in seen:
        seen.add(value)
        return _globals_of(value, seen)
    if inspect.isfunction(value) and value.__module__ in _SOURCES:
        if value in seen or sys.modules[value.__module__] in seen:
            return None
        seen.add(value)
        used = [value.__globals__.get(name) for name in sorted(lookups(value.__code__))]
        return _as_compiled([value.__code__, value.__defaults__, used], seen)
    return None
