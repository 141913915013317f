"""Phrases that any study may need."""

import re
from collections.abc import Iterable, Sequence

from reports.findings.common import Value, Values
from simulator.values import show

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

WON = {"wins": "races", "titles": "titles"}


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


def joined(*sentences: str) -> str:
    """A sentence that opens with a figure is kept apart from one that ends with a figure."""
    text = ""
    for each in filter(None, sentences):
        clash = each[0].isdigit() and re.search(r"[\d%]\.$", text)
        text += f"{' Also, ' if clash else ' '}{each}"
    return text.lstrip()


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves PITSTOP alone."""
    return text[:1].upper() + text[1:]


def sentence(clause: str) -> str:
    return f"{capital(clause)}."


def spelt(number: int, noun: str = "") -> str:
    """`one card`, `four cards`, `12 cards`."""
    word = _SMALL[number] if 0 <= number < len(_SMALL) else f"{number:,}"
    return f"{word} {noun}{'' if number == 1 else 's'}" if noun else word


def ordinal(seat: int, players: int) -> str:
    """Of a seat, counted from 1."""
    return "last" if seat == players else ("first", "second", "third", "fourth", "fifth", "sixth")[seat - 1]


def card_name(card: str) -> str:
    """As it is printed on the card."""
    return {"EXIT": "EXIT PIT", "lap": "a lap card"}.get(card, card.replace("_", " "))


def table_sizes(sizes: Iterable[int]) -> str:
    """`2 to 6 players`, `2 and 5 players`."""
    first, *rest = sorted(sizes)
    if len(rest) > 1 and rest[-1] - first == len(rest):
        return f"{first} to {rest[-1]} players"
    return f"{listed(map(str, [first, *rest]))} players"
