"""Finds the user's own line in what numba and Python report."""

import dis
import linecache
import re
import traceback
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from typing import Any

import numba
from numba.core import event
from numba.core.registry import cpu_target

from simulator.compiler.causes import cause_in
from simulator.compiler.expose import PUBLIC_MEMBERS
from simulator.compiler.freeze import Frozen
from simulator.errors import StrategyError, nearest

_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_PLACES = re.compile(r'File "(.+?)", line (\d+)|(?:During: .* at|Raised from) (.+?) \((\d+)\)')


def _files(frozen: Frozen) -> set[str]:
    return {helper.__code__.co_filename for helper in frozen.helpers}


def line_of(frozen: Frozen, error: BaseException) -> str:
    """Where code that ran as Python raised, as " at FILE, line N"."""
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename in _files(frozen)]
    return f" at {frames[-1].filename}, line {frames[-1].lineno}" if frames else ""


def _assignments(frozen: Frozen, cause: str) -> list[tuple[str, int]]:
    """The lines that set the attribute named in `cause`, for which numba names no place."""
    return [
        (helper.__code__.co_filename, step.positions.lineno or 0)
        for helper in frozen.helpers
        for step in dis.get_instructions(helper)
        if step.opname == "STORE_ATTR" and step.positions and re.match(rf"(self\.|'){step.argval}\b", cause)
    ]


def refuse_opaque(frozen: Frozen, noun: str) -> None:
    """Refuse what compiled code could use and no digest can follow. It can make no use of other objects."""
    for name, value in frozen.opaque.items():
        if _has_a_type(value):
            raise StrategyError(
                f"{noun} {frozen.name} cannot be compiled: an edit to '{name}' ({type(value).__name__}) "
                "would go unnoticed. Use a plain function, a tuple or a numpy array."
            )


def _has_a_type(value: object) -> bool:
    cpu_target.target_context.refresh()
    try:
        return cpu_target.typing_context.resolve_value_type(value) != numba.types.pyobject
    except (ValueError, numba.NumbaError):
        return False


def failing_fast(methods: Collection[Any]) -> AbstractContextManager[Any]:
    """Meanwhile, a mistake in one of these ends the compiling: numba would first finish all the rest."""

    class Listener(event.Listener):
        def on_start(self, compiling: Any) -> None: ...

        def on_end(self, compiling: Any) -> None:
            error, data = compiling._exc_details and compiling._exc_details[1], compiling.data
            gets_another_try = any(isinstance(kind, numba.types.Literal) for kind in data["args"])
            is_mistake = isinstance(error, numba.TypingError) and data["dispatcher"].py_func in methods
            if is_mistake and not gets_another_try:
                raise RuntimeError(str(error))  # numba holds back only errors of its own

    return event.install_listener("numba:compile", Listener())


def _guess_for(cause: str) -> str:
    lacked = re.fullmatch(r"(\w+) has no '(\w+)'", cause)
    guess = lacked and nearest(lacked[2], PUBLIC_MEMBERS.get(lacked[1], ()))
    return f" Did you mean '{guess}'?" if guess else ""


def explain_compile_failure(
    frozen: Frozen, error: Exception, noun: str, results: Mapping[str, tuple[str, str]]
) -> StrategyError:
    """`results` holds, for each method that the engine calls, the text of the call and what it returns."""
    linecache.checkcache()
    report = _COLOURS.sub("", str(error))
    places = [(match[1] or match[3], int(match[2] or match[4])) for match in _PLACES.finditer(report)]
    # numba shortens paths, so they are matched by their ends.
    own = [
        (file, line) for seen, line in places for file in _files(frozen) if file.endswith(seen.lstrip("./\\"))
    ]
    report = re.sub(rf"{re.escape(frozen.name)}_{frozen.code_digest}_[^\W\d]\w*", "self", report)
    cause = cause_in(re.sub(rf"_{frozen.code_digest}\w*", "", report))
    for name, (call, wanted) in results.items():
        if not own and name in frozen.members and any(call in linecache.getline(*place) for place in places):
            code = frozen.members[name].__code__
            cause, own = f"{name} must return {wanted}", [(code.co_filename, code.co_firstlineno)]
    own = own or _assignments(frozen, cause)
    where = ""
    if own:
        where = f"  {own[0][0]}, line {own[0][1]}: {linecache.getline(*own[0]).strip()}\n"
    return StrategyError(
        f"{noun} {frozen.name} cannot be compiled: {cause}.{_guess_for(cause)}\n{where}"
        "Compiled code takes numbers, Cards, tuples, lists and numpy. --debug runs any Python, slowly."
    )
