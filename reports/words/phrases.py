"""Phrases that any study may need."""

from collections.abc import Iterable, Sequence

from reports.findings.common import Value, Values
from reports.words.language import listed, say
from simulator.values import show


def counted(number: int, noun: str) -> str:
    """For errors, which are in English."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def typed(value: Value) -> str:
    """A setting's value as it would be typed, an empty list too."""
    return show(value) or "none"


def assignments(values: Values) -> str:
    return ", ".join(f"{name}={typed(value)}" for name, value in values.items())


def told_apart(names: Sequence[str]) -> list[str]:
    """A name that comes twice gets its place: `expert (1)`, `blocker`, `expert (3)`."""
    told = []
    for place, name in enumerate(names, 1):
        if names.count(name) > 1:
            while name in names or name in told:  # somebody may have typed `expert (1)` too
                name = f"{name} ({place})"
        told.append(name)
    return told


def rivals(line_ups: Iterable[Sequence[str]]) -> str:
    """`expert and blocker + sprinter`."""
    return listed(dict.fromkeys(each[0] if len(set(each)) == 1 else " + ".join(each) for each in line_ups))


def quoted(words: str) -> str:
    return say("quoted", words=words)


def card_name(card: str) -> str:
    """As it is printed on the card."""
    return say("a-lap-card") if card == "lap" else "EXIT PIT" if card == "EXIT" else card.replace("_", " ")


def table_sizes(sizes: Iterable[int]) -> str:
    """`2 to 6`, `2 and 5`."""
    first, *rest = sorted(sizes)
    if len(rest) > 1 and rest[-1] - first == len(rest):
        return say("range", low=first, high=rest[-1])
    return listed(map(str, [first, *rest]))


def where(rules: str) -> str:
    """`with 4 wilds,` for the slot of that name."""
    return say("where", rules=rules)
