"""What a function's bytecode does, and what it looks up."""

import dis
import functools
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from types import CodeType

Path = tuple[str, ...]  # attributes looked up one after another: `limits.Late.BELOW` has ("Late", "BELOW")

_FROM_OUTSIDE = ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_DEREF")
_ATTRIBUTE = ("LOAD_ATTR", "LOAD_METHOD")


def _with_nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_nested(constant)


@functools.lru_cache(256)
def _steps(code: CodeType) -> list[dis.Instruction]:
    return [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]


def names_in(code: CodeType) -> set[str]:
    """The names of all its globals and attributes."""
    return {name for each in _with_nested(code) for name in each.co_names}


def lookups(code: CodeType) -> dict[str, set[Path]]:
    """The global and enclosed variables that it reads, each with what it then looks up on them."""
    found = defaultdict(set)
    for each in _with_nested(code):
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
