"""Finds the user's own line in what numba and Python report."""

import dis
import linecache
import re
import traceback
from collections.abc import Mapping

from simulator.compiler.freeze import Frozen
from simulator.errors import StrategyError

_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_PLACES = re.compile(r'File "(.+?)", line (\d+)|(?:During: .* at|Raised from) (.+?) \((\d+)\)')
_CAUSES = {
    r"Untyped global name 'member'": "the class attribute used here is no number, tuple, Cards or array",
    r"Untyped global name '(\w+)'.*(?:list|dict|set)": "the constant '{}' could change: make it a tuple",
    r"slice<": "Cards cannot be sliced: use first(n) or between(a, b)",
    r"Untyped global name '(\w+)'": "'{}' cannot be used in compiled code",
    r"NameError: (.*)": "{}",
    r"Unknown attribute '(\w+)' of type ([A-Za-z]+)": "{1} has no '{0}'",
    r"No definition for lowering \w+\.(\w+) =": "'{}' cannot be set: the view is read-only",
    r"unsupported opcode \(IMPORT_NAME\)": "an import belongs at the top of the file",
    r"Cannot resolve setattr: .*\.(\w+) =": "'{}' cannot be set: keep notes in self.memory",
    r"Can't unify return type.*?: (.*)": "every return must give the same kind of value, not {}",
    r"(Cannot unify .*? for '\w+)": "{}'",
    r"(Use of unsupported opcode \(\w+\)|Unsupported .*)": "{}",
    r">>> (.*)": "there is no compiled form of {}",
}


def _files(strategy: Frozen) -> set[str]:
    return {helper.__code__.co_filename for helper in strategy.helpers}


def line_of(strategy: Frozen, error: BaseException) -> str:
    """Where a strategy that ran as Python raised, as " at FILE, line N"."""
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename in _files(strategy)]
    return f" at {frames[-1].filename}, line {frames[-1].lineno}" if frames else ""


def _cause(report: str) -> str:
    """numba wraps each error in that of the caller, so the last one told is the first that arose."""
    innermost = report.split("Failed in nopython mode pipeline")[-1]
    for pattern, wording in _CAUSES.items():
        if match := re.search(pattern, innermost):
            return wording.format(*match.groups())[:200]
    lines = [line.strip() for line in innermost.splitlines() if line.strip() and "(step:" not in line]
    return lines[0][:200].rstrip(".") if lines else "numba gave no reason"


def _assignments(strategy: Frozen) -> list[tuple[str, int]]:
    """The lines that set an attribute, for which numba names no place."""
    return [
        (helper.__code__.co_filename, step.positions.lineno or 0)
        for helper in strategy.helpers
        for step in dis.get_instructions(helper)
        if step.opname == "STORE_ATTR" and step.positions
    ]


def explain_compile_failure(
    strategy: Frozen, error: Exception, results: Mapping[str, tuple[str, str]]
) -> StrategyError:
    """`results` holds, for each method that the engine calls, the text of the call and what it returns."""
    report = _COLOURS.sub("", str(error))
    places = [(match[1] or match[3], int(match[2] or match[4])) for match in _PLACES.finditer(report)]
    # numba shortens paths, so they are matched by their ends.
    own = [
        (file, line)
        for seen, line in places
        for file in _files(strategy)
        if file.endswith(seen.lstrip("./\\"))
    ]
    cause = re.sub(rf"_{strategy.digest}\w*", "", _cause(report))
    for name, (call, wanted) in results.items():
        if (
            not own
            and name in strategy.members
            and any(call in linecache.getline(*place) for place in places)
        ):
            code = strategy.members[name].__code__
            cause, own = f"{name} must return {wanted}", [(code.co_filename, code.co_firstlineno)]
    own = own or _assignments(strategy)
    where = ""
    if own:
        linecache.checkcache(own[0][0])
        where = f"  {own[0][0]}, line {own[0][1]}: {linecache.getline(*own[0]).strip()}\n"
    return StrategyError(
        f"Strategy {strategy.name} cannot be compiled: {cause}.\n{where}"
        "Compiled code takes numbers, Cards, tuples, lists and numpy. --debug runs any Python, slowly."
    )
