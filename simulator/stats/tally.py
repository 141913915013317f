"""The whole-number outcome of some seasons. Tallies merge by addition, in any order, exactly."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np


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
        )


def histogram(counts: Any, first: int = 0) -> Counter[int]:
    """The places of an array that are not 0, numbered from `first`."""
    places = np.flatnonzero(counts)
    return Counter(dict(zip((places + first).tolist(), counts[places].tolist(), strict=True)))
