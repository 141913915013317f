"""Says in plain words why numba refused a user's code, at which line, and what to write instead."""

import dis
import linecache
import re
import traceback
from collections.abc import Iterable, Mapping
from itertools import product

from simulator.compiler.expose import PUBLIC_MEMBERS
from simulator.compiler.freeze import Frozen
from simulator.errors import StrategyError, nearest

_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_PLACES = re.compile(r'File "(.+?)", line (\d+)|(?:During: .* at|Raised from) (.+?) \((\d+)\)')
_NOTES = "keep notes in self.memory"
_BY_KEY = (
    "this key= does not compile. To sort, write sorted([(score, card) for card in cards]) with your own "
    "score; for the best one, take its last"
)
_AS_TUPLE = "the constant '{}' could change: make it a tuple or a numpy array"
# The first pattern that fits gives the wording, and its groups fill the braces.
_CAUSES = {
    r"Untyped global name 'member'": "the class attribute used here is no number, tuple, Cards or array",
    r"Untyped global name '(any|all)'": "{0} does not compile: write np.{0}(np.array(a_list)), or a for loop",
    r"Untyped global name 'reversed'": "reversed does not compile: write list(cards)[::-1]",
    r"Untyped global name 'super'": "super() does not compile: name the class, as in other.race(self, view)",
    r"Untyped global name '(\w+)'.*(?:list|dict|set)": _AS_TUPLE,
    r"reflected (?:list|set).*variable '(\w+)' in globals": _AS_TUPLE,
    r"Untyped global name '(\w+)'": (
        "'{}' cannot be used in compiled code: use plain functions, and tuples or NamedTuples for objects"
    ),
    r">>> \w+\((?:(?:Cards|int|Literal).*)?slice<": "Cards cannot be sliced: use first(n) or between(a, b)",
    r">>> getitem\(Tuple\(": "a tuple of mixed kinds takes only a fixed index, such as [0]: choose with if",
    r"NameError: (.*)": "{}",
    r"re-entrant|recursi": "a function cannot call itself, even by way of another: write it as a loop",
    r"Cannot capture .* variable '(\w+)'": (
        "a lambda that is passed on cannot use '{}'. In place of key=, sort pairs: "
        "sorted([(score, card) for card in cards]), with your own score"
    ),
    r">>> (?:sorted|sort|min|max)\(.*key=": _BY_KEY,
    r">>> (?:as)?array\(Cards": "an array is made from a list: write np.array(list(cards))",
    r"yield in a closure": "a generator does not compile: put [ ] around it, as in sum([c for c in cards])",
    r"Unknown attribute 'add' of type iterator|SET_ADD": "a set needs a list: write set([c for c in cards])",
    r">>> tuple\(": "a tuple cannot be made to any length: use list(...)",
    r"Unknown attribute '(\w+)' of type Module\(<module '<?([\w.]+)": (
        "{1}.{0} does not exist, or does not compile: use a for loop, math or numpy"
    ),
    r"Unknown attribute '(\w+)' of type (\w+)": "{1} has no '{0}'",
    r"No definition for lowering self\.(\w+) =": f"self.{{}} cannot be changed: {_NOTES}",
    r"Cannot resolve setattr: \(self\)\.(\w+) =": f"self.{{}} cannot be set: {_NOTES}",
    r"(?:No definition for lowering |setattr: \()(\w+)\)?\.(\w+) =": "'{1}' cannot be set: {0} is read-only",
    r"Cannot resolve setattr: .*\.(\w+) =": f"'{{}}' cannot be set: {_NOTES}",
    r"setitem\(readonly array": f"an array from outside a function is read-only: {_NOTES}, or use a .copy()",
    r"STORE_GLOBAL": f"a global variable cannot be changed: {_NOTES}",
    r"unsupported opcode \(IMPORT_NAME\)": "an import belongs at the top of the file",
    r"list\(undefined\)": "nothing says what this empty list will hold: append to it, or leave it out",
    r"Can't unify return type.*?: (.*)": "every return must give the same kind of value, not {}",
    r"Cannot unify (.*?) for '\$": "both sides of this choice must be the same kind of value, not {}",
    r"Cannot unify (.*?) for '(\w+)": "'{1}' must always hold the same kind of value, not {0}",
    r"BoundFunction\(\(<class [^>]*>, '(\w+)'\) for \w+\)[,)]": "{0} is a method: call it, as in {0}(...)",
    r"Invalid use of (\w+) with parameters": "this is a value ({}), not a method: leave out the brackets",
    r"(?s)>>> (\w+)\(.*(missing a required argument: '\w+'|too many positional arguments)": "{}(): {}",
    r"(Use of unsupported opcode \(\w+\)|Unsupported .*)": "{}",
    r">>> (.*)": "there is no compiled form of {}",
}
_JARGON = {
    r"Literal\[(\w+)\]\([^)]*\)": r"\1",
    r"<iv=[^>]*>": "",
    r"\(func=.*": "",
    r"unicode_type": "str",
    r"(?<=View)_[0-9a-f]{6}\b": "",
    r"\b(int|float)64\b": r"\1",
}
_REASONS: dict[tuple[str, str], str] = {}  # by class and member


