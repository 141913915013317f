"""Whether `rate` gives each card of examples/twelve.yaml the same verdicts on every seed.

Usage: python benchmarks/ratings.py [FIRST..LAST [CARD ...]]

Left out, it is seeds 1..20 of all twelve, which take hours. A card's first seed also trains its players.
"""

import sys
import time
from collections import Counter
from pathlib import Path

import pitstop

TWELVE = Path(__file__).parent.parent / "examples" / "twelve.yaml"


def verdicts(card: str, seed: int) -> dict[str, str]:
    """Rate a card, and return its verdict for the box and at each size."""
    began = time.process_time()
    found = pitstop.rate(variants=f"{TWELVE}:{card}", seed=seed).findings
    [box] = found.new_cards
    ratings = {"the box": box} | {f"{size.players} players": size.card(box.card) for size in found.by_size}
    told = "; ".join(f"{where}: {rating.verdict} ({rating.ground})" for where, rating in ratings.items())
    print(f"{card}, seed {seed}: {told}; {time.process_time() - began:.0f} s of CPU", flush=True)
    return {where: str(rating.verdict) for where, rating in ratings.items()}


if __name__ == "__main__":
    cards = sys.argv[2:] or [variant.name for variant in pitstop.variants(str(TWELVE)).findings.variants]
    first, last = map(int, sys.argv[1].split("..")) if sys.argv[1:] else (1, 20)
    runs = {card: [verdicts(card, seed) for seed in range(first, last + 1)] for card in cards}
    for card, seeds in runs.items():
        for where in seeds[0]:
            print(f"{card}, {where}: {dict(Counter(run[where] for run in seeds))}")
