"""How often two seeds give different decided verdicts on the wilds, with `expert` as the strong player.

Usage: python benchmarks/verdicts.py [SEEDS]

A seed takes some seconds.
"""

import sys
from collections import Counter
from itertools import combinations

import pitstop

GAMES = 20_000


def measure(seeds: int, most_games: int) -> None:
    verdicts, advised = [], Counter[str | None]()
    for seed in range(1, seeds + 1):
        result = pitstop.balance(
            "wilds", strong="expert", retune=False, games=GAMES, most_games=most_games, seed=seed
        )
        [ruling] = result.findings.rulings
        verdicts.append(str(ruling.verdict))
        advised[ruling.best.label if ruling.best else None] += 1
    pairs = list(combinations(verdicts, 2))
    clashes = sum(first != second and "undecided" not in (first, second) for first, second in pairs)
    print(f"up to {most_games:,} races: {clashes} of {len(pairs)} pairs clash")
    print(f"  verdicts: {dict(Counter(verdicts))}; values advised: {dict(advised)}", flush=True)


if __name__ == "__main__":
    for most in (GAMES, 400_000):
        measure(int(sys.argv[1]) if sys.argv[1:] else 32, most)
