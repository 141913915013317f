"""The whole-number outcome of some seasons. Tallies merge by addition, in any order, exactly."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from simulator.cards import NAMES
from simulator.kernel.counters import HOLDINGS, WATCHED
from simulator.rules import Rules
from simulator.variants import STAND_IN_BLANK

SEAT_LUCK = "seat_luck"  # the key of the detail that the metric of this name is made from


class Sums(NamedTuple):
    """Of one thing that is counted in detail. Each season adds the total of its values, and their number."""

    total: int  # in PARTS
    cases: int
    total_squared: int
    total_by_cases: int
    cases_squared: int
    seasons: int  # that had any cases

    def plus(self, other: "Sums") -> "Sums":
        return Sums(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


@dataclass(frozen=True)
class Tally:
    """Holds Python integers, which cannot overflow however long the run."""

    names: list[str]  # of the counters
    samples: int  # seasons, a partial one included
    sums: Any
    products: Any
    lengths: Counter[int]
    totals: list[Counter[int]]  # by entrant
    titles_after: Counter[int]
    detail: dict[str, Sums] = field(default_factory=dict)  # by a metric's name, or one of the keys below

    def __getitem__(self, counter: str) -> int:
        return self.sums[self.names.index(counter)]

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.names,
            self.samples + other.samples,
            self.sums + other.sums,
            self.products + other.products,
            self.lengths + other.lengths,
            [mine + theirs for mine, theirs in zip(self.totals, other.totals, strict=True)],
            self.titles_after + other.titles_after,
            {key: sums.plus(other.detail[key]) for key, sums in self.detail.items()},
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "names": self.names,
            "samples": self.samples,
            "sums": self.sums.tolist(),
            "products": self.products.tolist(),
            "lengths": sorted(self.lengths.items()),
            "totals": [sorted(totals.items()) for totals in self.totals],
            "titles_after": sorted(self.titles_after.items()),
            "detail": {key: list(sums) for key, sums in self.detail.items()},
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Tally":
        return cls(
            data["names"],
            data["samples"],
            np.array(data["sums"], dtype=object),
            np.array(data["products"], dtype=object),
            Counter(dict(data["lengths"])),
            [Counter(dict(totals)) for totals in data["totals"]],
            Counter(dict(data["titles_after"])),
            {key: Sums(*sums) for key, sums in data.get("detail", {}).items()},
        )


def entrant_key(metric: str, entrant: int) -> str:
    return f"{metric}.{entrant}"


def card_keys(card: str) -> list[str]:
    """Races in which it is played, the copies played, and then wins by the copies in the opening hand."""
    return [f"{card}.played", f"{card}.laid", *(f"{card}.wins_holding.{held}" for held in range(HOLDINGS))]


def watched_cards(rules: Rules) -> dict[str, int]:
    """The number of each kind that has card metrics, in play or not. "lap" stands for all the lap cards."""
    printed = {"lap" if card == 1 else NAMES[card]: card for card in WATCHED}
    new = {rules.card_names()[card]: card for card in rules.new_cards()}
    return printed | {name: card for name, card in new.items() if name != STAND_IN_BLANK}


def histogram(counts: Any, first: int = 0) -> Counter[int]:
    """The places of an array that are not 0, numbered from `first`."""
    places = np.flatnonzero(counts)
    return Counter(dict(zip((places + first).tolist(), counts[places].tolist(), strict=True)))
