"""The changes that a search may try, within what the designer allows."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pitstop.lab.candidates.box import dropped_kinds, filled, two_equal_decks
from pitstop.lab.candidates.sweeps import values_around
from simulator.rules import SETTINGS, Rules, Unplayable

Changes = dict[str, Any]
_LAPS = "lap_copies"  # the count with the most room to make up a box


def changed(rules: Rules, changes: Changes) -> Rules | None:
    try:
        return rules.changed(**changes)
    except Unplayable:
        return None


def single_steps(
    base: Rules, allowed: Sequence[str], hold_box: bool, near: bool = False
) -> Iterator[Changes]:
    """The smallest changes. To hold the box, one that alters its size comes with a count that makes it up."""
    now = base.as_dict()
    steps = [
        {name: value}
        for name in allowed
        for value in values_around(
            base,
            name,
            coarse=not (near or base.settings[name].small_steps),
            in_pairs=hold_box,
            reach=2 if near else 4,
        )
    ]
    removals = (each.removal for each in SETTINGS.values() if each.removal)
    for step in steps + [dict(step) for step in removals if step.keys() <= set(allowed)]:
        step = {name: value for name, value in step.items() if value != now[name]}
        rules = changed(base, step)
        if rules is None or rules.as_played() == base.as_played():
            continue
        if not hold_box or rules.box_size() == base.box_size():
            yield step
            continue
        for other in (other for other in base.box_counts() if other in allowed and other not in step):
            with suppress(Unplayable):
                yield step | {other: filled(rules, base.box_size(), other).as_dict()[other]}


@dataclass(frozen=True)
class Limits:
    """What the designer allows to be done to the present rules."""

    present: Mapping[int, Rules]  # by table size, the usual one first
    allowed: Sequence[str]  # settings
    most: int  # changes
    hold_box: bool
    may_drop: Collection[str]  # the counts that may fall to 0

    @property
    def base(self) -> Rules:
        return next(iter(self.present.values()))

    def admit(self, changes: Changes) -> bool:
        if len(changes) > self.most or (rules := changed(self.base, changes)) is None:
            return False
        fits_box = not self.hold_box or two_equal_decks(rules, self.base.box_size())
        return fits_box and set(dropped_kinds(rules, self.base)) <= set(self.may_drop)

    def first_steps(self) -> list[Changes]:
        """The largest table has opening hands of its own to try."""
        largest = self.present[max(self.present)]
        steps = list(single_steps(self.base, self.allowed, self.hold_box))
        steps += single_steps(largest, [name for name in self.allowed if name == "opening_hands"], False)
        return [step for place, step in enumerate(steps) if self.admit(step) and step not in steps[:place]]

    def distance(self, changes: Changes) -> float:
        """From the present rules: for each setting the share by which it moves."""

        def share(old: Any, new: Any) -> float:
            counted = type(old) in (int, float) and type(new) in (int, float) and old
            return abs(new / old - 1) if counted else 0.5

        now = self.base.as_dict()
        return sum(share(now[name], value) for name, value in changes.items())

    def neighbours(self, changes: Changes) -> list[Changes]:
        """Nearby values of the same settings."""
        steps = single_steps(self.base.changed(**changes), list(changes), self.hold_box, near=True)
        return [each for step in steps if (each := self.joined(changes, step))]

    def joined(self, changes: Changes, step: Changes) -> Changes:
        """Both together. Where they would take the same cards out of a held box, laps go instead."""
        both = changes | step
        if self.hold_box and _LAPS in self.allowed:
            # From the laps as they are now, so that the same box is always made up the same way.
            rules = changed(self.base, {name: value for name, value in both.items() if name != _LAPS})
            with suppress(Unplayable):
                both |= {_LAPS: filled(rules, self.base.box_size(), _LAPS).lap_copies} if rules else {}
        now = self.base.as_dict()
        return {name: value for name, value in both.items() if value != now[name]}
