"""Phrases that any study may need."""

from collections.abc import Iterable, Sequence

from reports.findings.common import Value, Values
from simulator.values import show


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = list(words) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def typed(value: Value) -> str:
    """A setting's value as it would be typed, an empty list too."""
    return show(value) or "none"


def assignments(values: Values) -> str:
    return ", ".join(f"{name}={typed(value)}" for name, value in values.items())


def told_apart(names: Sequence[str]) -> list[str]:
    """A name that comes twice gets its place: `expert (1)`, `blocker`, `expert (3)`."""
    return [f"{name} ({place})" if names.count(name) > 1 else name for place, name in enumerate(names, 1)]


def rivals(line_ups: Iterable[Sequence[str]]) -> str:
    """`expert and blocker + sprinter`."""
    return listed(dict.fromkeys(each[0] if len(set(each)) == 1 else " + ".join(each) for each in line_ups))
