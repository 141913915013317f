"""Keeping the box at its size, and every kind of card in it."""

from typing import Any

from simulator.errors import PitstopError
from simulator.rules import Rules, Unplayable
from simulator.values import Integer


def two_equal_decks(rules: Rules, size: int) -> bool:
    return rules.box_size() == size and not any(copies % 2 for copies in rules.in_box())


def refuse_uneven(rules: Rules) -> None:
    if not two_equal_decks(rules, rules.box_size()):
        raise PitstopError("This box does not split into two equal decks: make every count even.")


def dropped_kinds(rules: Rules, base: Rules) -> list[str]:
    """The counts of the kinds of card that `base` has and `rules` lacks."""

    def fewest(count: Any) -> int:
        return min(count) if isinstance(count, tuple) else count

    before, after = base.as_dict(), rules.as_dict()
    return [name for name in base.box_counts() if fewest(before[name]) and not fewest(after[name])]


def filled(rules: Rules, size: int, fill: str) -> Rules:
    """With as many more or fewer of one kind as bring the box to its size."""
    lacking, kind = size - rules.box_size(), rules.settings[fill].kind
    if any(copies % 2 for copies in rules.in_box()):
        raise Unplayable("An odd count does not split into two equal decks.")
    if not lacking:
        return rules
    count = _laps_with(rules, lacking) if fill == "lap_copies" else shifted(rules.as_dict()[fill], lacking)
    if isinstance(kind, Integer) and fits(count, kind):
        return rules.changed(**{fill: count})
    raise Unplayable(f"The box cannot be held at {size} cards by changing {fill}.")


def _laps_with(rules: Rules, more: int) -> tuple[int, ...]:
    """A pair at a time: added from the first lap on, or taken from the last lap back."""
    copies = rules.in_box()[1 : rules.laps + 1]
    for pair in range(abs(more) // 2):
        if more > 0:
            copies[pair % rules.laps] += 2
        else:
            copies[-1 - pair % rules.laps] -= 2
    return tuple(copies)


def shifted(count: int | tuple[int, ...], by: int) -> int | tuple[int, ...]:
    """A count, or a count for each lap, with so many more."""
    return tuple(each + by for each in count) if isinstance(count, tuple) else count + by


def fits(count: int | tuple[int, ...], kind: Integer) -> bool:
    return all(kind.low <= each <= kind.high for each in (count if isinstance(count, tuple) else [count]))
