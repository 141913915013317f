"""Whether `rate` gives each card of examples/twelve.yaml the same verdict on every seed.

Usage: python benchmarks/ratings.py [SEEDS [CARD ...]]

Twenty seeds of all twelve take over an hour on two cores.
"""

import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median

import pitstop

TWELVE = Path(__file__).parent.parent / "examples" / "twelve.yaml"


def measure(card: str, seeds: int) -> None:
    verdicts, worths, seconds = Counter[str](), [], []
    for seed in range(1, seeds + 1):
        began = time.perf_counter()
        [rating] = pitstop.rate(variants=f"{TWELVE}:{card}", seed=seed).findings.new_cards
        seconds.append(time.perf_counter() - began)
        verdicts[str(rating.verdict)] += 1
        worths.append(rating.worth.value)
    print(
        f"{card}: {dict(verdicts)}; worth {min(worths):+.1%} to {max(worths):+.1%}; "
        f"{median(seconds):.0f} s, and {max(seconds):.0f} s at most",
        flush=True,
    )


if __name__ == "__main__":
    for name in sys.argv[2:] or pitstop.variants(str(TWELVE)).table.name:
        measure(name, int(sys.argv[1]) if sys.argv[1:] else 20)
