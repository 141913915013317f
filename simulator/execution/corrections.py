"""Which runs release 1.1.0 may have played or counted wrongly. Only their keys in the store have changed.

It is told from the plug-ins' code. In doubt a run counts as wrong, which costs only playing it again.
"""

import ast
import dis
import inspect
import re
import textwrap
from collections.abc import Iterable, Sequence
from types import CodeType, FunctionType
from typing import Any

from simulator.compiler.sources import names_in, with_nested
from simulator.knobs import Knob
from simulator.variants import Variant


def corrections(variants: Sequence[Variant], metrics: Iterable[Any] = ()) -> list[str]:
    """Those that bear on a run of these variants, and of these metrics' code."""
    frees = [each for each in variants if _using("free", each.code)]
    undoes_a_pit = any(
        "after" in each.code.members or any(_using("pit", other.code) for other in variants) for each in frees
    )
    bearing = {
        "extra turns add up": not all(map(_goes_again_at_most_once, variants)),
        "fractions are refused": any(
            _using("add", each.code) and _may_divide(each.code) for each in variants
        ),
        "an undone pit does not count": undoes_a_pit
        and any(_using("times_pitted", each) for each in metrics),
    }
    return [name for name, bears in bearing.items() if bears]


def _using(name: str, frozen: Any) -> list[FunctionType]:
    return [each for each in frozen.helpers if name in names_in(each.__code__)]


def _goes_again_at_most_once(variant: Variant) -> bool:
    """A move holds one new card, so it does if each call stands alone under `if play.card == self.CARD`."""
    if not (callers := _using("go_again", variant.code)):
        return True
    try:
        [after] = ast.parse(textwrap.dedent(inspect.getsource(callers[0].__code__))).body
    except (OSError, SyntaxError):
        return False
    cards = {
        guard[1]
        for line in getattr(after, "body", ())
        if isinstance(line, ast.If)
        and (guard := re.fullmatch(r"play\.card == self\.(\w+)", ast.unparse(line.test)))
        and "table.go_again()" in map(ast.unparse, line.body)
    }
    calls = ast.unparse(after).count(".go_again")
    return callers == [variant.code.members.get("after")] and len(cards & variant.cards.keys()) == calls


def _may_divide(frozen: Any) -> bool:
    """Whether its code can come by any number but a whole one."""
    values = [member for name, member in frozen.members.items() if name != "seconds_allowed"]
    for function in frozen.helpers:
        values += [function.__defaults__, *(cell.cell_contents for cell in function.__closure__ or ())]
        values += [value for name, value in function.__globals__.items() if not name.startswith("__")]
        for code in with_nested(function.__code__):
            values += code.co_consts
            if any(step.argrepr in ("/", "/=", "**", "**=") for step in dis.get_instructions(code)):
                return True
    return not all(map(_is_whole, values))


def _is_whole(value: Any) -> bool:
    if isinstance(value, tuple | frozenset):
        return all(map(_is_whole, value))
    plain = value.default if isinstance(value, Knob) else value
    is_code = isinstance(plain, CodeType | FunctionType | property | staticmethod)
    return is_code or isinstance(plain, int | str | None) or getattr(plain, "__name__", "") == "pitstop"
