"""Whether `rate` gives each card of examples/twelve.yaml the same verdict on every seed.

Usage: python benchmarks/ratings.py [FIRST..LAST [CARD ...]]

Left out, it is seeds 1..20 of all twelve, which take two hours on two cores.
"""

import sys
import time
from collections import Counter
from pathlib import Path

import pitstop

TWELVE = Path(__file__).parent.parent / "examples" / "twelve.yaml"


def verdict(card: str, seed: int) -> str:
    began = time.perf_counter()
    [rating] = pitstop.rate(variants=f"{TWELVE}:{card}", seed=seed).findings.new_cards
    figures = (
        f"{rating.worth.value:+.1%}, later {rating.worth_later.value:+.1%}, {rating.lead.value:+.2f} points"
    )
    seconds = time.perf_counter() - began
    print(f"{card}, seed {seed}: {rating.verdict} ({rating.ground}): {figures}; {seconds:.0f} s", flush=True)
    return str(rating.verdict)


if __name__ == "__main__":
    cards = sys.argv[2:] or [each.name for each in pitstop.variants(str(TWELVE)).findings.variants]
    first, last = map(int, sys.argv[1].split("..")) if sys.argv[1:] else (1, 20)
    rows = [[verdict(card, seed) for card in cards] for seed in range(first, last + 1)]
    for card, verdicts in zip(cards, zip(*rows, strict=True), strict=True):
        print(f"{card}: {dict(Counter(verdicts))}")
