"""Whether a sweep gives the same headline and advice on every seed, for each count of cards in each edition.

Usage: python benchmarks/verdicts.py [SEEDS [EDITION:SETTING ...]]

The first seed of a question trains its players, and takes longest. The whole of it takes about an hour.
"""

import sys
import time
from collections import Counter

import pitstop

COUNTS = ("wilds", "starts", "lap_copies", "finishes", "pitstops", "exits")
QUESTIONS = [f"{edition}:{count}" for edition in ("spanish", "english") for count in COUNTS]


def ask(question: str, seed: int) -> tuple[str, str]:
    """The verdict, and the headline, which names the advised value and says for whom it is better."""
    edition, setting = question.split(":")
    result = pitstop.balance(setting, edition=edition, seed=seed)
    return str(result.verdict), result.to_dict()["headline"]


if __name__ == "__main__":
    seeds = range(1, 1 + (int(sys.argv[1]) if sys.argv[1:] else 10))
    steady = inconclusive = 0
    for question in (questions := sys.argv[2:] or QUESTIONS):
        began = time.process_time()
        answers = Counter(ask(question, seed) for seed in seeds)
        [((verdict, _), times)] = answers.most_common(1)
        steady += times >= 0.9 * len(seeds)
        inconclusive += verdict == "undecided"
        print(f"{question}, in {time.process_time() - began:.0f} processor seconds")
        for (_, headline), times in answers.most_common():
            print(f"  {times:2} of {len(seeds)}: {headline}", flush=True)
    print(f"Of {len(questions)} questions, {steady} got one answer 9 times in 10.")
    print(f"Inconclusive: {inconclusive}.")
