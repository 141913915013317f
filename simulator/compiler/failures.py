"""Finds the user's own line in what numba and Python report."""

import linecache
import re
import traceback

from simulator.compiler.freeze import Frozen
from simulator.errors import StrategyError

_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_PLACES = re.compile(r'File "(.+?)", line (\d+)|During: .* at (.+?) \((\d+)\)')
# Where the engine cannot use what a decision gave back, its own line says which decision it was.
_RESULTS = {
    "self.race(": "race must return Cards, such as view.run(view.hand) or Cards()",
    "self.discard(": "discard must return Cards, a card, or a list or tuple of those",
    "self.keep(": "keep must return Cards",
    "self.pit(": "pit must return True or False",
    "player.take(": "take must return True or False",
}
_CAUSES = {
    r"Untyped global name '(\w+)'": "'{}' cannot be used in compiled code",
    r"NameError: (.*)": "{}",
    r"Unknown attribute '(\w+)' of type ([A-Za-z]+)": "{1} has no '{0}'",
    r"Cannot resolve setattr: .*\.(\w+) =": "'{}' cannot be set: keep notes in self.memory",
    r"Can't unify return type.*?: (.*)": "every return must give the same kind of value, not {}",
    r"(Cannot unify .*? for '\w+)": "{}'",
    r"(missing a required argument: '\w+'|too many positional arguments)": "{}",
    r"(Use of unsupported opcode \(\w+\)|Unsupported .*)": "{}",
    r">>> (.*)": "there is no compiled form of {}",
}


def _files(strategy: Frozen) -> set[str]:
    return {helper.__code__.co_filename for helper in strategy.helpers}


def line_of(strategy: Frozen, error: BaseException) -> str:
    """Where a strategy that ran as Python raised, as " at FILE, line N"."""
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename in _files(strategy)]
    return f" at {frames[-1].filename}, line {frames[-1].lineno}" if frames else ""


def explain_compile_failure(strategy: Frozen, error: Exception) -> StrategyError:
    report = _COLOURS.sub("", str(error))
    causes = ((re.search(pattern, report), wording) for pattern, wording in _CAUSES.items())
    cause = next((wording.format(*match.groups()) for match, wording in causes if match), None)
    places = [(m[1] or m[3], int(m[2] or m[4])) for m in _PLACES.finditer(report)]
    # numba shortens paths, so they are matched by their ends.
    own = [(file, line) for seen, line in places for file in _files(strategy) if file.endswith(seen.lstrip("./\\"))]
    if not own:
        for call, wanted in _RESULTS.items():
            decision = strategy.members.get(call.split(".")[1][:-1])
            if decision and any(call in linecache.getline(*place) for place in places):
                cause, own = wanted, [(decision.__code__.co_filename, decision.__code__.co_firstlineno)]
    file, line = own[0] if own else (min(_files(strategy), default="?"), 0)
    linecache.checkcache(file)
    return StrategyError(
        f"Strategy {strategy.name} cannot be compiled: {cause or report.strip().splitlines()[0]}.\n"
        + (f"  {file}, line {line}: {linecache.getline(file, line).strip()}\n" if line else f"  {file}\n")
        + "Compiled code takes numbers, Cards, tuples, lists and numpy. --debug runs any Python, slowly."
    )
