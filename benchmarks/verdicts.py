"""How often two seeds give different decided verdicts on the wilds, with `expert` as the strong player.

Usage: python benchmarks/verdicts.py [SEEDS]

A seed takes a few seconds.
"""

import sys
from collections import Counter
from itertools import combinations

import pitstop


def main(seeds: int) -> None:
    verdicts, advised = [], Counter[str | None]()
    for seed in range(1, seeds + 1):
        [ruling] = pitstop.balance(
            "wilds", strong="expert", retune=False, games=20_000, seed=seed
        ).findings.rulings
        verdicts.append(str(ruling.verdict))
        advised[ruling.best.label if ruling.best else None] += 1
    pairs = list(combinations(verdicts, 2))
    clashes = sum(first != second and "undecided" not in (first, second) for first, second in pairs)
    print(f"verdicts: {dict(Counter(verdicts))}; values advised: {dict(advised)}")
    print(f"{clashes} of {len(pairs)} pairs clash")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 32)