def _files(frozen: Frozen) -> set[str]:
    return {helper.__code__.co_filename for helper in frozen.helpers}


def explain_absence(classes: Iterable[type], names: Iterable[str], reason: str) -> None:
    """Have messages say why these exposed classes lack these members."""
    _REASONS.update(dict.fromkeys(product((cls.__name__ for cls in classes), names), reason))


def what_was_raised(frozen: Frozen, error: Exception) -> str:
    """Such as "raised ValueError at FILE, line N: boom". Only code that ran as Python has a line."""
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename in _files(frozen)]
    line = f" at {frames[-1].filename}, line {frames[-1].lineno}" if frames else ""
    reason = isinstance(error, AttributeError) and _REASONS.get((type(error.obj).__name__, str(error.name)))
    return f"raised {type(error).__name__}{line}: {error}" + (f". {reason}" if reason else "")


def _assignments(frozen: Frozen, cause: str) -> list[tuple[str, int]]:
    """The lines that set the attribute named in `cause`, for which numba names no place."""
    return [
        (helper.__code__.co_filename, step.positions.lineno or 0)
        for helper in frozen.helpers
        for step in dis.get_instructions(helper)
        if step.opname == "STORE_ATTR" and step.positions and re.match(rf"(self\.|'){step.argval}\b", cause)
    ]


def _advice_on(cause: str) -> tuple[str, str]:
    """What follows the cause, and what follows the line. A member that is lacking is no matter of types."""
    lacked = re.fullmatch(r"(\w+) has no '(\w+)'", cause)
    if not lacked or lacked[1] not in PUBLIC_MEMBERS:
        return (
            "",
            "\nCompiled code takes numbers, Cards, tuples, lists and numpy. --debug runs any Python, slowly.",
        )
    if reason := _REASONS.get((lacked[1], lacked[2])):
        return f" {reason}.", ""
    guess = nearest(lacked[2], PUBLIC_MEMBERS[lacked[1]])
    return f" Did you mean '{guess}'?" if guess else "", ""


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
    cause = _cause_in(re.sub(rf"_{frozen.code_digest}\w*", "", report))
    for name, (call, wanted) in results.items():
        if not own and name in frozen.members and any(call in linecache.getline(*place) for place in places):
            code = frozen.members[name].__code__
            cause, own = f"{name} must return {wanted}", [(code.co_filename, code.co_firstlineno)]
    own = own or _assignments(frozen, cause)
    where = f"\n  {own[0][0]}, line {own[0][1]}: {linecache.getline(*own[0]).strip()}" if own else ""
    hint, advice = _advice_on(cause)
    return StrategyError(f"{noun} {frozen.name} cannot be compiled: {cause}.{hint}{where}{advice}")


def _cause_in(report: str) -> str:
    """numba wraps each error in that of the caller, so the last one told is the first that arose."""
    innermost = report.split("Failed in nopython mode pipeline")[-1]
    innermost = re.sub(r"(?m)^File \".*\n(?:.+\n)+", "", innermost)  # the user's own words may be anything
    for pattern, wording in _CAUSES.items():
        if match := re.search(pattern, innermost):
            return wording.format(*map(_plain, match.groups()))
    lines = [line.strip() for line in innermost.splitlines() if line.strip() and "(step:" not in line]
    return _plain(lines[0]) if lines else "numba gave no reason"


def _plain(text: str) -> str:
    for jargon, word in _JARGON.items():
        text = re.sub(jargon, word, text)
    return text[:200].rstrip(".")
